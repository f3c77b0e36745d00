import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** Takes over a response, to fail in some way. */
export type Fault = (response: ServerResponse) => void;

export function send(response: ServerResponse, status: number, body: unknown, headers: Record<string, string> = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

export const status =
  (code: number, body: unknown, headers?: Record<string, string>): Fault =>
  (response) =>
    send(response, code, body, headers);

/** What any service, or the network on the way to it, can do. */
export const BROKEN = {
  reset: (response) => response.destroy(),
  silence: () => {},
  stalledBody: (response) => response.writeHead(200, { "content-type": "application/json" }).write('{"a":'),
  hugeBody: (response) => send(response, 200, { padding: "x".repeat(3_000_000) }),
  htmlError: (response) =>
    response.writeHead(502, { "content-type": "text/html" }).end("<h1>Bad gateway upstream-secret</h1>"),
  htmlSuccess: (response) =>
    response.writeHead(200, { "content-type": "text/html" }).end("<h1>Log in upstream-secret</h1>"),
} satisfies Record<string, Fault>;

/** A JSON service on loopback. */
export async function listen<Body>(
  handle: (request: IncomingMessage, body: Body, response: ServerResponse) => unknown,
) {
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => ({}));
    await handle(request, body as Body, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
