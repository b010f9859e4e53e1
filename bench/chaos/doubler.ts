import express from "express";
import { serveOnLoopback } from "../../test/stand-ins/loopback.ts";

const PASSED_ON = /^(?:content-type|authorization|x-slack-.*)$/;

/**
 * A load balancer that sends every delivery twice at the same moment, to different processes where two
 * are up. The sender hears of success as soon as either copy succeeds.
 */
export function startDoubler(webUrls) {
  const app = express().use(express.raw({ type: () => true }), async (request, response) => {
    const headers = Object.entries(request.headers).filter(([name]) => PASSED_ON.test(name));
    async function send(url) {
      const signal = AbortSignal.timeout(10_000);
      const answer = await fetch(url + request.path, { method: "POST", headers, body: request.body, signal });
      const text = await answer.text();
      if (!answer.ok) throw new Error(`HTTP ${answer.status}`);
      return text;
    }
    const [first, second = first] = webUrls();
    await Promise.any([first, second].map(send)).then(
      (text) => response.send(text),
      () => response.sendStatus(503),
    );
  });
  return serveOnLoopback(app);
}
