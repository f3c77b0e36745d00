import type { Result } from "../core/result.js";

/** Each whole-document format. Only the one asked for is loaded. */
export const DOCUMENTS = {
  json: { type: "application/json", render: async (result: Result) => JSON.stringify(result) },
  markdown: { type: "text/markdown", render: async (result: Result) => `${result.reply.trimEnd()}\n` },
  html: { type: "text/html", render: async (result: Result) => (await import("./page.js")).renderPage({ result }) },
  ics: {
    type: "text/calendar",
    render: async (result: Result, now: Date) => (await import("./ics.js")).renderIcs(result, now),
  },
  kml: {
    type: "application/vnd.google-earth.kml+xml",
    render: async (result: Result) => (await import("./kml.js")).renderKml(result),
  },
};

export type DocumentFormat = keyof typeof DOCUMENTS;
