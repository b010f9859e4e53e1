import type { html } from "hono/html";

/** The template tag for pages and reports. It escapes every value but another template, or an array of them. */
export { html, raw } from "hono/html";

/** `String(await markup)` gives the text. */
export type Html = ReturnType<typeof html>;
