import { describe, expect, it } from "vitest";
import { CHECKS_FILE } from "../../src/domain/check.js";
import { checkSummary } from "../../src/render/check.js";
import { runAction } from "../support/action.js";
import { CHECKED, NO_SLEEP, placesOf, pullCheckout } from "../support/checks.js";
import { REPOSITORY, startGitHub } from "../support/github/index.js";
import { MOVE_PRICES, SHOP } from "../support/stale.js";

async function checkStep({ workspace, event }: ReturnType<typeof pullCheckout>, inputs = {}) {
  const github = await startGitHub();
  const step = await runAction(github, event, { workspace, inputs: { command: "check", token: "", ...inputs } });
  expect(github.requests()).toEqual([]);
  return { ...step, url: `${github.url}/${REPOSITORY}`, annotations: step.stdout.match(/^::\w+ title.*/gm) ?? [] };
}

const SLEEPS = { "test/a.ts": "sleep(2)\n" };

describe("command: check", () => {
  it("holds a fork to the checks and settings of the base, and fails only if asked", async () => {
    const own = { [CHECKS_FILE]: "checks: []\n", ".github/playbook-refine.yml": "not: [settings" };
    const pull = pullCheckout({ ...SHOP, ...CHECKED }, { ...SLEEPS, ...MOVE_PRICES, ...own });
    pull.workspace.write({ "test/built-by-an-earlier-step.ts": "sleep(3)\n" });
    const { code, outputs, annotations, summary, result, url } = await checkStep(pull);
    expect([code, outputs.violations]).toEqual([0, "2"]);
    expect(placesOf(result)).toEqual(["test/a.ts:1 no-sleep", "AGENTS.md:3 stale-reference"]);
    expect(annotations[0]).toBe(`::warning title=no-sleep,file=test/a.ts,line=1::${NO_SLEEP}`);
    expect(summary).toContain(
      `| [test/a.ts:1](${url}/blob/${pull.workspace.head()}/test/a.ts#L1) | no-sleep | ${NO_SLEEP} | \`sleep(2)\` |`,
    );
    const strict = await checkStep(pull, { "fail-on-violations": "true" });
    expect([strict.code, strict.annotations[0]]).toEqual([1, annotations[0]?.replace("warning", "error")]);
  });

  it("annotates ten, and lists all", async () => {
    const { annotations, summary } = await checkStep(pullCheckout(CHECKED, { "test/a.ts": "sleep(2)\n".repeat(120) }));
    expect([annotations.length, summary.match(/\| no-sleep \|/g)?.length]).toEqual([10, 120]);
  });

  it("passes the change that mends the base's checks, and does not apply them yet", async () => {
    const pull = pullCheckout({ [CHECKS_FILE]: "checks: [" }, CHECKED);
    expect(await checkStep(pull, { "fail-on-violations": "true" })).toMatchObject({
      code: 0,
      outputs: { violations: "0" },
      summary: expect.stringContaining("No check of the base was applied"),
    });
  });

  it.each([
    ["checks: [", "is not valid YAML"],
    ["checks:\n  - { id: a, rule: R, forbid: '(?<=x)y' }\n", "this check is skipped"],
  ])("warns the change that makes the checks %j", async (text, cause) => {
    const { result } = await checkStep(pullCheckout(CHECKED, { [CHECKS_FILE]: text }));
    expect(result.warnings).toContainEqual(expect.stringMatching(`^Once this is merged: .*${cause}`));
  });

  it("names the fix for a checkout that cannot show the change", async () => {
    const refusal = (fix: string) => ({ code: 1, stdout: expect.stringContaining(fix) });
    const pull = pullCheckout(CHECKED, SLEEPS, 1);
    expect(await checkStep(pull)).toMatchObject(refusal('Set "fetch-depth: 2"'));
    const target = { ...pull.event, name: "pull_request_target" };
    expect(await checkStep({ ...pull, event: target })).toMatchObject(refusal('"on: pull_request"'));
    pull.origin.git("switch", "--quiet", "topic");
    expect(await checkStep({ ...pull, workspace: pull.origin })).toMatchObject(refusal('Remove "ref"'));
  });

  it("keeps the summary inert, and within what GitHub takes", () => {
    const violation = { check: "a", rule: "字".repeat(400), file: "<b>|.ts", line: 1, text: "`|<img src=x>" };
    const summary = checkSummary(
      { violations: Array(900).fill(violation), base: "abc", warnings: [] },
      undefined,
      "abc",
    );
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toMatch(/And \d+ more, in the result file/);
    expect(summary).toContain("| &lt;b>\\|.ts:1 |");
    expect(summary).toContain("| `` `\\|<img src=x> `` |");
  });
});
