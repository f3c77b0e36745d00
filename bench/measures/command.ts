import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { atLength, planQuestion, REGIONS, START_DATE, sample, TOWNS } from "./inputs.js";
import { runNode } from "./process.js";
import { featureRow, type Row } from "./rows.js";

const SAMPLES = 5;
const COMMAND = resolve("dist/node/cli.js");

/** The built command with no keys, from its start to its exit. */
export async function timeCommand(): Promise<Row[]> {
  const towns = sample(TOWNS, SAMPLES);
  const plans = [towns.map((at) => planQuestion(3, at)), sample(REGIONS, SAMPLES).map((at) => planQuestion(30, at))];
  const facts = towns.map((town) => `What is the weather like in ${town} in May?`);
  return [
    await rowOf("a plan", "3, 30 days", plans),
    await rowOf("a dated plan as ics", "3, 30 days", plans, "--start-date", START_DATE, "--format", "ics"),
    await rowOf("an answer", "a line, 8,000 characters", [facts, facts.map((fact) => atLength(fact))]),
  ];
}

async function rowOf(feature: string, inputs: string, sizes: string[][], ...options: string[]): Promise<Row> {
  const times: number[][] = [];
  for (const questions of sizes) {
    const ofSize: number[] = [];
    // Away from the checkout, whose .env may hold real keys.
    for (const question of questions) ofSize.push((await runNode([COMMAND, question, ...options], tmpdir())).exitMs);
    times.push(ofSize);
  }
  return featureRow(`Command, cold: ${feature}`, times, inputs);
}
