import { expect, it } from "vitest";
import { checksIn } from "../../src/checks/edit.js";
import { CHECKS_FILE } from "../../src/domain/check.js";
import { pass, startRig } from "../faults/rig.js";
import { runAction } from "../support/action.js";
import { placesOf } from "../support/checks.js";
import { runCli } from "../support/cli.js";
import { LOG_FILE } from "../support/lint-log.js";
import { tempDir } from "../support/temp.js";

const DAY = 86_400_000;
const [EN, DE] = ["locales/en.json", "locales/de.json"];
const RULE = "When you change `locales/en.json`, change `locales/de.json` too.";

it("a forgotten chore becomes a rule, then a check that stops an agent and marks a fork's PR, and gets a verdict", async () => {
  const files = { "AGENTS.md": "# Agents\n\n- Keep commits small.\n", [EN]: "{}\n", [DE]: "{}\n", [LOG_FILE]: null };
  const { github, run, pull, state } = await startRig({ files });
  let serial = 0;
  /** A day's work for each of `days`, and then a retro. */
  async function work(days: number, { forgets }: { forgets: boolean }) {
    for (let day = 0; day < days; day++) {
      pass(DAY);
      const texts = `{"a": "${++serial}"}\n`;
      const feature = { [EN]: texts, "src/a.ts": `${serial}\n`, ...(!forgets && { [DE]: texts }) };
      await github.writer.push(feature, { message: "Add a text" });
      if (forgets) await github.writer.push({ [DE]: texts }, { message: "Add missing translations" });
    }
    await pull();
    return run();
  }
  const verdicts = async () => (await state()).history.map(({ effect }) => effect?.verdict);

  const [rule] = (await work(6, { forgets: true })).proposed;
  expect(rule).toMatchObject({ amendmentType: "add_rule", proposedText: RULE });
  await run(await github.writer.merge((await state()).pending[0].prNumber));
  expect(await github.read("AGENTS.md")).toContain(RULE);

  const [check] = (await work(16, { forgets: true })).proposed;
  expect(await verdicts()).toEqual(["ignored"]);
  expect(check).toMatchObject({ amendmentType: "add_check", enforces: { amendmentId: rule.id } });
  const { prNumber } = (await state()).pending[0];
  expect((await github.issue(prNumber)).body).toMatch(/would have flagged 22 of the last \d+ commits/);
  await run(await github.writer.comment(prNumber, "/approve-amendment"));
  const checks = checksIn((await github.read(CHECKS_FILE))!)!;
  expect(checks).toMatchObject([{ rule: RULE, in: [EN], also: [DE] }]);

  const clone = await github.checkout();
  const env = { PLAYBOOK_REFINE_CACHE: tempDir() };
  const hook = (event: object) =>
    runCli(["hook"], { env, stdin: JSON.stringify({ session_id: "s", cwd: clone.dir, ...event }) });
  await hook({ hook_event_name: "UserPromptSubmit", prompt: "Add a greeting" });
  clone.git("switch", "--quiet", "--create", "topic");
  const sha = clone.commit({ [EN]: '{"a": "Hello"}\n' });
  expect((await hook({ hook_event_name: "Stop" })).stdout).toContain(`${EN}:1: ${RULE}`);
  expect((await hook({ hook_event_name: "Stop" })).stdout).toBe("");

  clone.git("switch", "--quiet", "main");
  clone.git("merge", "--quiet", "--no-ff", "--message", "Merge", "topic");
  const head = { ref: "topic", sha, repo: { full_name: "stranger/fork" } };
  const payload = { action: "opened", number: 9, pull_request: { number: 9, head, base: { ref: "main" } } };
  const inputs = { command: "check", token: "" };
  const step = await runAction(
    github,
    { name: "pull_request", payload },
    { workspace: clone.clone({ depth: 2 }), inputs },
  );
  expect([step.code, placesOf(step.result)]).toEqual([0, [`${EN}:1 ${checks[0].id}`]]);

  expect((await work(24, { forgets: false })).proposed).toEqual([]);
  expect(await verdicts()).toEqual(["working", "working"]);
});
