import { createHmac } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import { Problem } from "../../core/problem.js";
import type { Memory } from "./memory.js";

export const SIGNED = "v1s";
export const UNSIGNED = "v1u";

/** `version.payload.mac`. With no secret anyone can make the mac, so it only shows damage, and the text is left out. */
export function sealThread({ facts, text }: Memory, secret: string | null): string {
  const payload = deflateRawSync(JSON.stringify(secret ? { facts, text } : { facts })).toString("base64url");
  const sealed = `${secret ? SIGNED : UNSIGNED}.${payload}`;
  return `${sealed}.${mac(sealed, secret)}`;
}

export function invalidThread(cause: string): Problem {
  return new Problem(
    "invalid_thread",
    `thread cannot be used: ${cause}. Send it exactly as it came, or leave it out to start again.`,
  );
}

export function mac(sealed: string, secret: string | null): string {
  return createHmac("sha256", secret ?? "")
    .update(sealed)
    .digest()
    .subarray(0, 16)
    .toString("base64url");
}
