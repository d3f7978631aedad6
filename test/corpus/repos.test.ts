import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { PROJECT_ROOT, run } from "../support/process.js";

const MIRRORS = resolve(PROJECT_ROOT, process.env.MIRRORS ?? "../.mirror");

/** The keys name public repositories, which are no part of the corpus. */
const hasMirrors = (keys) =>
  readdirSync(join(PROJECT_ROOT, "../shared/corpus/repos", keys)).every((key) =>
    existsSync(join(MIRRORS, key.replace(/\.json$/, ""), "repo")),
  );

async function score(name) {
  const options = { cwd: PROJECT_ROOT, env: { MIRRORS, PLAYBOOK_REFINE_ENGINE: "lexical" } };
  const { stdout, stderr } = await run(process.execPath, [`../shared/tools/${name}.mjs`], options);
  console.log(stdout);
  return (pattern) => Number(pattern.exec(stdout)?.[1] ?? expect.fail(stderr));
}

it.runIf(hasMirrors("stale"))(
  "finds the stale references of real repositories",
  async () => {
    const figure = await score("stale");
    expect(figure(/true \((\d+)%/)).toBeGreaterThanOrEqual(90);
    expect(figure(/found \((\d+)%/)).toBeGreaterThanOrEqual(70);
    expect(figure(/(\d+) right repairs/)).toBeGreaterThanOrEqual(4);
    expect(figure(/(\d+) wrong/)).toBe(0);
  },
  900_000,
);

it.runIf(hasMirrors("chores"))(
  "finds the forgotten chores of real repositories",
  async () => {
    const figure = await score("chores");
    expect(figure(/merge (\d+)/)).toBeGreaterThanOrEqual(5);
    expect(figure(/close (\d+)/)).toBeLessThanOrEqual(1);
    expect(figure(/found \((\d+)%/)).toBeGreaterThanOrEqual(75);
  },
  900_000,
);
