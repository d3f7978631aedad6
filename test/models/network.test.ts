import { createServer, type RequestListener } from "node:http";
import { describe, expect, it } from "vitest";
import { silentLogger } from "../../src/domain/logger.js";
import { download, type Download } from "../../src/models/download.js";
import { proxyFor } from "../../src/models/proxy.js";
import { modelSource } from "../../src/models/weights.js";
import { listen } from "../support/proxy.js";
import { tempDir } from "../support/temp.js";

const PROXY = "http://proxy.test:3128/";
const trickle: RequestListener = (_, response) => {
  const timer = setInterval(() => response.write("bytes"), 5);
  response.on("close", () => clearInterval(timer));
};
const get = (url: string, limits: Partial<Download> = {}, env = {}) =>
  download(
    { url, deadline: new AbortController().signal, patienceMs: 60_000, mostBytes: 1e6, onStart() {}, ...limits },
    env,
  );

describe("the proxy", () => {
  it.each([
    ["https://a.test", { HTTPS_PROXY: PROXY }],
    ["https://a.test", { https_proxy: PROXY, HTTPS_PROXY: "http://other.test" }],
    ["https://a.test", { https_proxy: "", HTTPS_PROXY: "proxy.test:3128" }],
    ["http://a.test", { HTTP_PROXY: PROXY }],
    ["https://data.test", { HTTPS_PROXY: PROXY, NO_PROXY: "a.test,data.test:8443" }],
  ])("is used for %s with %j", (url, env) => {
    expect(proxyFor(new URL(url), env)?.href).toBe(PROXY);
  });

  it.each([
    ["http://a.test", ""],
    ["https://localhost:11434", ""],
    ["https://[::1]", ""],
    ["https://a.test", "*"],
    ["https://models.a.test", "b.test, A.test"],
    ["https://models.a.test", "*.a.test"],
    ["https://a.test", ".a.test:443"],
  ])("for HTTPS is not used for %s with NO_PROXY=%s", (url, NO_PROXY) => {
    expect(proxyFor(new URL(url), { HTTPS_PROXY: PROXY, NO_PROXY })).toBeUndefined();
  });

  it("is named by its variable, and not quoted, when it is no HTTP proxy", async () => {
    expect(await get("https://a.test", {}, { HTTPS_PROXY: "socks5://ann:pw@proxy.test" })).toEqual({
      kind: "failed",
      reason: "HTTPS_PROXY names no HTTP proxy. Give one like http://proxy.example.com:3128",
    });
  });

  it.each([
    ["refuses", (socket) => socket.end("HTTP/1.1 407 No\r\n\r\n"), "407"],
    ["hangs up", (socket) => socket.end(), "closed"],
  ])("is asked once when it %s", async (_, answer, reason) => {
    let asked = 0;
    const HTTPS_PROXY = await listen(createServer().on("connect", (_, socket) => (asked++, answer(socket))));
    const result = await get("https://a.test", {}, { HTTPS_PROXY });
    expect([result, asked]).toEqual([{ kind: "failed", reason: expect.stringContaining(reason) }, 1]);
  });

  it("is hung up on when it stalls", async () => {
    const [server, stop] = [createServer(), new AbortController()];
    const ended = new Promise((resolve) =>
      server.on("connect", (_, socket) => {
        socket.resume().on("end", resolve);
        stop.abort();
      }),
    );
    const result = await get("https://a.test", { deadline: stop.signal }, { HTTPS_PROXY: await listen(server) });
    await ended;
    expect(result).toEqual({ kind: "too-slow" });
  });
});

describe("a download", () => {
  it("ends at its deadline though bytes still come, and is tried again only with another deadline", async () => {
    const env = { HF_ENDPOINT: await listen(createServer(trickle)), PLAYBOOK_REFINE_CACHE: tempDir() };
    const load = (seconds: string) =>
      modelSource({}, ".", { ...env, PLAYBOOK_REFINE_DOWNLOAD_SECONDS: seconds }, silentLogger).load();
    await expect(load("0.05")).rejects.toThrow("not finished in 0.05 s; raise PLAYBOOK_REFINE_DOWNLOAD_SECONDS");
    await expect(load("0.05")).rejects.toThrow("a moment ago");
    await expect(load("0.06")).rejects.toThrow("not finished in 0.06 s");
    await expect(load("soon")).rejects.toThrow("must be a number");
  });

  it("ends when the server is silent, or sends too much", async () => {
    expect(await get(await listen(createServer(() => {})), { patienceMs: 20 })).toEqual({ kind: "silent" });
    expect(await get(await listen(createServer(trickle)), { mostBytes: 12 })).toEqual({ kind: "too-large" });
  });
});
