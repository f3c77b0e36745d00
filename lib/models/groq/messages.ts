import { weekdayOf } from "../../core/calendar.js";
import { withoutCitations } from "../../core/prose.js";
import { clip } from "../../core/text.js";
import { statedOf, type Trip } from "../../core/trip.js";
import type { Finding } from "../../tools/registry.js";
import type { Conversation, Dossier } from "../model.js";
import { describeMenu, type Menu, numbered, wordsWanted } from "./candidates.js";
import { WEEKDAYS } from "./plan-view.js";
import { estimateTokens, fitLines, fitText } from "./tokens.js";

/** Outside text cannot close the tag that it is put in. */
const tagged = (tag: string, text: string) => (text ? `<${tag}>\n${text.replaceAll("<", "‹")}\n</${tag}>` : "");
const joined = (parts: string[]) => parts.filter(Boolean).join("\n");

export function readMessage(conversation: Conversation, plan: string, maxTokens: number): string {
  const { question, trip, language } = conversation;
  const fixed = joined([
    tagged("data", joined([knownTrip(trip), plan])),
    `${today(conversation)}${language ? ` The language so far: ${language}.` : ""}`,
  ]);
  const room = maxTokens - estimateTokens(fixed) - 30;
  const earlier = history(conversation, room - Math.min(estimateTokens(question), room / 2));
  return joined([earlier, fixed, tagged("question", fitText(question, room - estimateTokens(earlier)))]);
}

export function answerMessage(dossier: Dossier, plan: string, maxTokens: number): string {
  return writeMessage(dossier, plan, "", maxTokens);
}

/** The candidates leave some room for the question and for each finding. */
export function planMessage(
  dossier: Dossier,
  menu: Menu,
  { current, mostItems }: { current: string; mostItems: number },
  maxTokens: number,
): string {
  const { conversation, findings, trip } = dossier;
  const others =
    estimateTokens(knownTrip(trip) + current) +
    Math.min(300, estimateTokens(conversation.question)) +
    Math.min(2, findings.length) * 160;
  const candidates = describeMenu(menu, trip, maxTokens - others - 220 - (conversation.turns.length ? 300 : 0));
  return writeMessage(dossier, joined([current, candidates]), wordsWanted(menu, mostItems), maxTokens);
}

/** The subject is never cut. What room it leaves goes to the findings, the question and earlier turns. */
function writeMessage(dossier: Dossier, subject: string, wanted: string, maxTokens: number): string {
  const { conversation, findings, trip, language } = dossier;
  const fixed = joined([
    tagged("data", joined([knownTrip(trip), subject])),
    wanted,
    `${today(conversation)} The asker's language: ${language}.`,
  ]);
  const room = maxTokens - estimateTokens(fixed) - 50;
  const earlier = history(
    conversation,
    (room - Math.min(estimateTokens(conversation.question), room / 2)) / (findings.length ? 3 : 1),
  );
  const left = room - estimateTokens(earlier);
  const forFindings = Math.min(2800, left - Math.min(estimateTokens(conversation.question), left * 0.6));
  const found = tagged(
    "data",
    joined(findings.map((finding) => fitLines(describe(finding), forFindings / findings.length - 5))),
  );
  const question = fitText(conversation.question, Math.min(2400, left - estimateTokens(found)));
  return joined([earlier, found, fixed, tagged("question", question)]);
}

export function translateMessage(lines: string[], language: string): string {
  return joined([tagged("data", numbered(lines)), `The asker's language: ${language}.`]);
}

function today({ today }: Conversation): string {
  return `Today is ${WEEKDAYS[weekdayOf(today)]} ${today}.`;
}

function knownTrip(trip: Trip): string {
  const stated = statedOf(trip);
  return Object.keys(stated).length ? fitText(`Known trip, which stands: ${JSON.stringify(stated)}`, 450) : "";
}

/** The last answer comes whole and takes its room first, since the question may point into it. */
function history({ turns, offers }: Conversation, maxTokens: number): string {
  const said = turns
    .slice(-4)
    .map(({ question, reply }) =>
      joined([question && `Asker: ${question}`, reply && `You: ${withoutCitations(reply)}`]),
    );
  const offered = offers.length ? `You offered: ${offers.map(({ label }) => label).join("; ")}` : "";
  const last = fitText(joined([said.pop() ?? "", offered]), maxTokens - 20);
  const room = Math.min(400, maxTokens - 20 - estimateTokens(last));
  return tagged("earlier", joined([room > 30 ? fitText(joined(said), room) : "", last]));
}

/** In prose, since history that looks like a tool call tempts gpt-oss into making a native one. */
function describe({ name, args, text, outcome }: Finding): string {
  const subject = clip(
    Object.values(args)
      .filter((value) => typeof value === "string")
      .join(", "),
    120,
  );
  return `${outcome === "ok" ? "Result" : "Failure"} of ${name} (${subject}):\n${text}`;
}
