import type { ItemFilter } from "../register/filter.ts";
import type { Scope } from "../register/scope.ts";

export interface Linker {
  publicUrl?: string;
  scope: Scope;
}

/** Undefined when there are no pages. A link alone grants nothing. */
export function recordUrl({ publicUrl, scope }: Linker, ref: string): string | undefined {
  return publicUrl && `${publicUrl}/p/${scope.project.key}/${ref}`;
}

export function registerUrl({ publicUrl, scope }: Linker, { type, status }: ItemFilter): string | undefined {
  const query = new URLSearchParams({ ...(type && { type }), status: status ?? "any" });
  return publicUrl && `${publicUrl}/p/${scope.project.key}?${query}`;
}
