import { approveAmendment, retro } from "../../src/index.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo, type Files } from "../support/repo.js";

export const PLAYBOOK = "# Agents\n\nKeep commits small.\n";
export const CHANGELOG = ".playbook-refine/CHANGELOG.md";
export const NOTE = { role: "dev", lesson: "Store money as whole cents." };
export const FEEDBACK = {
  feature_name: "checkout",
  stage: "DESIGN",
  feedback: [{ source: "architect", critique: "The schema has no index on orders.", severity: "blocking" }],
};
export const TASK = {
  taskId: "t1",
  query: "Research the weather",
  success: true,
  durationMs: 3000,
  agents: [{ id: "researcher", success: true, durationMs: 3000 }],
};

/** A repository with one proposal, committed. */
export async function withProposal(files: Files = {}) {
  const repo = createRepo({ "AGENTS.md": PLAYBOOK, [LOG_FILE]: lintLog(), "src/index.js": "", ...files });
  const [{ id }] = (await retro({ dir: repo.dir })).proposed;
  repo.commit();
  return { repo, dir: repo.dir, id };
}

/** A repository with one rule in force, committed. */
export async function withRule(files: Files = {}) {
  const made = await withProposal(files);
  const rule = await approveAmendment({ dir: made.dir, id: made.id, by: "ann", now: new Date("2026-01-02") });
  made.repo.commit();
  return { ...made, rule };
}
