import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds `action.yml`, whether this code runs from `src/` or from the bundle. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync([folder, "action.yml"].join("/")) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

export const readPackageFile = (path: string): string => readFileSync(join(packageRoot(), path), "utf8");
