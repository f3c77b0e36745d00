import type { Step } from "./result.js";

/** What the agent reports while it works. The event stream, the command and the widget all show these. */
export type Progress =
  | { type: "progress"; stage: "reading" | "searching" | "writing" | "scheduling"; message: string }
  | { type: "step"; step: Step };
