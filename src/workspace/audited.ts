import { loadPlaybooks, type Playbooks } from "../playbooks/library.js";
import { isTaskFile } from "../playbooks/names.js";
import type { FileTree } from "../domain/files.js";
import { otherProjects } from "./moved-rules.js";
import type { Session } from "./session.js";

/** A file that is not checked out costs a request. */
const MOST_TASK_FILES = 200;

/** Every instruction file that we know: the playbooks, and the skills, commands and agents' own files. */
export function loadAudited(
  { settings, isLog }: Pick<Session, "settings" | "isLog">,
  tree: FileTree,
): Promise<Playbooks> {
  const targets = [...tree.paths].filter(isTaskFile).slice(0, MOST_TASK_FILES);
  return loadPlaybooks(tree, { settings, isLog, targets, otherProjects: otherProjects(tree.paths) });
}
