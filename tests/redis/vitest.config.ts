import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/redis/*.redis.ts"], testTimeout: 60_000, expect: { poll: { timeout: 20_000 } } },
});
