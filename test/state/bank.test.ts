import { expect, it } from "vitest";
import { bankSection, withBankSection } from "../../src/state/bank.js";
import { EMPTY_STATE } from "../../src/state/file.js";

const SECTION = bankSection(EMPTY_STATE, new Set());

it.each(["", "# Bank\r\n\r\nNotes", "# Bank\n\n```\n## Playbook Evolution\n```\n", "# Bank\n\n```\nnever closed\n"])(
  "adds its section to %j once",
  (bank) => {
    const once = withBankSection(bank, SECTION);
    expect(once).toContain("Proposed: 0");
    expect(withBankSection(once, SECTION)).toBe(once);
  },
);

it("replaces only its own section, and keeps notes that were added after it", () => {
  const updated = withBankSection("# Bank\n\n## 📝 Playbook Evolution\n\n### Old\n\nold\n\n## Team\n\nmine\n", SECTION);
  expect(updated).toBe(`# Bank\n\n${SECTION.join("\n")}\n\n## Team\n\nmine\n`);
  expect(withBankSection(`${SECTION.join("\n")}\n\nA note.\n`, SECTION)).toContain("A note.");
});
