// "Let Cleo see Q-6" asks to share it, if she is a client. Whether it does is still for `asksToShare` to say.
import { listItems } from "../register/items/items.ts";
import { matchNames } from "../register/lookup.ts";
import { listTeam } from "../register/people/people.ts";
import { asksToShare } from "./sharing.ts";
import type { Situation } from "./situation.ts";
import { typesIn } from "./vocabulary.ts";

const LETS_SEE =
  /^(?:please )?(?:let (\S+(?: \S+)?)|(\S+(?: \S+)?) (?:should|needs to) be able to) see ([^?]{2,80}?)[.!]?$/i;

/** The same request in the words that share, or else the text as it is. */
export async function asSharing({ db, scope }: Situation, text: string): Promise<string> {
  const [, first, name = first, what = ""] = LETS_SEE.exec(text) ?? [];
  if (!name || !asksToShare(`share ${what}`)) return text;
  const meant = matchNames(name, await listTeam(db, scope), (one) => [one.name]);
  const isClient = meant.length > 0 && meant.every(({ role }) => role === "client");
  if (!isClient && !/^the client$/i.test(name)) return text;
  const [type] = /^both (?:the )?\w+$/i.test(what) ? typesIn(what) : [];
  if (!type) return `share ${what}`;
  const { items } = await listItems(db, scope, { type, status: "open" }, 3);
  return items.length === 2 ? `share ${items.map(({ ref }) => ref).join(" and ")}` : text;
}
