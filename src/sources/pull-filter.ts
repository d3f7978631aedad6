import { BRANCH_PREFIX } from "../domain/paths.js";
import type { Settings } from "../settings/schema.js";
import { matcher } from "./logs/places.js";
import { plainLogin } from "./reviews/thread.js";

/** Tells whether a pull request is learned from. Our own never are. */
export function pullFilter({
  authors,
  branches,
}: Settings["pullRequests"]): (author: string, branch: string) => boolean {
  const [logins, globs] = [authors.map(plainLogin), branches.map(matcher)];
  const takesAll = !logins.length && !globs.length;
  return (author, branch) =>
    !branch.startsWith(BRANCH_PREFIX) &&
    (takesAll || logins.includes(plainLogin(author)) || globs.some((glob) => glob.match(branch)));
}
