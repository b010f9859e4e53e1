import { fileURLToPath } from "node:url";
import express, { type ErrorRequestHandler, type Request, Router } from "express";
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { strictHeaders } from "../headers.ts";
import { ACCOUNTS, CAST, mayEnter, ROOMS } from "./cast.ts";
import { SAMPLE_PROJECT } from "./sample-project.ts";
import { type Playground, visit } from "./visit.ts";
import type { Setup } from "./wire.ts";

/** The build puts the page here, and the path is the same from src and from dist. */
const PAGE = fileURLToPath(new URL("../../../dist/playground/", import.meta.url));

const Seat = z.object({
  account: z.enum(ACCOUNTS),
  room: z.enum(["team", "client", "dm"]),
  style: z.enum(["slack", "teams"]),
});
const Said = z.object({ text: z.string() });
const Attached = z.object({ name: z.string().min(1) });
const Pressed = z.object({ message: z.string(), token: z.string() });

/** Mount it behind `localOnly`. */
export function playgroundRoutes(playground: Playground): Router {
  const { limits, model } = playground.services;
  const seated = (request: Request) => visit(playground, Seat.parse(request.query));
  const setup: Setup = {
    project: SAMPLE_PROJECT.name,
    rooms: ROOMS,
    people: ACCOUNTS.map((account) => ({
      account,
      name: CAST[account].name,
      role: CAST[account].role ?? "no role",
      rooms: ROOMS.map(({ name }) => name).filter((room) => mayEnter(account, room)),
    })),
    model: model?.name,
  };

  const api = Router()
    .post("/attach", express.raw({ limit: limits.fileBytes }), async (request, response) => {
      const bytes = z.instanceof(Buffer).parse(request.body);
      await seated(request).say("", { ...Attached.parse(request.query), bytes });
      response.json({});
    })
    .use(express.json({ limit: limits.bodyBytes }))
    .get("/setup", (_request, response) => response.json(setup))
    .get("/view", async (request, response) => response.json(await seated(request).view()))
    .post("/say", async (request, response) => {
      await seated(request).say(Said.parse(request.body).text);
      response.json({});
    })
    .post("/press", async (request, response) => {
      const { message, token } = Pressed.parse(request.body);
      response.json(await seated(request).press(message, token));
    })
    .post("/submit", async (request, response) => response.json(await seated(request).submit(request.body)))
    .get("/files/:id", (request, response) => {
      const file = seated(request).file(request.params.id);
      if (!file) throw new Refusal("That file is no longer here. Ask for it again.");
      response.attachment(file.name).type(file.mediaType).send(Buffer.from(file.base64, "base64"));
    })
    .use(explain);

  return Router()
    .use(strictHeaders("script-src 'self'", "style-src 'self'", "connect-src 'self'", "img-src data:"))
    .use("/playground", api)
    .use(express.static(PAGE, { cacheControl: false }));
}

const explain: ErrorRequestHandler = (error, _request, response, next) => {
  if (error instanceof Refusal) response.status(400).json({ notice: error.message });
  else if (error instanceof z.ZodError) response.status(400).json({ notice: z.prettifyError(error) });
  else if (error?.type === "entity.too.large")
    response.status(413).json({ notice: `That is over the limit of ${error.limit} bytes.` });
  else next(error);
};
