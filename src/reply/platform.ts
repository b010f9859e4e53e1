import type { Identity, Place, PlatformName } from "../base/place.ts";
import type { Card, File, Reply } from "./reply.ts";

/** An adapter's own reference to a posted message. Only that adapter reads it. */
export type MessageRef = string;

export interface Profile {
  account: string;
  name: string;
  /** A guest, or someone from another organisation. */
  outsider: boolean;
  timeZone?: string;
}

export interface Readers {
  /** A Slack Connect channel or a Teams shared channel. */
  shared: boolean;
  /** Everyone who reads there, bots aside. */
  people: Profile[];
}

/** A file that someone attached. `source` is for the adapter that made it. */
export interface Attachment {
  name: string;
  source: string;
}

/**
 * What the application asks of Slack and Teams. Every call has a time-out, is tried once, and fails
 * with a ServiceError: the outbox decides about retries.
 */
export interface Platform {
  /** Splits a card that the platform would refuse as too large into several that it takes, in order. */
  split(card: Card<string>): Card<string>[];
  /** Opens the direct message first if the route does not name one yet. */
  post(place: Place, reply: Reply<string>): Promise<MessageRef | undefined>;
  replace(place: Place, message: MessageRef, card: Card<string>): Promise<void>;
  /** Shows a card to one person only: in place where the platform can, else by direct message. */
  whisper(place: Place, to: Identity, card: Card<string>): Promise<void>;
  /** Does nothing on a platform with no home tab. */
  showHome(place: Place, card: Card<string>): Promise<void>;
  showWorking(place: Place): Promise<void>;
  /** Whether `post` takes a file there. */
  takesFiles(place: Place): boolean;
  readers(place: Place): Promise<Readers>;
  profile(place: Place, account: string): Promise<Profile>;
  /** Refuses a host that is not the platform's own, and a file over `maxBytes`. */
  download(file: Attachment, maxBytes: number): Promise<Buffer>;
}

export type Platforms = Partial<Record<PlatformName, Platform>>;

/** Holds a file between offering it to someone and their accepting it, which Teams requires. */
export interface FileShelf {
  keep(file: File, account: string): Promise<string>;
  /** Gives the file only to the account that it was kept for. */
  fetch(id: string, account: string): Promise<File | undefined>;
}
