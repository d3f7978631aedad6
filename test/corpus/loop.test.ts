import { expect, it } from "vitest";
import { openBundle } from "./support.js";

it("runs the loop on a real team's history", async () => {
  const { repo, cli } = openBundle("ada");
  await cli("retro", "--dry-run");
  expect(repo.status()).toBe("");

  const { proposed, skipped } = await cli("retro");
  expect(proposed.length).toBeGreaterThanOrEqual(1);
  expect(proposed.length).toBeLessThanOrEqual(5);
  for (const { proposedText } of proposed) expect(proposedText).not.toMatch(/\b[CL]\d{2,}\b|#\d|\bI\b/);

  await cli("amendments", "approve", proposed[0].id);
  expect(repo.git("diff", "--numstat", "--", proposed[0].targetFile)).toMatch(/^[1-9]\t0\t/);
  const watched = skipped.find(({ reason }) => reason === "low-confidence");
  await cli("amendments", "propose", watched.patternId);
  const asked = (await cli("amendments", "list")).pending.at(-1);
  expect(asked.supportingEvidence.pattern.id).toBe(watched.patternId);
  await cli("amendments", "reject", asked.id, "--reason", "Not for us");

  const later = [...(await cli("retro")).proposed, ...(await cli("retro")).proposed];
  const patterns = [...proposed, asked, ...later].map(({ supportingEvidence }) => supportingEvidence.pattern.id);
  expect(new Set(patterns).size).toBe(patterns.length);
});
