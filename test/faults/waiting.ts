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
