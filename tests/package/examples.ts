import { readFileSync } from "node:fs";

/** The TypeScript under a heading of docs/library.md. */
export function example(heading: string): string {
  const section = readFileSync("docs/library.md", "utf8").split(`\n## ${heading}\n`)[1] ?? "";
  const [, code] = /```ts\n(.*?)```/s.exec(section) ?? [];
  if (!code) throw new Error(`docs/library.md has no example under "${heading}"`);
  return code;
}
