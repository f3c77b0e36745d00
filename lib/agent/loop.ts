import { type Dossier, plainWriting, type Writing } from "../models/model.js";
import type { Turn } from "./turn.js";

/** With the call that reads the question, this makes four. */
const MAX_ROUNDS = 3;

/** Has the model write from what the tools have found, running any further tools that it asks for. */
export async function writeUp(turn: Turn, dossier: Omit<Dossier, "findings" | "language">): Promise<Writing> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    turn.progress("writing");
    const writing = await turn.consult((model) =>
      model.write({ ...dossier, findings: turn.findings, language: turn.language }),
    );
    if (!writing.calls.length) return writing;
    turn.progress("searching");
    await turn.callTools(writing.calls);
  }
  return plainWriting("");
}
