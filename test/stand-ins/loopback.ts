import { once } from "node:events";

/** Serves an Express app on a free loopback port. */
export async function serveOnLoopback(app, port = 0) {
  const server = app.listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    server,
    url: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
