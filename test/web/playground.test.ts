import { readdir, readFile } from "node:fs/promises";
import { request } from "node:http";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { createLog } from "../../src/base/log.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { call, startModel } from "../stand-ins/model.ts";
import { startChat } from "../support/bot.ts";
import { noBrowser, startBrowser } from "../support/browser.ts";
import { copyEmptyDatabase, freshServers, onServers } from "../support/database.ts";
import { enter, isOnScreen, openPlayground, press } from "./playground.ts";

let playground;
beforeAll(async () => {
  playground = await openPlayground({ HOST: "0.0.0.0" });
});
afterAll(() => playground.close());

const PATIENT = { timeout: 20_000 };
const SAY = "/playground/say?account=priya&room=team&style=slack";

/** Not `fetch`, which sets Host and the Sec- headers itself. */
function statusOf(path, headers = {}, body = undefined) {
  const options = {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", ...headers },
  };
  return new Promise((resolve, reject) => {
    request(playground.url + path, options, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end(body && JSON.stringify(body));
  });
}

describe("the playground's server", () => {
  it("is on loopback whatever HOST says, and keeps to its own folder", async () => {
    expect(new URL(playground.url).hostname).toBe("127.0.0.1");
    expect(await statusOf("/healthz")).toBe(200);
    expect(await readdir(playground.folder)).toEqual(["playground"]);
  });

  it.each([
    { host: "qri.example.test" },
    { host: "localhost.example.test" },
    { origin: "https://example.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site", "sec-fetch-dest": "script" },
    { "x-forwarded-for": "192.0.2.1" },
  ])("refuses a request with %o", async (headers) => {
    expect(await statusOf("/playground/setup", headers)).toBe(403);
    expect(await statusOf(SAY, headers, { text: "help" })).toBe(403);
  });

  it("keeps its routes", async () => {
    const seat = "?account=priya&room=team&style=slack";
    const statuses = [
      ...["setup", "view", "files/none"].map((name) => statusOf(`/playground/${name}${seat}`)),
      ...["say", "press", "submit", "attach", "none"].map((name) =>
        statusOf(`/playground/${name}${seat}`, {}, {}),
      ),
    ];
    expect(await Promise.all(statuses)).toEqual([200, 200, 400, 400, 400, 400, 400, 404]);
  });

  it("answers its own page, and refuses what that page could not have sent", async () => {
    expect(await statusOf(SAY, { origin: playground.url }, { text: "help" })).toBe(200);
    expect(await statusOf(SAY, {}, { text: 4 })).toBe(400);
    expect(await statusOf(SAY, {}, { text: "x".repeat(2_000_000) })).toBe(413);
    expect(await statusOf("/playground/view?account=cleo&room=team&style=slack")).toBe(400);
  });
});

describe.skipIf(noBrowser())("the playground in a browser", () => {
  let browser;
  let user;
  beforeAll(async () => {
    browser = await startBrowser();
    user = await enter(browser, playground.url);
  });
  afterEach(() => expect(browser.problems).toEqual([]));
  afterAll(() => browser.close());

  describe.each(["Slack", "Teams"])("in the %s style", (style) => {
    it("goes from a message to a saved ref, which only the asker can approve", async () => {
      const title = `<b>${style}</b> *supplier* may slip`;
      await user.choose(style, "Devon", "harbour-team");
      const card = await user.say(`@qri risk: ${title}`);

      await user.choose("Tess");
      await press(card, "Approve");
      await user.page.getByRole("alert").getByText("Only the person who asked").waitFor();

      await user.choose("Devon");
      await press(card, "Approve");
      const [ref] = (await card.getByText(/Saved R-\d+/).innerText()).match(/R-\d+/);
      expect(await (await user.say(ref)).innerText()).toContain(`${ref} ${title}`);
    });

    it("lists a long unbroken title within the card, and a link in it as text", async () => {
      await user.choose(style, "Priya");
      const card = await user.say(`issue: [link](http://127.0.0.1/x) ${style.repeat(30)}`);
      await press(card, "Approve");
      await card.getByText(/Saved I-\d+/).waitFor();
      const list = await user.say("open issues");
      expect(await list.innerText()).toContain(`[link](http://127.0.0.1/x) ${style.repeat(10)}`);
      expect(await list.getByRole("link", { name: /link/ }).count()).toBe(0);
      const overflow = await user.page.getByRole("log").evaluate((log) => log.scrollWidth - log.clientWidth);
      expect(overflow).toBe(0);
    });

    it("keeps a refused form open, then saves it", async () => {
      await user.choose(style, "Priya");
      await press(await user.say("new issue"), "New issue");
      const form = user.page.getByRole("dialog");
      await form.getByLabel("Title").fill("x".repeat(301));
      await form.getByLabel("Owner").selectOption({ label: "Tess Okafor" });
      await press(form, "Save");
      await expect.poll(() => isOnScreen(form.getByText(/300/)), PATIENT).toBe(true);

      await form.getByLabel("Title").fill(`Kiosk jams in ${style}`);
      await user.page.route("**/submit?*", (route) => route.abort(), { times: 1 });
      await press(form, "Save");
      await form.getByText("does not answer").waitFor();
      await press(form, "Save");
      const saved = user.page.locator("article.bot", { hasText: `Kiosk jams in ${style}` });
      expect(await saved.innerText()).toMatch(/Saved I-\d+.*Tess Okafor/s);
    });

    it("logs a colleague's message, which the bot did not hear, and answers in its thread", async () => {
      const title = `The ${style} ramp may ice over`;
      await user.choose(style, "Tess", "harbour-team");
      await user.page.getByLabel("@qri").uncheck();
      await user.type(title);
      await user.choose("Priya");
      const thread = user.page.locator(".thread", { hasText: title });
      await press(thread, "Log as QRI");
      expect(await thread.locator(".bot").count()).toBe(0);
      const form = user.page.getByRole("dialog");
      await form.getByLabel("Type").selectOption({ label: "Risk" });
      await press(form, "Save");
      await thread.getByText(/Saved R-\d+/).waitFor();

      await press(thread, "Reply in thread");
      await user.type("undo");
      await thread.getByText("void").waitFor();
      await user.page.keyboard.press("Escape");
    });
  });

  it("shows how a message was read, with no model", async () => {
    const panel = user.page.getByRole("complementary");
    await user.say("What's open on payments?");
    await panel.getByText("The built-in reader read it").waitFor();
    await user.say("r1");
    await panel.getByText("A command matched every word").waitFor();
  });

  it("has a home tab, whose buttons are answered in the direct message", async () => {
    await user.choose("Slack", "Devon", "Home tab");
    await user.page.getByText("Refunds fail").waitFor();
    await press(user.page, "Overdue");
    await user.page.locator("article.bot", { hasText: /overdue/i }).waitFor();
    expect(await user.page.getByRole("radio", { name: "Direct message" }).isChecked()).toBe(true);
  });

  it("shows roles and readers as they are now, and keeps the seat across a reload", async () => {
    async function makeSam(role) {
      await user.choose("Direct message");
      await press(await user.say("team"), "Change role");
      const form = user.page.getByRole("dialog");
      const sam = await form.getByRole("option", { name: /^Sam/ }).innerText();
      await form.getByLabel("Person").selectOption({ label: sam });
      await form.getByLabel("Role", { exact: true }).selectOption(role);
      await form.locator("[type=submit]").click();
      if (role === "client") await press(user.page, "Make client anyway");
      await user.page.getByRole("radio", { name: new RegExp(`Sam.*${role}`) }).waitFor();
    }
    await user.choose("Slack", "Priya");
    await makeSam("client");
    await user.choose("Teams", "Tess", "harbour-team");
    await user.page.reload();
    await user.page.getByText("An outsider reads here").waitFor();
    expect(await user.page.locator("label:has([type=radio]:checked)").allInnerTexts()).toEqual(
      ["Teams", "harbour-team", "Tess"].map((words) => expect.stringContaining(words)),
    );
    await user.choose("Slack", "Priya");
    await makeSam("viewer");
  });

  it("fits a phone, with the message box and a form's title on the first screen", async () => {
    const phone = await enter(browser, `${playground.url}/?account=tess&room=dm&style=teams`, {
      viewport: { width: 375, height: 667 },
    });
    const reply = await phone.say("new risk");
    expect(await isOnScreen(phone.page.getByLabel("Message", { exact: true }))).toBe(true);
    await press(reply, "New risk");
    const form = phone.page.getByRole("dialog");
    expect(await isOnScreen(form.getByLabel("Title"))).toBe(true);
    await press(form, "Cancel");
    await form.waitFor({ state: "detached" });
    await phone.page.close();
  });

  it("shows the client only shared items, and someone with no role nothing", async () => {
    await user.choose("Cleo", "harbour-client");
    const list = await (await user.say("open risks")).innerText();
    expect(list).toContain("Card acquirer");
    expect(list).not.toContain("fare engine");
    await user.choose("Noor");
    expect(await (await user.say("open risks")).innerText()).toContain("You don't have a role");
  });

  it("takes an attached file, and gives one back", async () => {
    await user.choose("Priya", "Direct message");
    const buffer = Buffer.from("type,title\nissue,Ramp sensor is stuck\n");
    await user.page.getByLabel("Attach").setInputFiles({ name: "log.csv", mimeType: "text/csv", buffer });
    expect(await user.page.locator("article", { hasText: "log.csv" }).count()).toBe(0);
    await press(user.page, "Send");
    await press(user.page, "Approve");
    await user.page.getByText(/^Saved/).waitFor();

    await user.say("export csv");
    const [download] = await Promise.all([
      user.page.waitForEvent("download"),
      user.page.locator(".bot .file").click(),
    ]);
    expect(await readFile(await download.path(), "utf8")).toContain("Ramp sensor is stuck");
  });

  it("keeps the chat across a restart, and with a model shows what it was sent", async () => {
    expect(await user.page.getByRole("complementary").innerText()).toContain("No language model is set up");

    const model = await startModel();
    await playground.restart({ ...model.env, QRI_COMMANDS: "off" });
    const { page, say } = await enter(browser, playground.url);
    await page.getByText("The Teams ramp may ice over").first().waitFor();
    model.script(call("search_qris", { section: "payments", status: "open", show: true }));
    expect(await (await say("what worries us on payments?")).innerText()).toContain("Refunds fail");
    const panel = page.getByRole("complementary");
    await panel.getByText(/[\d,]+ of 8,000 tokens/).waitFor();
    expect(await panel.innerText()).toMatch(
      /what worries us on payments\?.*search_qris.*call model\s+\S+ ms/s,
    );
    model.verify();
    await model.close();
  });
});

describe("beside real settings", () => {
  it.runIf(onServers)("puts nothing in the database at DATABASE_URL", async () => {
    const { env, drop } = await freshServers();
    await playground.restart(env);
    expect(await statusOf("/healthz")).toBe(200);
    expect(await statusOf(SAY, {}, { text: "open risks" })).toBe(200);
    const real = await openDatabase({ url: env.DATABASE_URL }, createLog("silent"));
    expect([await real.db.project.count(), await real.db.inbox.count()]).toEqual([0, 0]);
    await real.close();
    await playground.restart({});
    await drop();
  });

  it("is absent once a platform is configured", async () => {
    const slack = await startChat("slack");
    await copyEmptyDatabase(playground.folder);
    await playground.restart({ ...slack.env, HOST: "127.0.0.1" });
    expect([await statusOf("/"), await statusOf("/playground/setup")]).toEqual([404, 404]);
    expect(await statusOf(SAY, {}, { text: "help" })).toBe(404);
    await slack.close();
  });
});
