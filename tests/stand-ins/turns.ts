import type { ChatCall } from "./groq.js";

// Model-written turns for the stand-in to send. They are not recorded from Groq.

export const JAPAN_QUESTION =
  "Plan a 5-day trip to Japan in April. What are the best places to visit and tips for cherry blossom season?";

export const search = (query: string) => ({ tool_name: "search", tool_args: { query } });

export const READ_JAPAN = {
  intent: "plan",
  language: "en",
  trip: { destinations: [{ name: "Japan", country: "JP" }], days: 5, month: 4, interests: ["cherry blossom"] },
  bases: [
    { town: "Tokyo", country: "JP", days: 2 },
    { town: "Kyoto", country: "JP", days: 3, arrive_by: "train" },
  ],
  needs_tool: true,
  tool_calls: [search("cherry blossom forecast Tokyo Kyoto 2027")],
};

export function readPlan(name: string, country: string, days: number, trip: object = {}) {
  return { intent: "plan", language: "en", trip: { destinations: [{ name, country }], days, ...trip } };
}

export function readEdit(...edits: object[]) {
  return { intent: "edit", language: "en", edits };
}

/** The candidates that a call shows, as id and name. */
export function candidatesIn({ user }: ChatCall): [id: string, name: string][] {
  return [...user.matchAll(/^(p\d+) ([^:(]+)/gm)].map(([, id = "", name = ""]) => [id, name.trim()]);
}

/** Picks two in every three of the candidates shown. */
export function choose(call: ChatCall) {
  const picks = candidatesIn(call)
    .map(([id]) => id)
    .filter((_, index) => index % 3 !== 2);
  return {
    picks,
    reasons: picks.slice(0, 1).map((id) => ({ id, why: "The one thing here that you should not miss." })),
    tips: call.user.includes("[s1]") ? [{ text: "Check the forecast in the week before you go.", about: "s1" }] : [],
    reply: "A first visit, with the classics and time to wander.",
  };
}
