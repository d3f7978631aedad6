import { expect, it } from "vitest";
import { openBundle } from "./support.js";

// Reflections in the files, and with history. Where the corpus counts otherwise, a comment says why.
const BUNDLES = [
  ["ada", 10, 178],
  ["jules-isidori", 79, 124], // 81 headings; two are copies
  ["jules-optimax", 62, 89], // 63; one copy
  ["jules-case-variants", 30, 30],
  ["jules-literal-newline", 35, 35], // 36; one copy
  ["ralph-secure-exec", 113, 482], // about 450 distinct headings, which different stories reuse
  ["ralph-archives", 23, 23],
  ["learnings-standard", 6, 6],
  ["lessons-bullets", 12, 12],
  ["lessons-table-napkin", 53, 53],
  ["squad-crlf", 43, 43], // 59; the rest are status reports
  ["instr-cursor-mdc", 72, 72], // 59 open with a bold priority; the rest with a heading or a topic
  ["instr-crlf", 0, 0],
  ["instr-symlink-setext", 0, 0],
] as const;

it.each(BUNDLES)("%s has %d reflections in its files, and %d with history", async (name, standing, all) => {
  const { cli } = openBundle(name);
  const counts = [
    (await cli("reflections", "--no-history")).reflections.length,
    (await cli("reflections")).reflections.length,
  ];
  expect(counts).toEqual([standing, all]);
});

it.each(BUNDLES.map(([name]) => name))("approving a rule in %s only adds lines", async (name) => {
  const { repo, cli } = openBundle(name, {});
  // So that every bundle's playbook gets a rule, whatever its own log holds.
  for (let count = 0; count < 4; count++)
    await cli("reflect", "--role", "agent", "--improve", "Water the office fern on Mondays.");
  const { proposed } = await cli("retro");
  expect(proposed.length).toBeGreaterThan(0);
  for (const { id } of proposed) await cli("amendments", "approve", id);
  for (const { id, targetFile } of proposed) {
    expect(repo.read(targetFile)).toContain(id);
    expect(repo.git("diff", "--numstat", "--", targetFile)).toMatch(/^(\d+\t0\t.*)?$/);
  }
});
