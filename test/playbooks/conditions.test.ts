import { expect, it } from "vitest";
import { addRule, removeRule } from "../../src/playbooks/edit.js";
import { writtenRules } from "../../src/playbooks/rules.js";
import { playbooksOf } from "../support/builders.js";

const RULE = { id: "amend-1-dev-001", text: "Run the linter before pushing.", section: "Best Practices" };
const rulesIn = async (text: string) => writtenRules(await playbooksOf({ "AGENTS.md": text }));
const passagesOf = async (text: string) => (await rulesIn(text)).map(({ passage }) => passage);

it.each([
  ["## Best Practices\n\n**Do:**\n\n- Keep it small.\n\n**Don't:**\n\n- Edit the bundle.\n", []],
  ["## Best Practices\n\n- Keep it small.\n\nAvoid these:\n\n- Editing the bundle.\n", []],
  ["## Best Practices\n\n**Verboten**\n- Das Bündel ändern.\n", []],
  ["## Best Practices\n\nOn the legacy server, run:\n\n```sh\nmake old\n```\n", []],
  ["## Best Practices\n\n<details><summary>Never</summary>\n\n- Edit the bundle.\n\n</details>\n", []],
  ["## Best Practices\n\nThe following are all forbidden.\n\n- Edit the bundle.\n", []],
  ["## Windows only\n\n### Best Practices\n\n- Use PowerShell.\n", []],
  ["# Never do\n\n- Edit the bundle.\n", []],
  ["## Guidelines\n\n### Best Practices\n\n- Keep it small.\n", ["Guidelines"]],
])("adds a rule to %j under no condition, and changes what no other line means", async (playbook, above) => {
  const edited = addRule(playbook, RULE);
  const rules = await rulesIn(edited);
  expect(rules.find(({ amendmentId }) => amendmentId)?.leads).toEqual([...above, RULE.section]);
  expect(rules.filter(({ amendmentId }) => !amendmentId).map(({ passage }) => passage)).toEqual(
    await passagesOf(playbook),
  );
  expect(removeRule(edited, RULE.id, RULE.section)).toBe(playbook);
});

it.each([
  "<details><summary>Never do these</summary>",
  '<details open>\n<summary class="x"><b>Never do these</b></summary>',
])("reads what stands in %j with its summary", async (opening) => {
  const playbook = `${opening}\n\n- Store uploads locally.\n\n</details>\n\n- Keep commits small.\n`;
  expect(await passagesOf(playbook)).toEqual(["Never do these: Store uploads locally.", "Keep commits small."]);
});

it("passes on a rule with what people nested under it, and gives that to no other rule when it goes", async () => {
  const nested = "  - Except on the docs branch.\n    - Ask first.\n- Sign each tag.\n  - With your own key.\n";
  const edited = addRule("## Best Practices\n\n- Never force-push.\n", RULE) + nested;
  expect(await passagesOf(edited)).toContain(`Best Practices: ${RULE.text} Except on the docs branch. Ask first.`);
  expect(removeRule(edited, RULE.id, RULE.section)).toBe(
    "## Best Practices\n\n- Never force-push.\n- Except on the docs branch.\n  - Ask first.\n- Sign each tag.\n  - With your own key.\n",
  );
});
