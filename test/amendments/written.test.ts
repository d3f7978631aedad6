import { describe, expect, it } from "vitest";
import { standingOf } from "../../src/amendments/written.js";
import { approveAmendment, proposeAmendments, rejectAmendment, retro } from "../../src/index.js";
import { wordSimilarity } from "../../src/patterns/lexical.js";
import { knownRules, shownRules } from "../../src/patterns/reading/known-rules.js";
import { writtenRules } from "../../src/playbooks/rules.js";
import { isClose } from "../../src/rules/relation.js";
import { proposed } from "../faults/rig.js";
import { FRESH, jsonl, playbooksOf } from "../support/builders.js";
import { runCli } from "../support/cli.js";
import { LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const rulesIn = (text: string) => writtenRules(playbooksOf({ "AGENTS.md": `# Agents\n\n${text}\n` }));

function standing(lesson: string, playbook: string, quotes: string[] = []) {
  const rules = rulesIn(playbook);
  const similarity = wordSimilarity([lesson, ...rules.map(({ text }) => text)]);
  const comparison = { similarity, isClose: (a: string, b: string) => isClose(a, b, similarity) };
  const { covered, contradicted, similar } = standingOf(lesson, { file: "AGENTS.md" }, rules, comparison, quotes);
  return covered ? "duplicate" : contradicted ? "contradiction" : similar ? "similar" : "new";
}

const POOL = "Close the connection pool after each suite.";

describe("a lesson against a playbook", () => {
  it.each([
    [POOL, `- ${POOL}`],
    [POOL, "- **Always** close the connection pool after each suite"],
    [POOL, `## Testing\n\n- ${POOL}`],
    [POOL, `## 2. Coding conventions\n\n### Connections\n\n- ${POOL}`],
    [`**Testing:** ${POOL}`, `## Best Practices\n\n- ${POOL}`],
    [`Only on staging: ${POOL}`, `Only on staging:\n\n- ${POOL}`],
    ["Never rebase a shared branch.", "## Never\n\n- Rebase a shared branch."],
    ["Run npm test before pushing.", "- Run `npm test` before pushing."],
    ["Сжимай картинки перед загрузкой.", "- Сжимай картинки перед загрузкой."],
    ["画像は圧縮してから置く。", "- 画像は圧縮してから置く。"],
  ])("%j is a duplicate of %j", (lesson, playbook) => {
    expect(standing(lesson, playbook)).toBe("duplicate");
  });

  it.each([
    ["Set the upload timeout to 30 seconds.", "- Set the upload timeout to 5 seconds."],
    ["Pin the compiler to 3.12.", "- Pin the compiler to 3.1.2."],
    ["Require coverage >= 80 for the parser.", "- Require coverage <= 80 for the parser."],
    ["Delete merged branches with `git branch -d`.", "- Delete merged branches with `git branch -D`."],
    ["Limita cada lote a 200 filas.", "- Limita cada lote a 500 filas."],
    ["Build the image before tagging the release.", "- Tag the release before building the image."],
    ["Starte den Cache vor dem Server.", "- Starte den Server vor dem Cache."],
    ["Lösche den Cache nicht vor dem Start.", "- Lösche den Cache vor dem Start."],
    ["Ne supprimez pas le cache avant le déploiement.", "- Supprimez le cache avant le déploiement."],
    ["Не сжимай картинки перед загрузкой.", "- Сжимай картинки перед загрузкой."],
    ["发布之前不要清空图片缓存目录。", "- 发布之前清空图片缓存目录。"],
    ["Lösche Zweige, die niemals benutzt werden.", "## Niemals\n\n- Lösche Zweige, die niemals benutzt werden."],
    [POOL, `Never do any of the following:\n\n- ${POOL}`],
    [POOL, `Niemals:\n\n- ${POOL}`],
    [POOL, `## 禁止\n\n### Testing\n\n- ${POOL}`],
    [POOL, `## ❌ Patterns\n\n- ${POOL}`],
    [POOL, `## Stop\n\n- ${POOL}`],
    [POOL, `- On Windows\n  - ${POOL}`],
    [POOL, `- ${POOL}\n  - Except in CI.`],
    [POOL, `- ${POOL} That no longer holds.`],
    [`Only on staging: ${POOL}`, `- ${POOL}`],
    [`Building: ${POOL}`, `## Testing\n\n- ${POOL}`],
    ["Format the styles with Stylelint.", "- Format the styles with Dprint."],
  ])("%j is only similar to %j", (lesson, playbook) => {
    expect(standing(lesson, playbook)).toBe("similar");
  });

  it.each([`- Don't c${POOL.slice(1)}`, `## Never\n\n- ${POOL}`])("is contradicted by %j", (playbook) => {
    expect(standing(POOL, playbook)).toBe("contradiction");
  });

  it("is new beside a rule that is struck through", () => expect(standing(POOL, `- ~~${POOL}~~`)).toBe("new"));

  it("is new beside a rule on another subject", () => {
    expect(standing("Run the linter before pushing.", "- Run the tests before pushing.")).toBe("new");
  });

  it.each([
    ["duplicate", "After a suite, close the connection pool."],
    ["similar", "Before a suite, close the connection pool."],
    ["similar", "Close the connection pool after 3 suites."],
  ])("is %s as %j, if one of its entries has the written words", (reason, lesson) => {
    expect(standing(lesson, `- ${POOL}`, [POOL, lesson])).toBe(reason);
  });
});

const node = (version: number) => `Use Node ${version} for the release scripts.`;
const log = (text: string, count = 5, from = 1) => jsonl(Array(count).fill(["dev", { lessonLearned: text }]), from);
const OUTDATED = { "AGENTS.md": `# Agents\n\n- ${node(18)}\n`, [LOG_FILE]: log(node(22)) };

describe("a similar lesson", () => {
  it("is shown with the other line, and proposed if a person asks", async () => {
    const { dir } = createRepo(OUTDATED);
    const { skipped } = await retro({ dir });
    expect(skipped).toMatchObject([
      { reason: "similar", text: node(22), similar: { file: "AGENTS.md", line: 3, text: node(18) } },
    ]);
    const { stdout } = await runCli(["-C", dir, "retro"]);
    expect(stdout.replace(/\s+/g, " ")).toMatch(/Node 22.*AGENTS.md:3.*Node 18.*amendments propose pat-/);
    expect((await proposeAmendments({ dir, patternId: skipped[0].patternId })).proposed).toMatchObject([
      { proposedText: node(22), rationale: expect.stringContaining("close to AGENTS.md:3") },
    ]);
  });

  it("stands on the dashboard until a comment proposes it", async () => {
    const { github, run } = await proposed({ files: OUTDATED });
    const body = async (): Promise<string> => (await github.dashboards()).at(-1).body;
    const shown = /May be written already[^]*Node 22[^]*Node 18.*`AGENTS.md:3`[^]*`(\/propose-amendment pat-\w+)`/;
    const command = shown.exec(await body())?.[1];
    expect((await run(await github.writer.comment(1, command))).proposed).toMatchObject([{ proposedText: node(22) }]);
    expect(await body()).not.toContain("May be written already");
  });
});

describe("an earlier amendment", () => {
  async function withProposal() {
    const repo = createRepo({ "AGENTS.md": "# Agents\n", [LOG_FILE]: log(node(18)) });
    const [{ id }] = (await retro({ dir: repo.dir })).proposed;
    return { repo, dir: repo.dir, id };
  }

  it("has not applied a rule with another number", async () => {
    const { repo, dir, id } = await withProposal();
    await approveAmendment({ dir, id });
    repo.commit({ [LOG_FILE]: log(node(18)) + log(node(22), 12, 6) });
    expect((await retro({ dir })).skipped.filter(({ text }) => text === node(22))).toMatchObject([
      { reason: "similar", similar: { amendmentId: id, file: "AGENTS.md" } },
    ]);
  });

  it.each([
    ["superseded", `- ${node(18)}`],
    ["pending", `- ${node(22)}`],
    ["pending", `Jamais :\n\n- ${node(18)}`],
  ])("is %s once a person writes %j", async (status, text) => {
    const { repo, dir } = await withProposal();
    repo.commit({ "AGENTS.md": `# Agents\n\n${text}\n` });
    const { pending, decided } = await retro({ dir });
    expect([...pending, ...decided]).toMatchObject([{ status }]);
  });

  it("still holds back a paraphrase of what was rejected", async () => {
    const { repo, dir, id } = await withProposal();
    await rejectAmendment({ dir, id, reason: "No" });
    repo.commit({ [LOG_FILE]: log("For release scripts, use Node 18.", 5, 400) });
    expect((await retro({ dir })).proposed).toEqual([]);
  });
});

it("shows a model each passage whole", () => {
  const long = `${"Keep the fixtures small and plain. ".repeat(15)}None of this holds for the importer.`;
  const known = knownRules(rulesIn(`## Niemals\n\n- ${long}`), FRESH.state);
  expect(shownRules(known, [], 2000)).toMatchObject([{ under: ["Niemals"], text: long }]);
});
