import { expect, it } from "vitest";
import { readParts } from "../../src/hosts/github/bodies.js";
import { dashboardBody } from "../../src/render/dashboard.js";
import { proposed } from "../faults/rig.js";
import { FRESH } from "../support/builders.js";
import { CHECKS, NO_SLEEP, RULE } from "../support/checked.js";

const SHA = "a".repeat(40);
const ruleOf = (rule: string, clean = 0, file = "test/a.js") => ({
  ...{ rule, checks: ["no-sleep"], broken: 1 },
  commits: [
    { date: "2025-03-04T10:00:00Z", violation: { check: "no-sleep", rule, file, line: 7, commit: SHA } },
    ...Array(clean).fill({ date: "2025-03-05T10:00:00Z" }),
  ],
});

const bodyOf = (broken, former = "") =>
  dashboardBody({
    ...{
      state: FRESH.state,
      numberOf: () => undefined,
      kept: readParts(former),
      repositoryUrl: "https://example.com/o/r",
    },
    outlook: { watched: [], unheeded: [], effects: [], head: undefined, broken },
  });

it("links the latest violation, and changes neither with clean commits nor when the checks cannot be read", () => {
  const body = bodyOf([ruleOf("Never sleep.")]);
  expect(body).toContain(`| 1 | [a.js:7](https://example.com/o/r/blob/${SHA}/test/a.js#L7), 2025-03-04 |`);
  expect(bodyOf([ruleOf("Never sleep.", 9)])).toBe(body);
  expect(bodyOf(undefined, body)).toBe(body);
  expect(bodyOf([], body)).not.toContain("Most broken");
});

it("keeps a rule's text inert, and the list within its room", () => {
  const hostile = ruleOf(
    `@team <img src=x> | <!-- playbook-refine:end --> ${"<|".repeat(300)}`,
    0,
    "é/".repeat(40) + "a",
  );
  const body = bodyOf(Array(50).fill(hostile));
  expect(body).not.toMatch(/@team|(?<!\\)<img/);
  expect(readParts(body).get("broken")).toMatch(/And \d+ more\.$/);
  expect(body.length - bodyOf([]).length).toBeLessThan(3_400);
});

it("reaches the dashboard on GitHub, which a later clean commit leaves as it is", async () => {
  const { github, run, pull } = await proposed({ files: { [CHECKS]: JSON.stringify({ checks: [NO_SLEEP] }) } });
  const after = async (files) => {
    await github.writer.push(files);
    await pull();
    await run();
    return (await github.dashboards()).at(-1).body;
  };
  const body = await after({ "test/a.js": "sleep(1);\n" });
  expect(body).toContain(`| ${RULE} | no-sleep | 1 | [a.js:1](`);
  expect(await after({ "test/b.js": "wait(1);\n" })).toBe(body);
});
