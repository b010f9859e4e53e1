import { describe, expect, test } from "vitest";
import { conversationKey } from "../../src/base/place.ts";
import { cardOf, startAdapter } from "./adapter.ts";

const { teams, platform, heard, answers, placeOf, ada, ben, channel } = await startAdapter();
const group = teams.addChannel("chat", [ada, ben], { group: true });

const FORM = {
  title: "Raise a risk",
  submitLabel: "Save",
  submit: "form-token",
  inputs: [
    { kind: "line", name: "token", label: "Title", required: true, value: "Draft" },
    { kind: "paragraph", name: "description", label: "Description", value: "Old" },
    { kind: "date", name: "due", label: "Due" },
    { kind: "choice", name: "section", label: "Section", choices: [{ label: "Fees", value: "50%, net" }] },
    {
      kind: "choices",
      name: "tags",
      label: "Tags",
      choices: ["a,b", "c"].map((value) => ({ label: value, value })),
    },
    { kind: "account", name: "owner", label: "Owner" },
  ],
};

async function postButtons(place) {
  const buttons = [
    { label: "Approve", action: "approve-token" },
    { label: "Edit", action: "edit-token", opensForm: true },
  ];
  await platform.post(place ?? (await placeOf(ada, channel)), cardOf("Proposal", ...buttons));
  return teams.messages.at(-1);
}

async function openForm() {
  answers.press = () => ({ kind: "form", form: FORM });
  return (await teams.press(ada, await postButtons(), "Edit")).form;
}

describe("presses", () => {
  test.each([
    ["a thread", () => placeOf(ada, channel)],
    ["the top of a channel", async () => ({ ...(await placeOf(ada, channel)), thread: undefined })],
    ["a group chat", () => placeOf(ada, group)],
    ["a personal chat", () => placeOf(ada, "dm")],
  ])("a press in %s is in the card's conversation, and can replace the card", async (_, findPlace) => {
    const place = await findPlace();
    const card = await postButtons(place);
    await teams.press(ada, card, "Approve");
    const [press] = heard.press;
    expect(press).toMatchObject({ token: "approve-token", actor: { account: ada.account } });
    expect(conversationKey(press.place)).toBe(conversationKey(place));
    await platform.replace(press.place, press.message, cardOf("Saved"));
    expect(card).toMatchObject({ text: "Saved", buttons: [] });
  });

  test("a press that comes four times under two ids gets a valid response each time, with no card", async () => {
    const value = { action: { type: "Action.Execute", verb: "press", data: { token: "t" } } };
    for (const id of ["f:1", "f:1", "f:2", "f:2"]) {
      const invoke = teams.activity(ada, "dm", { type: "invoke", name: "adaptiveCard/action", id, value });
      const { body } = await teams.deliver(invoke);
      expect(body).toEqual({
        statusCode: 200,
        type: "application/vnd.microsoft.activity.message",
        value: "",
      });
    }
    expect(new Set(heard.press.map(({ id }) => id)).size).toBe(2);
  });

  test.each(["Approve", "Edit"])("a notice about %s reaches only the presser", async (label) => {
    const card = await postButtons();
    answers.press = () => ({ kind: "notice", text: "Only Ada can." });
    expect((await teams.press(ben, card, label)).notice).toBe("Only Ada can.");
    expect(teams.messages.at(-1)).toMatchObject({ id: card.id, edits: 0 });
  });

  test("a press that could not be stored gets 500", async () => {
    answers.press = () => Promise.reject(new Error("database down"));
    expect((await teams.press(ada, await postButtons(), "Approve")).status).toBe(500);
  });

  test("Action.Submit is a press too, and only the presser sees its notice", async () => {
    answers.press = () => ({ kind: "notice", text: "Only Ada can." });
    await teams.deliver(
      teams.activity(ben, channel, { type: "message", replyToId: "9", value: { token: "t" } }, "5"),
    );
    expect(heard.press).toMatchObject([{ token: "t", message: "9", place: { thread: "5" } }]);
    expect(teams.messages.at(-1)).toMatchObject({ onlyFor: ben.account, text: "Only Ada can." });
  });

  test("a form in answer to a plain button is offered by a button that opens it", async () => {
    answers.press = () => ({ kind: "form", form: FORM });
    const card = await postButtons();
    const { body } = await teams.press(ada, card, "Approve");
    const { form } = await teams.press(ada, { ...card, raw: body.value }, "Raise a risk");
    expect(form.title).toBe("Raise a risk");
  });

  test("an unknown invoke gets 501", async () => {
    expect(
      (await teams.deliver(teams.activity(ada, "dm", { type: "invoke", name: "toString" }))).status,
    ).toBe(501);
  });
});

describe("dialogs", () => {
  test("each kind of input is submitted by name, and an empty one is absent", async () => {
    const form = await openForm();
    const typed = { Description: null, Due: "2027-01-08", Section: "Fees", Tags: ["a,b", "c"], Owner: ben };
    expect((await form.submit(typed)).form).toBeUndefined();
    expect(heard.submit).toMatchObject([{ token: "form-token", actor: { account: ada.account } }]);
    expect(heard.submit[0].values).toEqual({
      token: "Draft",
      due: "2027-01-08",
      section: "50%, net",
      tags: ["a,b", "c"],
      owner: ben.account,
    });
  });

  test("a rejected form comes back with what was typed and the error beside its field", async () => {
    answers.submit = ({ values }) => ({
      kind: "rejected",
      errors: { due: "That day has passed." },
      form: { ...FORM, inputs: FORM.inputs.map((input) => ({ ...input, value: values[input.name] })) },
    });
    const { form } = await (await openForm()).submit({ Title: "Late API", Due: "2020-01-01", Owner: ben });
    expect(form.values).toMatchObject({ Title: "Late API", Due: "2020-01-01" });
    expect(form.errors).toEqual({ Due: "That day has passed." });
  });

  test("the message action captures the text and a link, and its form can be submitted", async () => {
    answers.capture = () => ({ kind: "form", form: FORM });
    const { form, thread } = await teams.capture(ada, channel, "Fees <5% & rising\nSecond line");
    expect(heard.capture).toMatchObject([
      { text: "Fees <5% & rising\nSecond line", link: expect.stringContaining(thread), place: { thread } },
    ]);
    await form.submit();
    expect(heard.submit).toMatchObject([{ token: "form-token" }]);
  });

  test("a capture in a chat between two people is answered in the bot's own chat", async () => {
    const conversation = {
      id: "19:ada_ben@unq.gbl.spaces",
      conversationType: "personal",
      tenantId: teams.workspace,
    };
    const value = { messagePayload: { body: { contentType: "text", content: "a < b" } } };
    await teams.deliver(
      teams.activity(ada, "dm", { type: "invoke", name: "composeExtension/fetchTask", conversation, value }),
    );
    await platform.post(heard.capture[0].place, cardOf(heard.capture[0].text));
    expect(teams.messages.at(-1)).toMatchObject({ onlyFor: ada.account, text: "a < b" });
  });
});
