// What is on show outlives a reload, though not the tab. Storage may be blocked or full, which costs only that.

import type { Reply } from "./client.js";

export function recall(key: string): Reply[] {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

export function remember(key: string, replies: Reply[]): void {
  try {
    sessionStorage.removeItem(key);
    if (replies.length > 0) sessionStorage.setItem(key, JSON.stringify(replies));
  } catch {}
}
