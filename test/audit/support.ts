import { audit } from "../../src/index.js";
import { createRepo, type Files, type Repo } from "../support/repo.js";

/** Text that git can follow through a rename, and that is like no other. */
export const body = (topic: string) => Array.from({ length: 12 }, (_, at) => `${topic} ${at} ${topic}\n`).join("");

/** Each finding as `ref`, `ref -> new name`, or `ref ~> new name` where the name alone does not mend the line. */
export async function staleIn({ dir }: Repo): Promise<string[]> {
  const { findings } = await audit({ dir });
  return findings.map(({ ref, now, isRepairable }) => (now ? `${ref} ${isRepairable ? "->" : "~>"} ${now}` : ref));
}

/** A repository that has `files` and says `playbook`, and then goes through `changes`, a commit each. */
export function lived(playbook: string, files: Files, ...changes: Files[]): Repo {
  const repo = createRepo({ "AGENTS.md": `# Guide\n\n${playbook}\n`, ...files });
  for (const change of changes) repo.commit(change);
  return repo;
}
