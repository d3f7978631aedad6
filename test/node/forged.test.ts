import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { LOG_FILE } from "../support/lint-log.js";
import { run } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { cliOn, nodeOf } from "./support.js";

const ITEMS = JSON.stringify([
  { source: "guard", stage: "DESIGN", critique: "No error handling for timeouts", suggestion: "Handle timeouts" },
]);
const reflect = (major, repo, ...more) =>
  cliOn(major, repo.dir, ["reflect", "--feedback", ITEMS, "--feature", "cart", "--db", "forged.db", ...more]);
const OPEN = 'const db = new (require("node:sqlite").DatabaseSync)("forged.db");';

it("writes forged.db beside a second writer, and reads that writer's pending rows once", async () => {
  const repo = createRepo();
  await reflect(24, repo);
  const insert = `db.exec("INSERT INTO reflections (feature_name, validator, iteration, failure_description, lesson_learned) VALUES ('search', 'other', 1, 'Slow query', 'Add an index')")`;
  const script = `${OPEN} db.exec("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE"); ${insert}; console.log("locked"); setTimeout(() => db.exec("COMMIT"), 1500); setInterval(() => db, 1000);`;
  const writer = spawn(nodeOf(24), ["-e", script], { cwd: repo.dir });
  onTestFinished(() => void writer.kill());
  await once(writer.stdout, "data");

  expect((await reflect(24, repo, "--iteration", "2")).code).toBe(0);
  const rows = await run(
    nodeOf(24),
    ["-p", `${OPEN} db.prepare("SELECT status FROM reflections").all().map((row) => row.status).join()`],
    { cwd: repo.dir },
  );
  expect(rows.stdout.trim()).toBe("SUPERSEDED,PENDING,PENDING");
  const { reflections } = JSON.parse((await cliOn(24, repo.dir, ["reflections"])).stdout);
  expect(reflections.map(({ file }) => file)).toEqual([LOG_FILE, LOG_FILE, "forged.db"]);
});

it("says on Node 20 what it needs, and stores nothing", async () => {
  const repo = createRepo();
  expect(await reflect(20, repo)).toMatchObject({ code: 2, stderr: expect.stringContaining("Node 22.13") });
  expect(repo.status()).toBe("");
  repo.write({ "forged.db": "" });
  expect(await cliOn(20, repo.dir, ["reflections"])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/forged.db was skipped.*22\.13/),
  });
});
