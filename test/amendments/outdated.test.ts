import { describe, expect, it } from "vitest";
import { approveAmendment, audit, listAmendments, retro } from "../../src/index.js";
import { createRepo } from "../support/repo.js";

const CODE = "export const total = (items) => items.length;\n";
async function statusesIn(dir: string) {
  const { pending, history } = await listAmendments({ dir });
  return [...pending, ...history].map(({ status }) => status);
}

describe("a pending repair", () => {
  async function proposed() {
    const repo = createRepo({ "AGENTS.md": "- Start in `src/old.ts`.\n", "src/old.ts": CODE });
    repo.commit({ "src/old.ts": null, "src/new.ts": CODE });
    const [{ id }] = (await retro({ dir: repo.dir })).proposed;
    return { repo, id, dir: repo.dir };
  }

  it("stays while it is right", async () => {
    const { dir, id } = await proposed();
    expect((await retro({ dir })).pending).toMatchObject([{ id }]);
  });

  it("cannot be approved once the old name is back, and a retro withdraws it", async () => {
    const { repo, dir, id } = await proposed();
    repo.commit({ "src/new.ts": null, "src/old.ts": CODE });
    await expect(approveAmendment({ dir, id, by: "ann" })).rejects.toThrow(/superseded.*no longer finds/s);
    expect(repo.read("AGENTS.md")).toBe("- Start in `src/old.ts`.\n");
    await retro({ dir });
    expect(await statusesIn(dir)).toEqual(["superseded"]);
  });

  it("gives way to another when the file moves again", async () => {
    const { repo, dir } = await proposed();
    repo.commit({ "src/new.ts": null, "lib/cart.ts": CODE });
    expect((await retro({ dir })).decided).toMatchObject([{ status: "superseded" }]);
    const { pending } = await retro({ dir });
    expect(pending).toMatchObject([{ proposedText: "Replace `src/old.ts` with `lib/cart.ts`." }]);
  });
});

describe("a pending rule", () => {
  const RULE = "Always run the catalogue sync before deploying.";
  const logOf = (...entries: string[]) => entries.map((each, at) => `## 2030-01-0${at + 1}\n\n${each}\n`).join("\n");
  const plain = `- ${RULE}`;

  it.each([
    ["made private", `- <private>${RULE}</private>`, "superseded"],
    ["struck through", `- ~~${RULE}~~`, "superseded"],
    ["commented out", `<!-- - ${RULE} -->`, "superseded"],
    ["rotated out", "", "pending"],
  ])("whose entries were all %s", async (_, entry, status) => {
    const repo = createRepo({ "AGENTS.md": "# Agents\n", "LESSONS.md": logOf(plain, plain, plain) });
    await retro({ dir: repo.dir });
    repo.commit({ "LESSONS.md": logOf(entry, entry, entry) });
    await retro({ dir: repo.dir });
    expect(await statusesIn(repo.dir)).toEqual([status]);
  });

  it("stays when only the copies of its entry are deleted", async () => {
    const repo = createRepo({ "AGENTS.md": "# Agents\n", "LESSONS.md": logOf(plain, plain, plain) });
    await retro({ dir: repo.dir });
    repo.commit({ "LESSONS.md": logOf(plain) });
    await retro({ dir: repo.dir });
    expect(await statusesIn(repo.dir)).toEqual(["pending"]);
  });

  it("owes nothing to a rule file that git ignores, whose words stay out of the retro", async () => {
    const repo = createRepo({
      ...{ "AGENTS.md": "# Agents\n", "src/old.ts": CODE },
      ".cursor/rules/mine.mdc": `---\nalwaysApply: true\n---\n- ${RULE}\n- For Initech, see \`src/old.ts\`.\n`,
      "LESSONS.md": logOf(plain, plain, plain),
    });
    repo.git("rm", "--cached", "-r", ".cursor");
    repo.commit({ ".gitignore": ".cursor/\n", "src/old.ts": null, "src/new.ts": CODE });
    const result = await retro({ dir: repo.dir });
    expect(result.proposed).toMatchObject([{ proposedText: RULE, targetFile: "AGENTS.md" }]);
    expect(JSON.stringify(result)).not.toContain("Initech");
    expect((await audit({ dir: repo.dir })).findings).toMatchObject([{ file: ".cursor/rules/mine.mdc" }]);
  });
});
