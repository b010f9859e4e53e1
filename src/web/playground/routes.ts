import { fileURLToPath } from "node:url";
import express, { type ErrorRequestHandler, type Request, Router } from "express";
import { z } from "zod";
import { Refusal } from "../../base/errors.ts";
import { strictHeaders } from "../headers.ts";
import { ACCOUNTS } from "./cast.ts";
import { currentSetup } from "./setup.ts";
import { type Playground, visit } from "./visit.ts";

/** The build puts the page here, and the path is the same from src and from dist. */
const PAGE = fileURLToPath(new URL("../../../dist/playground/", import.meta.url));

const Seat = z.object({
  account: z.enum(ACCOUNTS),
  room: z.enum(["team", "client", "dm", "home"]),
  style: z.enum(["slack", "teams"]),
});
const Said = z.object({ text: z.string(), thread: z.string().optional(), aside: z.boolean().optional() });
const Attached = z.object({
  name: z.string().min(1),
  text: z.string().default(""),
  thread: z.string().optional(),
});
const Chosen = z.object({ message: z.string() });
const Pressed = Chosen.extend({ token: z.string() });

/** Mount it behind `localOnly`. */
export function playgroundRoutes(playground: Playground): Router {
  const { services, stage } = playground;
  const { limits } = services;
  const seated = (request: Request) => visit(playground, Seat.parse(request.query));

  const api = Router()
    .post("/attach", express.raw({ limit: limits.fileBytes }), async (request, response) => {
      const bytes = z.instanceof(Buffer).parse(request.body);
      const { name, ...said } = Attached.parse(request.query);
      await seated(request).say(said, { name, bytes });
      response.json({});
    })
    .use(express.json({ limit: limits.bodyBytes }))
    .get("/setup", async (_request, response) => response.json(await currentSetup(services, stage)))
    .get("/view", async (request, response) => response.json(await seated(request).view()))
    .post("/say", async (request, response) => {
      await seated(request).say(Said.parse(request.body));
      response.json({});
    })
    .post("/press", async (request, response) => {
      const { message, token } = Pressed.parse(request.body);
      response.json(await seated(request).press(message, token));
    })
    .post("/capture", async (request, response) => {
      response.json(await seated(request).capture(Chosen.parse(request.body).message));
    })
    .post("/home", async (request, response) => {
      await seated(request).openHome();
      response.json({});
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
