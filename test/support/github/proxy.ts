import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { REPO_PATH, USERS, refusal, tokenOf, type Handler, type Reply, type Request } from "./api.js";

export interface LoggedRequest extends Request {
  /** Such as "POST /issues": the method, and the path below the repository. */
  route: string;
  /** Undefined while it runs, and if the connection was dropped. */
  status?: number;
  reply?: unknown;
}

/** Answers in GitHub's place. `proceed` lets GitHub act; "drop" cuts the connection with no reply. */
export type Interceptor = (
  request: LoggedRequest,
  proceed: () => Promise<Reply>,
) => Reply | "drop" | Promise<Reply | "drop">;

/** The HTTP server that the product talks to. A test's own calls bypass it, so the log holds the product's alone. */
export async function startProxy(handle: Handler) {
  const requests: LoggedRequest[] = [];
  const faults: unknown[] = [];
  const hooks = new Set<{ route: string | RegExp; interceptor: Interceptor; left: number }>();

  async function answer(incoming: IncomingMessage): Promise<Reply | "drop"> {
    const request = await readRequest(incoming);
    if (!request) return refusal(401, "Bad credentials");
    requests.push(request);

    const hook = [...hooks].find(({ route }) =>
      typeof route === "string" ? route === request.route : route.test(request.route),
    );
    if (hook && --hook.left === 0) hooks.delete(hook);
    const reply = await (hook ? hook.interceptor(request, () => handle(request)) : handle(request));
    if (reply !== "drop") Object.assign(request, { status: reply.status, reply: reply.body });
    return reply;
  }

  const server = createServer(async (incoming, response) => {
    const reply = await answer(incoming).catch((error) => {
      faults.push(error);
      return refusal(500, String(error));
    });
    if (reply === "drop") return void response.destroy();
    const headers: Record<string, string> = { "content-type": "application/json; charset=utf-8", ...reply.headers };
    // The next page must come through here too.
    if (headers.link) headers.link = headers.link.replace(/<(?:http:\/\/[^/]+)?\//g, `<${url}/`);
    response.writeHead(reply.status, headers).end(JSON.stringify(reply.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    requests,
    /** Intercepts the next `times` requests on a route. Returns a function that stops it. */
    intercept(route: string | RegExp, interceptor: Interceptor, { times = 1 } = {}) {
      const hook = { route, interceptor, left: times };
      hooks.add(hook);
      return () => void hooks.delete(hook);
    },
    close() {
      server.close().closeAllConnections();
      // The product retries a 500, which would hide a fault in the rig or in an interceptor.
      if (faults.length) throw faults[0];
    },
  };
}

async function readRequest(incoming: IncomingMessage): Promise<LoggedRequest | undefined> {
  const token = incoming.headers.authorization?.split(" ").at(-1);
  const user = USERS.find((login) => tokenOf(login) === token);
  if (!user) return undefined;
  const { pathname, searchParams } = new URL(incoming.url!, "http://127.0.0.1");
  const [method, path, body] = [incoming.method!, decodeURIComponent(pathname), await text(incoming)];
  return {
    method,
    path,
    route: `${method} ${path.replace(REPO_PATH, "") || "/"}`,
    query: Object.fromEntries(searchParams),
    body: body ? JSON.parse(body) : undefined,
    user,
  };
}
