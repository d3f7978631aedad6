import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds `action.yml`, whether this code runs from `src/` or from the bundle. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync([folder, "action.yml"].join("/")) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

export const readPackageBytes = (path: string): Buffer => readFileSync(join(packageRoot(), path));

export const readPackageFile = (path: string): string => readPackageBytes(path).toString();

/** The code of the module whose `import.meta.url` this is. */
export const readModule = (url: string): Buffer => readFileSync(fileURLToPath(url));
