import { writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { extname } from "node:path";
import type { Result } from "../core/result.js";
import { readFormat } from "../http/request/fields.js";
import { DOCUMENTS, type DocumentFormat } from "../render/formats.js";

/** Saves in the format that the name's ending gives, and says what happened. It replaces only files in `ownFiles`. */
export async function save(result: Result, typedName: string, ownFiles: Set<string>): Promise<string> {
  const file = typedName.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=[/\\])/, homedir);
  const format = readFormat(extname(file).slice(1));
  if (!Object.hasOwn(DOCUMENTS, format)) return "Name a file that ends in .md, .html, .ics, .kml or .json.";
  if (format === "ics" && result.itinerary?.days[0]?.date === null)
    return 'A calendar needs dates. Say when the trip starts, such as "we start on 3 May", then save again.';

  const document = await DOCUMENTS[format as DocumentFormat].render(result, new Date());
  try {
    await writeFile(file, document, { flag: ownFiles.has(file) ? "w" : "wx" });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === "EEXIST" ? `${file} is already there. Choose another name.` : `Not saved: ${message}`;
  }
  ownFiles.add(file);
  return `Saved ${file}`;
}
