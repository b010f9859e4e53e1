import { AsyncLocalStorage } from "node:async_hooks";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { mock } from "node:test";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((dir) => NAMES.map((name) => join(dir, name)));
const executablePath = process.env.QRI_TEST_CHROMIUM || onPath.find((path) => existsSync(path));
const MISSING = "There is no Chromium on PATH, and QRI_TEST_CHROMIUM names none.";

/** For `describe.skipIf`. In CI a missing browser fails the tests instead. */
export function noBrowser() {
  if (executablePath || process.env.CI) return false;
  console.warn(`Skipping browser tests. ${MISSING}`);
  return true;
}

/** `problems` collects script errors, broken content security policy, and requests that would leave loopback. */
export async function startBrowser() {
  if (!executablePath) throw new Error(MISSING);
  // Until its store is disabled, Playwright has Node follow every promise, which would slow all later tests.
  const run = mock.method(AsyncLocalStorage.prototype, "run");
  const browser = await chromium.launch({ executablePath });
  const stores = new Set(run.mock.calls.map((call) => call.this));
  run.mock.restore();
  async function close() {
    await browser.close();
    for (const store of stores) store.disable();
  }
  const problems = [];
  async function newPage(options = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, ...options });
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && problems.push(line.text()));
    await page.context().route(
      ({ hostname }) => hostname !== "127.0.0.1",
      (route) => {
        problems.push(route.request().url());
        return route.abort();
      },
    );
    return page;
  }
  return { newPage, problems, close };
}
