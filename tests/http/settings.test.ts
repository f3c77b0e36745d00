import { expect, test } from "vitest";
import { readSettings } from "../../lib/settings.js";
import { testAgent } from "../support/harness.js";

test("the defaults are the safe ones", () => {
  expect(readSettings({ GROQ_API_KEY: "gsk_key" })).toMatchObject({
    allowedOrigins: [],
    requestsPerMinute: 10,
    dailyLiveLimit: 100,
    deadlineMs: 25_000,
    addressHeader: null,
    host: "127.0.0.1",
    threadSecret: expect.stringMatching(/^[\da-f]{64}$/),
  });
  expect(readSettings({})).toMatchObject({ groq: null, serper: null, requestsPerMinute: 600, threadSecret: null });
});

test("values are read as people write them, and an empty one is unset", () => {
  const settings = readSettings({
    GROQ_API_KEY: "",
    SERPER_API_KEY: " key\r\n",
    SERPER_BASE_URL: "https://search.example/",
    DAILY_LIVE_LIMIT: "1,000",
    DEADLINE_MS: "20_000",
    ALLOWED_ORIGINS: "https://Hotel.example/, http://localhost:5173,",
    HOME_BASE: "Hotel Aurora, 41.9009, 12.4833",
    AGENT_DESTINATIONS: "Rome, Matera (IT)",
  });
  expect(settings).toMatchObject({
    groq: null,
    serper: { key: "key", baseUrl: "https://search.example" },
    dailyLiveLimit: 1000,
    deadlineMs: 20_000,
    allowedOrigins: ["https://hotel.example", "http://localhost:5173"],
    owner: {
      homeBase: { name: "Hotel Aurora", lat: 41.9009, lon: 12.4833 },
      destinations: [
        { name: "Rome", country: null },
        { name: "Matera", country: "IT" },
      ],
    },
  });
});

test.for([
  ["GROQ_API_KEY", "Bearer gsk_secret"],
  ["GROQ_READ_MODELS", ",,"],
  ["GROQ_BASE_URL", "api.groq.com"],
  ["ALLOWED_ORIGINS", "hotel.example"],
  ["ALLOWED_ORIGINS", "https://*.hotel.example"],
  ["ALLOWED_ORIGINS", "https://hotel.example/plan"],
  ["RATE_LIMIT_PER_MINUTE", "-1"],
  ["DAILY_LIVE_LIMIT", "1,5"],
  ["DAILY_LIVE_LIMIT", "unlimited"],
  ["DEADLINE_MS", "25s"],
  ["DEADLINE_MS", "25"],
  ["API_TOKENS", "one two"],
  ["REQUIRE_TOKEN", "maybe"],
  ["REQUIRE_TOKEN", "yes"],
  ["TRUST_PROXY", "true"],
  ["TRUST_PROXY", "1"],
  ["REDIS_URL", "https://default:secret@redis.example"],
  ["AGENT_TOOLS", "serach"],
  ["HOME_BASE", "Hotel Roma"],
  ["ENQUIRY_URL", "javascript:alert(1)"],
  ["PORT", "70000"],
] as const)("%s=%s stops start-up with the name, and not the value", ([name, value]) => {
  const start = () => testAgent({ env: { [name]: value } });
  expect(start).toThrow(new RegExp(`^${name} `));
  expect(start).not.toThrow(value);
});

test("every bad setting is named at once", () => {
  expect(() => readSettings({ PORT: "http", ALLOWED_ORIGINS: "a, b" })).toThrow(/^ALLOWED_ORIGINS .*\nPORT .*$/);
});
