import { createHash, randomBytes } from "node:crypto";

/** 144 random bits, safe in a URL and in a button's value. */
export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

/** What is stored in place of a secret. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
