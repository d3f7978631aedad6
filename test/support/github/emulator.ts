import { createEmulator } from "emulate";
import { Api, BOT, OTHER_BOT, OWNER, REPOSITORY, USERS, WRITER, tokenOf, type Handler } from "./api.js";

/** Starts emulate with the test users and a public repository that holds a README. */
export async function startEmulator() {
  const emulator = await createEmulator({
    service: "github",
    port: 0,
    seed: {
      tokens: Object.fromEntries(USERS.map((login) => [tokenOf(login), { login }])),
      github: { users: USERS.map((login) => ({ login })), repos: [{ owner: OWNER, name: REPOSITORY.split("/")[1] }] },
    },
  });
  const url = `http://127.0.0.1:${new URL(emulator.url).port}`;

  const handle: Handler = async ({ method, path, query, body, user }) => {
    const response = await fetch(`${url}${encodeURI(path)}?${new URLSearchParams(query)}`, {
      method,
      headers: { authorization: `token ${tokenOf(user)}`, "content-type": "application/json" },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await response.text();
    const link = response.headers.get("link");
    return { status: response.status, body: text ? JSON.parse(text) : undefined, headers: link ? { link } : undefined };
  };

  for (const login of [BOT, OTHER_BOT, WRITER]) {
    await new Api(handle).call("PUT", `/collaborators/${login}`, { permission: "push" });
  }
  return { url, handle, close: () => emulator.close() };
}
