import { describe, expect, it } from "vitest";
import { listAmendments, retro, rollbackAmendment, showAmendment } from "../../src/index.js";
import { findRule, taggedRules } from "../../src/playbooks/tags.js";
import { STATE_FILE } from "../support/lint-log.js";
import { PLAYBOOK, withRule } from "../workspace/support.js";

const [A, B] = ["a", "b"].map((id) => `<!-- playbook-refine:${id} -->`);

it.each([
  `<!-- - Use npm. ${A} -->`,
  `<!-- - Use npm. ${A}`,
  `<!-- - Use npm. --> ${A}`,
  `- <!-- Use npm. --> ${A}`,
  `<!--\r\n- Pin Node. ${B}\r\n\r\n- Use npm. ${A}\r\n-->\r\n`,
  `<!-- off for now <!-- why -->\n- Use npm. ${A}\n-->`,
  `\`\`\`md\n- Use npm. ${A}\n\`\`\``,
  `- Old:\n  ~~~\n  - Use npm. ${A}\n  ~~~`,
  `- ~~Use npm.~~ ${A}`,
  `- ~~Use \`npm\`~~. ${A} Obsolete.`,
  `- ~~Use npm.~~ Not since May. ${A}`,
  `- ~~Use npm. ${A}~~`,
  `~~- Use npm. ${A}~~`,
  `- ~~Use npm\n  everywhere~~ ${A}`,
  `1. <del>Use npm.</del> ${A}`,
  `A tag looks like \`${A}\`.`,
])("finds no rule in force in %j", (text) => {
  expect(taggedRules(`# Rules\n\n${text}\n`)).toEqual([]);
});

it.each([
  [`- Use npm. ${A} Except in web/.`, "Use npm. Except in web/."],
  [`- Use npm, ${A}\r\n  except in web/.\r\n- Other.`, "Use npm, except in web/."],
  [`- Use npm,\n  ${A}\n  except in web/.`, "Use npm, except in web/."],
  [`- Use npm, ${A}\nexcept in web/.\n\nOther.`, "Use npm, except in web/."],
  [`- ${A} Use npm.`, "Use npm."],
  [`- Use ~~yarn~~ npm. ${A}`, "Use ~~yarn~~ npm."],
  [`<!-- - Pin Node. ${B} -->\n- Use npm. ${A}`, "Use npm."],
  [`<!-- - Pin Node. ${B}\n- Use npm. ${A}`, "Use npm."],
  [`- Start comments with <!-- in HTML.\n- Use npm. ${A}`, "Use npm."],
  [`\`\`\`\n<!--\n\`\`\`\n- Use \`<!--\` and \`~~\`. ${A}\n\n\`\`\`\na --> b\n\`\`\``, "Use `<!--` and `~~`."],
  [`- About ~~ 5.\n- Use npm. ${A}\n- ~~Old.~~`, "Use npm."],
  [`<rules>\n- Use npm. ${A}\n</rules>`, "Use npm."],
])("reads %j as %j", (text, words) => {
  expect(findRule(`# Rules\n\n${text}\n`, "a")?.text).toBe(words);
});

describe("an applied rule", () => {
  const edited = async (change: (line: string) => string) => {
    const made = await withRule();
    const tagged = made.repo.read("AGENTS.md");
    made.repo.commit({ "AGENTS.md": tagged.replace(/^- .*/m, change) });
    return { ...made, tagged };
  };
  const untag = (line: string) => line.replace(/ <!--.*/, "");

  it.each<[string, (line: string) => string]>([
    ["commented out", (line) => `<!-- ${line} -->`],
    ["commented out without its tag", (line) => `<!--\n${untag(line)}\n-->`],
    ["fenced", (line) => `\`\`\`\n${line}\n\`\`\``],
    ["struck through", (line) => line.replace(/- (.*) </, "- ~~$1~~ <")],
    ["reversed without its tag", () => "- Never run the linter before pushing a branch."],
  ])("that is %s counts as removed by hand, until it is restored", async (_, change) => {
    const { repo, dir, id, tagged } = await edited(change);
    expect(await showAmendment({ dir, id })).toMatchObject({ status: "rolled_back" });
    expect(repo.status()).toBe("");
    await retro({ dir });
    expect(repo.readJson(STATE_FILE).rollbacks).toMatchObject([{ amendmentId: id, reason: "Removed by hand." }]);
    repo.commit({ "AGENTS.md": tagged });
    await retro({ dir });
    expect(repo.readJson(STATE_FILE)).toMatchObject({ history: [{ status: "approved" }], rollbacks: [] });
  });

  it.each<[string, (line: string) => string]>([
    ["Never lint.", (line) => line.replace(/- .* </, "- Never lint. <")],
    ["Run the linter before pushing a release branch.", () => "- Run the linter before pushing a release branch."],
  ])("is listed as %j with no retro between, and the bank holds none of its words", async (proposedText, change) => {
    const { repo, dir, id } = await edited(change);
    expect((await listAmendments({ dir })).history).toMatchObject([{ status: "approved", proposedText }]);
    const bank = repo.read(".playbook-refine/bank.md");
    expect(bank).toContain(`added rule ${id} in AGENTS.md`);
    expect(bank).not.toMatch(/lint/i);
  });

  it("is rolled back with its wrapped lines", async () => {
    const { repo, dir, id } = await edited((line) => `${line} But not\n  on a draft.`);
    expect((await showAmendment({ dir, id })).proposedText).toMatch(/branch\. But not on a draft\.$/);
    await rollbackAmendment({ dir, id, reason: "No" });
    expect(repo.read("AGENTS.md")).toBe(PLAYBOOK);
  });
});
