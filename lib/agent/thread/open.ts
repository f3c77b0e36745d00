import { timingSafeEqual } from "node:crypto";
import { inflateRawSync } from "node:zlib";
import * as z from "zod";
import { factsSchema, textSchema } from "./format.js";
import { emptyText, type Memory } from "./memory.js";
import { invalidThread, mac, SIGNED, UNSIGNED } from "./seal.js";

const MAX_UNPACKED_BYTES = 400_000;

const signedSchema = z.strictObject({ facts: factsSchema, text: textSchema });
const unsignedSchema = z.strictObject({ facts: factsSchema });

export function openThread(thread: string, secret: string | null): Memory {
  // Editors and mail programs wrap long lines.
  const [version, payload = "", given = "", ...rest] = thread.replace(/\s/g, "").split(".");
  if (version === (secret ? UNSIGNED : SIGNED))
    throw invalidThread("it was made by a server with another THREAD_SECRET or API key");
  const [expected, actual] = [Buffer.from(mac(`${version}.${payload}`, secret)), Buffer.from(given)];
  const sound = version === (secret ? SIGNED : UNSIGNED) && !rest.length && expected.length === actual.length;
  if (!sound || !timingSafeEqual(expected, actual))
    throw invalidThread("it is damaged or forged, or was signed with another secret");
  try {
    const unpacked = JSON.parse(
      inflateRawSync(Buffer.from(payload, "base64url"), { maxOutputLength: MAX_UNPACKED_BYTES }).toString(),
    );
    return secret ? signedSchema.parse(unpacked) : { ...unsignedSchema.parse(unpacked), text: emptyText() };
  } catch {
    throw invalidThread("it is damaged or forged");
  }
}
