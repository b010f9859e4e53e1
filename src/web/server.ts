import { once } from "node:events";
import { createServer } from "node:http";
import express, { type ErrorRequestHandler, type RequestHandler, type Router } from "express";
import { describeError, Refusal } from "../base/errors.ts";
import type { Log } from "../base/log.ts";

interface Address {
  port: number;
  host?: string;
  /** The one that gave the port. */
  setting?: string;
}

export async function listen(routers: Router[], { port, host, setting = "PORT" }: Address, log: Log) {
  // Express's own handler would print the error's text, which can quote the request.
  const onError: ErrorRequestHandler = (err, _request, response, _next) => {
    const status = err?.status >= 400 && err.status < 500 ? Number(err.status) : 500;
    if (status === 500) log.error({ err }, "a request failed");
    if (!response.headersSent) response.sendStatus(status);
  };
  const notFound: RequestHandler = (_request, response) => {
    response
      .status(404)
      .type("text")
      .send('There is nothing at this address. To read a register, say "sign in" to the bot.');
  };
  const server = createServer(express().disable("x-powered-by").use(routers).use(notFound).use(onError));
  await once(server.listen({ port, host }), "listening").catch((error: unknown) => {
    throw new Refusal(`Cannot listen on port ${port} (${describeError(error)}). Change ${setting} or HOST.`);
  });
  const address = server.address();
  const name = host?.includes(":") ? `[${host}]` : (host ?? "localhost");
  return {
    url: `http://${name}:${typeof address === "object" ? address?.port : port}`,
    async close(): Promise<void> {
      // A kept-alive connection that was busy at the close would otherwise hold the server open.
      const reaper = setInterval(() => server.closeIdleConnections(), 100);
      await once(server.close(), "close").finally(() => clearInterval(reaper));
    },
  };
}
