import { languageOf } from "../project/tools.js";

/** The folders that builds copy into a product as they are. */
const PAYLOAD = /^(?:.*\/)?(?:assets|resources|static|public)\//i;

/**
 * Whether an instruction file is one that the product hands to its users, and so tells of their repositories. Where
 * such a folder holds code, as a web application's `assets/` does, the file is for those who work on that.
 */
export function isShipped(path: string, paths: ReadonlySet<string>): boolean {
  const [folder] = PAYLOAD.exec(path) ?? [];
  return folder !== undefined && ![...paths].some((each) => each.startsWith(folder) && languageOf(each));
}
