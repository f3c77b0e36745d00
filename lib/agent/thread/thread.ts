import { createHmac, timingSafeEqual } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import * as z from "zod";
import { Problem } from "../../core/problem.js";
import { emptyText, factsSchema, type Memory, textSchema } from "./memory.js";

const MAX_UNPACKED_BYTES = 400_000;
const SIGNED = "v1s";
const UNSIGNED = "v1u";

const signedSchema = z.strictObject({ facts: factsSchema, text: textSchema });
const unsignedSchema = z.strictObject({ facts: factsSchema });

/** `version.payload.mac`. With no secret anyone can make the mac, so it only shows damage, and the text is left out. */
export function sealThread({ facts, text }: Memory, secret: string | null): string {
  const payload = deflateRawSync(JSON.stringify(secret ? { facts, text } : { facts })).toString("base64url");
  const sealed = `${secret ? SIGNED : UNSIGNED}.${payload}`;
  return `${sealed}.${mac(sealed, secret)}`;
}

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

export function invalidThread(cause: string): Problem {
  return new Problem(
    "invalid_thread",
    `thread cannot be used: ${cause}. Send it exactly as it came, or leave it out to start again.`,
  );
}

function mac(sealed: string, secret: string | null): string {
  return createHmac("sha256", secret ?? "")
    .update(sealed)
    .digest()
    .subarray(0, 16)
    .toString("base64url");
}
