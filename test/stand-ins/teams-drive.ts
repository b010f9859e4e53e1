import express from "express";
import { sendError, sendFault } from "./teams-tenant.ts";

/** OneDrive, where the files of personal chats live. As there, a download starts with a redirect. */
export function driveRoutes(tenant) {
  const routes = express.Router();

  routes.use(async (request, response, next) => {
    await tenant.driveReady;
    if (request.headers.authorization) tenant.refused.push("the bot's token was sent to OneDrive");
    const fault = tenant.takeFault(["file"]);
    if (fault) sendFault(response, fault);
    else next();
  });

  routes.get("/download/:id", (request, response) =>
    response.redirect(`/drive/content/${request.params.id}`),
  );

  routes.get("/content/:id", (request, response) => {
    const bytes = tenant.drive.get(request.params.id);
    if (bytes) response.send(bytes);
    else sendError(response, 404, "itemNotFound");
  });

  routes.put("/upload/:id", express.raw({ type: () => true, limit: "60mb" }), (request, response) => {
    const size = request.body?.length ?? 0;
    if (request.headers["content-range"] !== `bytes 0-${size - 1}/${size}`) {
      tenant.refused.push("an upload's Content-Range does not match its bytes");
      return sendError(response, 400, "invalidRange");
    }
    tenant.drive.set(request.params.id, request.body);
    return response.status(201).json({ id: request.params.id });
  });

  return routes;
}
