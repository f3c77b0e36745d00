import type { Translation } from "../core/translation.js";
import { linesIn, type Plan } from "../plan/plan.js";
import { presentPlan } from "../present/plan.js";
import { showing } from "../present/showing.js";
import { guideLinesOf, reworded } from "../present/translated.js";
import { textsOf } from "../words/translated-labels.js";
import { type Words, wordsFor } from "../words/words.js";
import type { Job } from "./job.js";
import type { Outcome } from "./outcome.js";

/** The labels that a plan's text shows. Those of the page's buttons stay English. */
const LABELS = [
  ...[
    "livePlan",
    "estimates",
    "guideHours",
    "mapHours",
    "noHoursShown",
    "checkFirst",
    "leaveAt",
    "note",
    "changes",
    "day",
    "dayTrip",
    "base",
    "back",
  ],
  ...["freeTime", "hour", "minute", "by", "meals", "open", "openAtLeast", "openAllDay", "typical", "readOn"],
  ...["hoursUnknown", "closedOn", "free", "bookAhead", "unscheduled", "issues", "pinned", "busy", "closed", "arrives"],
  ...["budget", "links", "website", "cost", "tips", "assumptions", "sources", "map", "allDays", "highlights"],
] as const;
const SENTENCE_END = /(?<=[.!?])(?<!\b(?:St|Mt|Dr))\s+(?=\p{Lu})|\n/u;

type Lines = Record<"labels" | "phrases" | "remarks", string[]>;

/**
 * Has the model translate what a plan still shows in English. A new plan in a language that has a table needs none of this:
 * code has its own words, and the guide's were translated as its sights were chosen.
 */
export async function withTranslation(outcome: Outcome, language: string, job: Job): Promise<Outcome> {
  const { shown } = outcome;
  const plan = outcome.plan ?? job.thread?.plan;
  if (shown.type !== "plan" || !plan) return outcome;
  const { translation: last, ...prose } = plan.prose;
  const untranslated = { ...plan, prose };
  if (language === "en") return last ? { ...outcome, plan: untranslated } : outcome;
  const [known, words] = [last?.language === language ? last : undefined, wordsFor(language)];
  const isNew = outcome.plan !== undefined && shown.from === null;
  if (isNew && known) return outcome;

  const content = await presentPlan(untranslated, shown, job.facts, words);
  const lines = linesOf(content, untranslated, isNew || known !== undefined, words.language === language, words, job);
  const had: Record<string, string> = { ...known?.labels, ...known?.phrases, ...known?.remarks };
  const missing = [...new Set([...lines.labels, ...lines.remarks, ...lines.phrases])].filter(
    (line) => !Object.hasOwn(had, line),
  );
  const fresh = missing.length ? ((await job.model.translate?.(missing, language)) ?? {}) : {};
  if (!Object.keys(fresh).length) return outcome;

  const all = { ...had, ...fresh };
  const only = (part: keyof Lines) =>
    Object.fromEntries(Object.entries(all).filter(([line]) => lines[part].includes(line)));
  const translation: Translation = {
    language,
    labels: only("labels"),
    phrases: { ...known?.phrases, ...only("phrases") },
    remarks: only("remarks"),
  };
  return { ...outcome, plan: { ...plan, prose: { ...prose, translation } } };
}

/** Descriptions come last, so that on a long trip it is they that go without. */
function linesOf(
  content: Awaited<ReturnType<typeof presentPlan>>,
  plan: Plan,
  isProseTheirs: boolean,
  hasTable: boolean,
  words: Words,
  { facts }: Job,
): Lines {
  const prose = linesIn(plan.prose);
  const guide = guideLinesOf(showing(plan, facts, words).context.brief.stays);
  const whole = [...prose, ...guide].sort((a, b) => b.length - a.length);
  const days = content.itinerary?.days ?? [];
  const names = days.flatMap(({ city, dayTrip, stops }) => [
    city,
    dayTrip ?? city,
    ...stops.flatMap(({ kind, id, name }) => (kind === "visit" && !id.startsWith("own/") ? name : [])),
  ]);
  const lines: Lines = {
    labels: hasTable ? [] : LABELS.flatMap((name) => textsOf(words.labels[name])),
    phrases: names,
    remarks: [],
  };
  const described: string[] = [];

  reworded(content, (text, part) => {
    let rest = text;
    for (const line of whole) {
      if (!rest.includes(line)) continue;
      if (!isProseTheirs || !prose.includes(line)) described.push(line);
      rest = rest.replace(line, "\n");
    }
    const sentences = rest.split(SENTENCE_END).map((each) => each.trim());
    if (!hasTable)
      lines[part].push(...sentences.filter((each) => /[a-z]{2}/.test(each) && each !== words.guideInEnglish));
    return text;
  });
  return { ...lines, phrases: [...lines.phrases, ...described] };
}
