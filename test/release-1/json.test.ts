import { expect, it } from "vitest";
import { recurring } from "../support/builders.js";
import { LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { copyOf, current, FEEDBACK, firstRelease } from "./support.js";

const old = firstRelease();

const task = (taskId: string) =>
  JSON.stringify({
    taskId,
    query: "Review a plan",
    success: false,
    durationMs: 60_000,
    agents: [{ id: "critic", success: false, durationMs: 60_000, error: "timeout" }],
  });

const JOURNAL = `## 2024-03-01 - Batch the queries
**Learning:** The list page sent a query for each row.
**Action:** Load related rows in one query.
`;

/** All that the first release can write: each kind of line, and an amendment of each fate. */
async function writtenByOld() {
  const repo = createRepo({
    "AGENTS.md": "# Agents\n\nKeep commits small.\n",
    ".jules/bolt.md": JOURNAL,
    "tasks/lessons.md": "# Lessons\n\n- Quote every path in shell scripts.\n",
    "feedback.json": FEEDBACK,
    [LOG_FILE]: recurring([
      ["dev", "lint"],
      ["data", "migrate"],
      ["qa", "sleep"],
      ["api", "codegen"],
      ["shop", "cents"],
    ]),
  });
  repo.commit({ ".jules/bolt.md": JOURNAL.replace("one query", "one single query") });
  await old(repo, ["reflect", "--role", "api", "--worked", "Small commits.", "--lesson", "Sign every tag."]);
  await old(repo, ["reflect", "--feedback", "feedback.json", "--feature", "cart"]);
  await old(repo, ["reflect", "--task", task("t1")]);
  repo.commit();
  const [approved, rejected, refused, removed, pending] = (await old(repo, ["retro"])).proposed.map(({ id }) => id);
  await old(repo, ["amendments", "approve", approved]);
  await old(repo, ["amendments", "reject", rejected, "--reason", "Not now"]);
  await old(repo, ["amendments", "reject", refused, "--reason", "CI checks this", "--never"]);
  await old(repo, ["amendments", "approve", removed]);
  await old(repo, ["amendments", "rollback", removed, "--reason", "Slow"]);
  repo.commit();
  return { repo, approved, pending };
}

const TIME = /\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)/g;

/** Prose now says "5 episodes" where it said "5 reflections", and gives the place of a lesson. */
const inOldWords = (text: string) =>
  text.replace(/(\d) episode/g, "$1 reflection").replace(/; \S+reflections\.jsonl:\d+\)/g, ")");

/** Where `now` lacks a key of `before`, or has another value. It may have more keys. */
function differences(before: any, now: any, path = ""): string[] {
  const differs = [`${path}: ${JSON.stringify(before)} became ${JSON.stringify(now)}`];
  if (typeof before !== "object" || before === null) return before === now ? [] : differs;
  if (typeof now !== "object" || now === null || before.length !== now.length) return differs;
  return Object.keys(before).flatMap((key) => differences(before[key], now[key], `${path}.${key}`));
}

it("opens its state whole, keeps its ids, and changes no file", async () => {
  const { repo } = await writtenByOld();
  const ids = async (cli) => ({
    reflections: (await cli(repo, ["reflections"])).reflections.map(({ id }) => id),
    patterns: (await cli(repo, ["detect"])).patterns.map(({ id, evidence }) => ({
      id,
      passages: evidence.map(({ passageId }) => passageId),
    })),
  });
  const [before, now] = [await ids(old), await ids(current)];
  expect([before.reflections.length, before.patterns.length]).toEqual([30, 5]);
  expect(now).toEqual(before);

  expect((await current(repo, ["retro"])).skipped.map(({ reason }) => reason).sort()).toEqual([
    "already-applied",
    "already-pending",
    "cooldown",
    "cooldown",
    "rejected-for-good",
  ]);
  expect(repo.status()).toBe("");
});

it("keeps all of its records when the state is written again, and takes its rule out", async () => {
  const { repo, approved, pending } = await writtenByOld();
  const { history, rollbacks } = repo.readJson(STATE_FILE);
  await current(repo, ["amendments", "reject", pending, "--reason", "No"]);
  expect(repo.readJson(STATE_FILE)).toMatchObject({ pending: [], rollbacks });
  expect(repo.readJson(STATE_FILE).history).toEqual(expect.arrayContaining(history));
  await current(repo, ["amendments", "rollback", approved, "--reason", "Slow"]);
  expect(repo.read("AGENTS.md")).toBe("# Agents\n\nKeep commits small.\n");
});

it("answers every command with all of its keys and their values", async () => {
  const { repo, approved, pending } = await writtenByOld();
  repo.commit({ [LOG_FILE]: repo.read(LOG_FILE) + recurring([["web", "locale"]], 40) });
  const commands = [
    ["init", "--dry-run"],
    ["reflections"],
    ["detect"],
    ["retro"],
    ["replay", "--every", "10"],
    ["report"],
    ["guide", "Review a plan"],
    ["guide", "--feature", "cart", "--stage", "DESIGN"],
    ["reflect", "--role", "dev", "--cycle", "50", "--lesson", "Pin every action."],
    ["reflect", "--feedback", "feedback.json", "--feature", "cart", "--iteration", "2"],
    ["reflect", "--passed", "--feature", "cart", "--stage", "DESIGN"],
    ["reflect", "--task", task("t2")],
    ["amendments", "list"],
    ["amendments", "status"],
    ["amendments", "propose"],
    ["amendments", "show", pending],
    ["amendments", "approve", pending],
    ["amendments", "reject", pending, "--reason", "No"],
    ["amendments", "rollback", approved, "--reason", "Slow"],
  ];
  for (const args of commands) {
    const [before, now] = await Promise.all(
      [old, current].map(async (cli) => {
        const copy = copyOf(repo);
        const text = JSON.stringify(await cli(copy, args));
        return JSON.parse(inOldWords(text).replaceAll(copy.dir, "DIR").replace(TIME, "TIME"));
      }),
    );
    expect.soft(differences(before, now), args.join(" ")).toEqual([]);
  }
});
