import { posix } from "node:path";
import { unique } from "../domain/collections.js";
import { insideRepository, isPlaybookPath } from "../domain/paths.js";

/** What `target` means in the file `path`. */
export const beside = (path: string, target: string): string | undefined =>
  posix.isAbsolute(target) ? undefined : insideRepository(posix.join(posix.dirname(path), target));

/** The other documents of the repository that a text in `path` names: from its own folder, or else from the root. */
export function documentsNamed(text: string, path: string, paths: ReadonlySet<string>): string[] {
  const named = (text.match(/[\w./-]+/g) ?? []).flatMap((word) => {
    const name = word.replace(/(?<!\.)\.{1,3}$/, "");
    return [beside(path, name), insideRepository(name.replace(/^\//, ""))].find((each) => paths.has(each ?? "")) ?? [];
  });
  return unique(named).filter((each) => each !== path && isPlaybookPath(each));
}
