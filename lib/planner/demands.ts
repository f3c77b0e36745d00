import type { Brief } from "./brief.js";
import type { Demands } from "./check/check.js";
import { readWishes } from "./wishes.js";

/** The asker's wishes in the form that the checker holds a plan to. */
export function demandsOf(brief: Brief): Demands {
  const { mustSee, ruledOut } = readWishes(brief);
  return {
    mustSee: new Map([...mustSee].map(([name, place]) => [name, place?.id ?? null])),
    ruledOut: new Set([...ruledOut].map((place) => place.id)),
  };
}
