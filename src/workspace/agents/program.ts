import { join } from "node:path";
import type { FileChange } from "../../domain/files.js";
import type { AgentSetup } from "../../domain/results.js";
import { filesAt, readInside, realPath, statOf } from "../../files/inside.js";
import { packageRoot, readPackageBytes } from "../../files/package.js";

/** Node looks here first for what the launcher imports, and linters and searches pass over a folder of this name. */
const MODULES = ".playbook-refine/node_modules";
const COPY = `${MODULES}/playbook-refine`;
const DEPENDENCY = "node_modules/playbook-refine";
const NEEDED = ["package.json", "action.yml", "dist", "templates"];

/**
 * What puts this program where the launcher finds it. It may be running from npx's cache, which is emptied at any
 * time, and a path to anywhere else would hold on this machine alone.
 */
export async function programCopy(dir: string): Promise<{ program: AgentSetup["program"]; changes: FileChange[] }> {
  const source = packageRoot();
  if (realPath(join(dir, DEPENDENCY)) === realPath(source) && !statOf(join(dir, COPY)))
    return { program: { path: DEPENDENCY, status: "dependency" }, changes: [] };

  const names = NEEDED.flatMap((name) => filesAt(source, name)).filter((name) => !name.startsWith("dist/types/"));
  const wanted = [
    { path: `${MODULES}/.gitignore`, content: Buffer.from("*\n") },
    ...names.map((name) => ({ path: `${COPY}/${name}`, content: readPackageBytes(name) })),
  ];
  const changes: FileChange[] = [];
  for (const file of wanted) if (!(await readInside(dir, file.path))?.equals(file.content)) changes.push(file);
  const leftOver = filesAt(join(dir, COPY), "dist").filter((name) => !names.includes(name));
  if (changes.length) changes.push(...leftOver.map((name) => ({ path: `${COPY}/${name}`, content: undefined })));
  return { program: { path: COPY, status: changes.length ? "copied" : "exists" }, changes };
}
