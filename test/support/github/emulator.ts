import { createEmulator } from "emulate";
import { Api, BOT, OTHER_BOT, OWNER, REPOSITORY, USERS, WRITER, tokenOf, type Handler, type Request } from "./api.js";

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

  /** The layer asks the same things again and again, so reads are kept until the next write. */
  const reads = new Map<string, { status: number; text: string; link: string | null }>();
  let journal: { at: number; request: Request }[] = [];

  let sent = 0;
  async function send({ method, path, query, body, user }: Request) {
    const token = tokenOf(user) + SUFFIXES[Math.floor(sent++ / REQUESTS_PER_TOKEN)];
    const response = await fetch(`${url}${encodeURI(path)}?${new URLSearchParams(query)}`, {
      method,
      headers: { authorization: `token ${token}`, "content-type": "application/json" },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    return { status: response.status, text: await response.text(), link: response.headers.get("link") };
  }

  let version = 0;
  async function write(request: Request) {
    journal.push({ at: Date.now(), request });
    const answer = await send(request);
    version++;
    reads.clear();
    return answer;
  }

  async function read(request: Request) {
    const [key, before] = [JSON.stringify([request.path, request.query, request.user]), version];
    const answer = reads.get(key) ?? (await send(request));
    if (cached && version === before) reads.set(key, answer);
    return answer;
  }

  const handle: Handler = async (request) => {
    const { status, text, link } = await (request.method === "GET" ? read : write)(request);
    return { status, body: text ? JSON.parse(text) : undefined, headers: link ? { link } : undefined };
  };

  /** Returns a way back to the present. emulate has no snapshots, so the writes are replayed, each at its own time. */
  function checkpoint() {
    const writes = [...journal];
    return async (setClock: (time: number) => void) => {
      emulator.reset();
      journal = [];
      for (const { at, request } of writes) {
        setClock(at);
        await write(request);
      }
    };
  }

  for (const login of [BOT, OTHER_BOT, WRITER]) {
    await new Api(handle).call("PUT", `/collaborators/${login}`, { permission: "push" });
  }
  return { url, handle, checkpoint, changes: () => [...journal], close: () => emulator.close() };
}
