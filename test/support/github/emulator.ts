import { once } from "node:events";
import { Agent, request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { createEmulator } from "emulate";
import { Api, BOT, OTHER_BOT, OWNER, REPOSITORY, USERS, WRITER, tokenOf, type Handler, type Request } from "./api.js";
import { type Answer, History } from "./history.js";

/** emulate allows a token 5,000 requests an hour, and a clock that is put back never ends the hour. So tokens rotate. */
const REQUESTS_PER_TOKEN = 4000;
const SUFFIXES = Array.from({ length: 50 }, (_, index) => (index ? `-${index}` : ""));

/** Starts emulate with the test users and a public repository that holds a README. `cached` needs every write to go through `handle`. */
export async function startEmulator({ cached }: { cached: boolean }) {
  const emulator = await createEmulator({
    service: "github",
    port: 0,
    seed: {
      tokens: Object.fromEntries(
        USERS.flatMap((login) => SUFFIXES.map((suffix) => [tokenOf(login) + suffix, { login }])),
      ),
      github: { users: USERS.map((login) => ({ login })), repos: [{ owner: OWNER, name: REPOSITORY.split("/")[1] }] },
    },
  });
  const url = `http://127.0.0.1:${new URL(emulator.url).port}`;

  // `fetch` would take twice as long as emulate itself. We drop an idle socket before emulate does, or a request
  // could be sent on one that is being closed.
  const agent = new Agent({ keepAlive: true, timeout: 1000 });
  let sent = 0;
  async function send({ method, path, query, body, user }: Request): Promise<Answer> {
    const token = tokenOf(user) + SUFFIXES[Math.floor(sent++ / REQUESTS_PER_TOKEN)];
    const content = body === undefined ? "" : JSON.stringify(body);
    const headers = {
      authorization: `token ${token}`,
      "content-type": "application/json",
      "content-length": Buffer.byteLength(content),
    };
    const target = `${url}${encodeURI(path)}?${new URLSearchParams(query)}`;
    const [response] = await once(httpRequest(target, { method, headers, agent }).end(content), "response");
    return { status: response.statusCode, text: await text(response), link: response.headers.link };
  }

  const history = new History(send, () => emulator.reset(), cached);
  const handle: Handler = async (request) => {
    const { status, text, link } = await history.answer(request);
    return { status, body: text ? JSON.parse(text) : undefined, headers: link ? { link } : undefined };
  };

  for (const login of [BOT, OTHER_BOT, WRITER]) {
    await new Api(handle).call("PUT", `/collaborators/${login}`, { permission: "push" });
  }
  return { url, handle, history, close: () => emulator.close() };
}
