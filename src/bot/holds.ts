import { ServiceError } from "../base/errors.ts";
import type { Place } from "../base/place.ts";
import { type Db, type Sql, sql } from "../db/database.ts";
import type { Platform } from "../reply/platform.ts";

/** What nobody asked for waits this much longer, so that people's replies get the first calls. */
const HEAD_START_MS = 3000;

/** The kinds of call that a platform limits separately. `dm` has to open a direct message first. */
type Method = "post" | "replace" | "whisper" | "home" | "file" | "dm" | "readers";

export function methodKey({ platform, workspace }: Place, method: Method): string {
  return `${platform}/${workspace}/${method}`;
}

/** How long the platform has asked us to wait, if that is what this error says. */
export function askedToWait(error: unknown): number | undefined {
  return error instanceof ServiceError && !error.final ? error.retryAfterMs : undefined;
}

/** Keeps every worker from calling a method for a while. */
export async function holdMethod(db: Db, method: string, milliseconds: number): Promise<void> {
  await db.$executeRaw`
    INSERT INTO hold (method, until) VALUES (${method}, now() + make_interval(secs => ${milliseconds / 1000}))
    ON CONFLICT (method) DO UPDATE SET until = greatest(hold.until, excluded.until)`;
}

/** The milliseconds until a method may be called: 0 when it is not held. */
export function heldMs(method: Sql, unasked: Sql): Sql {
  return sql`greatest(0, (SELECT extract(epoch FROM until - now()) * 1000 + ${unasked}::int * ${HEAD_START_MS}::int
    FROM hold WHERE hold.method = ${method}))::float8`;
}

export async function waitFor(db: Db, method: string, { unasked = false } = {}): Promise<number> {
  const [row] = await db.$queryRaw<[{ ms: number }]>`
    SELECT ${heldMs(sql`${method}`, sql`${unasked}::boolean`)} AS ms`;
  return row.ms;
}

/** Makes lookups of readers set holds and keep them. The outbox does the same for what is sent. */
export function keepingHolds(platform: Platform, db: Db): Platform {
  return {
    ...platform,
    async readers(place, ...rest) {
      const method = methodKey(place, "readers");
      const retryAfterMs = await waitFor(db, method);
      if (retryAfterMs > 0)
        throw new ServiceError("The platform asked us to wait", { final: false, retryAfterMs });
      try {
        return await platform.readers(place, ...rest);
      } catch (error) {
        const asked = askedToWait(error);
        if (asked) await holdMethod(db, method, asked);
        throw error;
      }
    },
  };
}
