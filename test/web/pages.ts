import express from "express";
import { serveOnLoopback } from "../stand-ins/loopback.ts";
import { startBot } from "../support/bot.ts";

/** PUBLIC_URL holds the port, so a free one is found before the bot starts. */
export async function startBotWithPages({ env = {}, ...options } = {}) {
  const { url, close } = await serveOnLoopback(express());
  await close();
  const pages = { PORT: new URL(url).port, PUBLIC_URL: url };
  return startBot({
    ...options,
    env: (chat) => ({ ...(typeof env === "function" ? env(chat) : env), ...pages }),
  });
}

export async function linkFor(bot, user) {
  const { reply } = await bot.say(user, "dm", "sign in");
  return reply.buttons[0].url;
}

/** Signs a person in, and returns a function that fetches a page as them. */
export async function readerFor(bot, user) {
  const signedIn = await fetch(await linkFor(bot, user), { method: "POST", redirect: "manual" });
  const [cookie] = signedIn.headers.getSetCookie()[0].split(";");
  return async (path) => {
    const response = await fetch(new URL(path, bot.url), { headers: { cookie } });
    const { date: _, ...headers } = Object.fromEntries(response.headers);
    return { status: response.status, headers, body: await response.text() };
  };
}
