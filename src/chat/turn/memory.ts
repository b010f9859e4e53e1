import { z } from "zod";
import { clip, storableJson } from "../../base/text.ts";
import type { Effect } from "../../bot/effects.ts";
import { Exchange } from "../../language/exchange.ts";
import type { Scope } from "../../register/scope.ts";

/** More than the model's history budget can hold. */
const EXCHANGES_KEPT = 20;
const CHARS_KEPT = 2000;

const Memory = z.object({ project: z.string(), audience: z.string(), exchanges: z.array(Exchange) });

/** History belongs to one project and audience, and is dropped when either changes. */
export function recall(stored: unknown, scope: Scope | undefined): Exchange[] {
  const { data } = Memory.safeParse(stored);
  return data && data.project === scope?.project.id && data.audience === scope.audience ? data.exchanges : [];
}

/** The conversation's memory after a turn, as JSON. */
export function memorize(scope: Scope, history: Exchange[], said: string, effects: Effect[]): string {
  const parts = effects.flatMap((effect) => (effect.kind === "remember" ? [effect.exchange] : []));
  const { person } = scope;
  const latest = person &&
    parts.length > 0 && {
      ...Object.fromEntries(parts.flatMap(Object.entries).filter(([, value]) => value !== undefined)),
      personId: person.id,
      speaker: person.name,
      said: clip(said, CHARS_KEPT),
      reply: clip(parts.map(({ reply }) => reply).join("\n"), CHARS_KEPT),
    };
  const exchanges = (latest ? [...history, latest] : history).slice(-EXCHANGES_KEPT);
  return storableJson({ project: scope.project.id, audience: scope.audience, exchanges });
}
