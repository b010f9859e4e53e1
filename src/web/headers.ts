import type { RequestHandler } from "express";

/** Nothing may load or run but what `allowed` names, and nothing is cached, framed or indexed. */
export function strictHeaders(...allowed: string[]): RequestHandler {
  const policy = ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'none'", "form-action 'self'"];
  return (_request, response, next) => {
    response.set({
      "Content-Security-Policy": [...policy, ...allowed].join("; "),
      "Cache-Control": "no-store",
      "Cross-Origin-Resource-Policy": "same-origin",
      // With no-referrer, a browser would send our own forms with the origin "null".
      "Referrer-Policy": "same-origin",
      "X-Content-Type-Options": "nosniff",
      "X-Robots-Tag": "noindex",
    });
    next();
  };
}
