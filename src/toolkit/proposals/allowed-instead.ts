import { mayNote, RAISES } from "../../register/access/permissions.ts";
import type { Scope } from "../../register/access/scope.ts";
import type { ChangeRequest } from "../../register/proposals/requests.ts";

/** A request that keeps the words of one that the asker's role forbids, so that they need not be typed again. */
export function allowedInstead(
  scope: Scope,
  request: ChangeRequest,
): { label: string; request: ChangeRequest } | undefined {
  if (!mayNote(scope)) return undefined;
  if (request.kind === "create") {
    if (request.items.some(({ type }) => RAISES[scope.role].some((allowed) => allowed === type)))
      return undefined;
    const items = request.items.map(({ title, description }) => ({ type: "question", title, description }));
    return { label: "Ask it as a question", request: { kind: "create", items } };
  }
  const changes = request.changes.flatMap(({ ref, response, note, noteVisibility, visibility }) => {
    // Two pieces of a sentence would not be what was written.
    const words = response && note ? undefined : String(response || note || "");
    // Who sees the words was part of the request, and a plain note might not honour it.
    return words && !noteVisibility && !visibility ? { ref, note: words } : [];
  });
  return changes.length > 0 ? { label: "Add it as a note", request: { kind: "update", changes } } : undefined;
}
