import { describe, expect, it } from "vitest";
import { audit } from "../../src/index.js";
import { runCli } from "../support/cli.js";
import { createRepo, Repo } from "../support/repo.js";
import { body, lived, staleIn } from "./support.js";

const PLAYBOOK = "See `src/cart.ts` and `src/keep.ts`.\n\nCall `sumItems()`, then `keepItems()`.";
const FOUND = ["src/cart.ts -> lib/cart.ts", "sumItems"];

function origin() {
  const files = { "src/cart.ts": body("cart"), "src/keep.ts": "function keepItems() {}\nfunction sumItems() {}\n" };
  const change = { "src/cart.ts": null, "lib/cart.ts": `${body("cart")}+`, "src/keep.ts": "function keepItems() {}\n" };
  const repo = lived(PLAYBOOK, files, change);
  repo.git("config", "uploadpack.allowFilter", "true");
  return repo;
}

describe("an audit of a clone", () => {
  it.each([["--filter=blob:none"], ["--sparse"], ["--filter=blob:none", "--sparse"]])(
    "finds the same with %s %s",
    async (...flags) => {
      const clone = new Repo();
      clone.git("clone", "--quiet", ...flags, `file://${origin().dir}`, ".");
      expect(await staleIn(clone)).toEqual(FOUND);
      expect(clone.status()).toBe("");
    },
  );

  it("refuses a shallow one, with a fix that works", async () => {
    const clone = origin().clone({ depth: 1 });
    const { code, stderr } = await runCli(["-C", clone.dir, "audit"]);
    expect(stderr).toContain('run "git fetch --unshallow"');
    expect(code).toBe(1);
    clone.git("fetch", "--quiet", "--unshallow");
    expect(await staleIn(clone)).toEqual(FOUND);
  });

  it("reads a playbook with a byte order mark and CRLF, or in UTF-16, as a clean one", async () => {
    const repo = origin();
    const { findings } = await audit({ dir: repo.dir });
    const text = `\uFEFF${repo.read("AGENTS.md").replaceAll("\n", "\r\n")}`;
    for (const saved of [text, Buffer.from(text, "utf16le")]) {
      repo.commit({ "AGENTS.md": saved });
      expect((await audit({ dir: repo.dir })).findings).toEqual(findings);
    }
  });

  it("finds nothing before the first commit", async () => {
    const repo = createRepo();
    repo.write({ "AGENTS.md": PLAYBOOK });
    expect(await audit({ dir: repo.dir })).toMatchObject({ findings: [], files: ["AGENTS.md"] });
  });
});
