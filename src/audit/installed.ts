import type { FileTree } from "../domain/files.js";
import { isTaskFile } from "../playbooks/names.js";
import { tableIn, tableOf } from "../project/commands.js";

/** Tells the skills that were installed from elsewhere. They speak of any project, and an update undoes a repair. */
export async function installedSkills(tree: FileTree): Promise<(file: string) => boolean> {
  const lock = tree.paths.has("skills-lock.json") ? await tree.read("skills-lock.json") : undefined;
  const skills = Object.entries(tableOf(tableIn(lock?.toString() ?? "", JSON.parse).skills));
  const names = skills.filter(([, skill]) => tableOf(skill).sourceType !== "local").map(([name]) => name);
  return (file) => isTaskFile(file) && names.some((name) => file.includes(`/skills/${name}/`));
}
