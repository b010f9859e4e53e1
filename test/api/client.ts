import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

export const SECRET = /qri_[\w-]{24}/;

/** Asks the bot for a token, as a person does. */
export async function tokenFor(bot, user, terms = "") {
  return SECRET.exec((await bot.say(user, "dm", `token new ${terms}`.trim())).text)[0];
}

/** Calls the API under /api/v1. With a `body` it is a POST. */
export function restClient(bot, token) {
  return async (path, { body, headers, method = body === undefined ? "GET" : "POST" } = {}) => {
    const response = await fetch(`${bot.url}/api/v1${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        "content-type": "application/json",
        ...headers,
      },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  };
}

/** The SDK's own client. `call` gives a tool's JSON, with `isError`. */
export async function mcpClient(bot, token, key, options) {
  const client = new Client({ name: "test", version: "1" }, options);
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${bot.url}/mcp/${key}`), { requestInit }));
  return Object.assign(client, {
    async call(name, args = {}) {
      const { content, isError } = await client.callTool({ name, arguments: args });
      return { ...JSON.parse(content[0].text), ...(isError && { isError }) };
    },
  });
}
