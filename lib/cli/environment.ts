import { readFileSync, statSync } from "node:fs";
import { type Environment, SettingsError } from "../settings.js";

const FILE = ".env";

/** The real environment, over a `.env` in the working folder. */
export async function readEnvironment(): Promise<Environment> {
  const file = statSync(FILE, { throwIfNoEntry: false });
  // Python's virtual environments are often folders of this name.
  if (!file || file.isDirectory()) return process.env;
  // Node 20's own parser loses the variable after an indented comment or a line of spaces.
  const { parse } = await import("dotenv");
  return { ...parse(readText()), ...process.env };
}

function readText(): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(FILE));
  } catch (error) {
    throw new SettingsError(`${FILE} cannot be read. It must be UTF-8 text. (${(error as Error).message})`);
  }
}
