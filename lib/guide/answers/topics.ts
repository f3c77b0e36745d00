export const TOPICS = [
  "overview",
  "weather",
  "when",
  "packing",
  "sights",
  "stay",
  "costs",
  "money",
  "food",
  "transport",
  "practical",
  "entry",
  "safety",
  "events",
  "hours",
  "between",
  "compare",
  "length",
  "ideas",
  "handbook",
] as const;
export type Topic = (typeof TOPICS)[number];

/** What else a question can be: a request for a plan, or something that the guide does not hold. */
export const UNANSWERED = ["plan", "other"];

export const isTopic = (label: string): label is Topic => TOPICS.some((topic) => topic === label);
