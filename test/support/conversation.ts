/**
 * Acts as people do on a chat stand-in, waits with `settle` until the bot has finished, and returns the
 * delivery with `replies` (what was posted since), `reply` (the first of those) and `text` (all their text).
 */
export function converse(chat, settle) {
  async function act(deliver) {
    const before = chat.messages.length;
    const delivery = await deliver();
    await settle();
    const replies = chat.messages.slice(before);
    const { form } = delivery;
    return {
      ...delivery,
      replies,
      reply: replies[0],
      text: replies.map(({ text }) => text).join("\n"),
      form: form && { ...form, submit: (...typed) => act(() => form.submit(...typed)) },
      again: () => act(delivery.again),
    };
  }
  return {
    act,
    say: (...what) => act(() => chat.say(...what)),
    press: (...what) => act(() => chat.press(...what)),
    invite: (...what) => act(() => chat.invite(...what)),
    capture: (...what) => act(() => chat.capture(...what)),
  };
}

export function labels(message) {
  return message.buttons.map(({ label }) => label);
}
