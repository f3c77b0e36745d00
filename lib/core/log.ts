/** Takes one structured line. Nothing that is logged may hold a question, a key or an upstream body. */
export type Log = (entry: { level: "info" | "warn" | "error"; event: string; [detail: string]: unknown }) => void;
