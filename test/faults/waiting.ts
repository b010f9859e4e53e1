import { vi } from "vitest";

export const eventually = (check) => vi.waitFor(check, { timeout: 45_000, interval: 50 });

/** Scripts a model that does not give `step` until it is released. `asked` resolves when it is called. */
export function slowModel(model, step) {
  let release;
  const released = new Promise((resolve) => {
    release = () => resolve(step);
  });
  const asked = new Promise((resolve) => {
    const hold = () => {
      resolve(undefined);
      return released;
    };
    model.script(hold);
  });
  return { asked, release };
}

/** As if every hold and every reply's wait had run out. */
export async function endWaits({ db }) {
  await db.hold.deleteMany();
  await db.outbox.updateMany({ data: { notBefore: null } });
}
