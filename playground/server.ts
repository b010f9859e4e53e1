import { useEffect, useState } from "react";
import type { Outcome, RoomName, Setup, StyleName, View } from "../src/web/playground/wire.ts";

export type Seat = { account: string; room: RoomName; style: StyleName };

export const UNREACHABLE = "The playground does not answer. Is qri still running?";
const WORKING_POLL_MS = 150;
const IDLE_POLL_MS = 2000;

const FIRST_SEAT: Seat = { account: "priya", room: "team", style: "slack" };

/** The seat is kept in the page's address, so it outlasts a reload, and two tabs can be two people. */
export function useSeat({ people }: Setup): [Seat, (seat: Seat) => void] {
  const [seat, setSeat] = useState(() => {
    const kept = new URLSearchParams(location.search);
    const person = people.find(({ account }) => account === kept.get("account"));
    const room = person?.rooms.find((name) => name === kept.get("room"));
    const style: StyleName = kept.get("style") === "teams" ? "teams" : "slack";
    return person && room ? { account: person.account, room, style } : FIRST_SEAT;
  });
  useEffect(() => history.replaceState(null, "", `?${new URLSearchParams(seat)}`), [seat]);
  return [seat, setSeat];
}

export function address(path: string, query: Record<string, string>): string {
  return `/playground/${path}?${new URLSearchParams(query)}`;
}

export async function getSetup(): Promise<Setup> {
  return (await fetch("/playground/setup")).json();
}

export function send(url: string, content: object): Promise<Outcome> {
  const [type, body] =
    content instanceof Blob ? ["octet-stream", content] : ["json", JSON.stringify(content)];
  return fetch(url, { method: "POST", headers: { "Content-Type": `application/${type}` }, body })
    .then((response) => response.json())
    .catch(() => ({ notice: UNREACHABLE }));
}

/** The room as this seat sees it: read at once when `actions` changes, and often while the bot works. */
export function useView(seat: Seat, actions: number): { view?: View; setup?: Setup; lost: boolean } {
  const url = address("view", seat);
  const [latest, setLatest] = useState<{ url: string; view: View }>();
  const [lost, setLost] = useState(false);
  useEffect(() => {
    let stopped = false;
    async function poll() {
      if (stopped) return;
      const view: View | undefined = await fetch(url)
        .then((response) => (response.ok ? response.json() : undefined))
        .catch(() => undefined);
      if (stopped) return;
      setLost(!view);
      if (view) setLatest({ url, view });
      setTimeout(poll, view?.working ? WORKING_POLL_MS : IDLE_POLL_MS);
    }
    poll();
    return () => {
      stopped = true;
    };
  }, [url, actions]);
  return { view: latest?.url === url ? latest.view : undefined, setup: latest?.view.setup, lost };
}
