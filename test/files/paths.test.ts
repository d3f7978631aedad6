import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { approveAmendment, reflect, reflections, retro } from "../../src/index.js";
import { lintLog, LOG_FILE, STATE_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

it.each([
  "../outside.md",
  ".github/workflows/x.md",
  ".GitHub/Workflows/x.md",
  ".git/hooks/x.md",
  "package.json",
  "away/x.md",
  "flows/x.md",
  "link.md",
])("refuses edited state that points at %s", async (targetFile) => {
  const outside = tempDir();
  const pending = [{ id: "a", status: "pending", targetFile, section: "Checklist", proposedText: "Lint first." }];
  const links = {
    away: { symlink: outside },
    flows: { symlink: ".github/workflows" },
    "link.md": { symlink: join(outside, "x.md") },
  };
  const repo = createRepo({ [STATE_FILE]: JSON.stringify({ pending }), ".github/workflows/ci.yml": "", ...links });
  await expect(approveAmendment({ dir: repo.dir, id: "a" })).rejects.toThrow(/no playbook inside the repository/);
  expect([repo.status(), readdirSync(outside)]).toEqual(["", []]);
});

it("neither reads nor writes through a link that leaves the repository", async () => {
  const outside = tempDir();
  writeFileSync(join(outside, "LESSONS.md"), "- A private lesson.\n");
  const linked = { symlink: join(outside, "LESSONS.md") };
  const repo = createRepo({ "LESSONS.md": linked, ".playbook-refine": { symlink: outside } });
  expect((await reflections({ dir: repo.dir })).reflections).toEqual([]);
  await expect(reflect({ dir: repo.dir, role: "dev", lesson: "Lint first." })).rejects.toThrow(/Refusing to write/);

  const other = createRepo({ [LOG_FILE]: lintLog(), ".playbook-refine/bank.md": linked });
  await expect(retro({ dir: other.dir })).rejects.toThrow(/symbolic link/);
  expect([readdirSync(outside), readFileSync(linked.symlink, "utf8")]).toEqual([
    ["LESSONS.md"],
    "- A private lesson.\n",
  ]);
});
