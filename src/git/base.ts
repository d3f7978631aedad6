import { InputError, RunError } from "../domain/errors.js";
import { truncate } from "../text/format.js";
import { git, inspectCheckout, type Repo } from "./run.js";

/** The remote's come first, so that commits which are not pushed yet count as part of the change. */
const DEFAULT_BRANCHES = [
  "refs/remotes/origin/HEAD",
  "refs/remotes/origin/main",
  "refs/remotes/origin/master",
  "refs/heads/main",
  "refs/heads/master",
];

const DEEPEN = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow"';
/** A shallow clone follows only one branch, however deep it is made. */
const FETCH_BRANCH =
  'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow origin BRANCH:refs/remotes/origin/BRANCH" and pass --base origin/BRANCH';

interface Tip {
  name: string;
  commit: string;
}

/**
 * The commit at which the working tree's change starts: its merge base with `ref`, or else with the default branch.
 * Against the tip, all that the branch has added since would look as if this change had removed it.
 * Undefined before the first commit.
 */
export async function baseOfChange(repo: Repo, ref?: string): Promise<string | undefined> {
  const checkout = await inspectCheckout(repo);
  if ("problem" in checkout) throw new RunError(`A check needs git history, which cannot be read: ${checkout.problem}`);
  const { head, shallow } = checkout;
  if (head === undefined && ref === undefined) return undefined;
  const tip = ref === undefined ? await defaultTip(repo, shallow) : await namedTip(repo, ref, shallow);
  // During a merge, the working tree already holds what the other side did.
  const merging = await mergingWith(repo);
  const base = await commitFrom(repo, ["merge-base", tip.commit, "HEAD", ...(merging ? [merging] : [])]);
  if (base !== undefined) return base;
  if (shallow) throw new RunError(`This shallow clone lacks the commit at which HEAD left ${tip.name}. ${DEEPEN}.`);
  throw new InputError(`HEAD shares no history with ${tip.name}. Pass --base with the branch that it started from.`);
}

/** The newest commit of the default branch: the checkout's own if it is on that branch, or if there is none. */
export async function defaultLine(repo: Repo): Promise<string> {
  const format = "--format=%(refname) %(objectname) %(symref)";
  const listed = (await git(repo, ["for-each-ref", format, ...DEFAULT_BRANCHES])).toString().split("\n");
  const refs = new Map(listed.map((line) => [line.split(" ", 1).join(), line.split(" ")]));
  const [name = "", commit, target] = DEFAULT_BRANCHES.map((branch) => refs.get(branch)).find(Boolean) ?? [];
  const current = (await git(repo, ["branch", "--show-current"])).toString().trim();
  const isOnIt = current !== "" && (target || name).replace(/^refs\/(?:heads|remotes\/origin)\//, "") === current;
  return isOnIt || commit === undefined ? "HEAD" : commit;
}

/** The first comes first. A shallow clone's oldest commit has none. */
export const parentsOfHead = async (repo: Repo): Promise<string[]> =>
  (await git(repo, ["rev-parse", "HEAD^@"])).toString().split("\n").filter(Boolean);

/** The other side of a merge that is not committed yet. */
export const mergingWith = (repo: Repo): Promise<string | undefined> => commitNamed(repo, "MERGE_HEAD");

async function defaultTip(repo: Repo, shallow: boolean): Promise<Tip> {
  for (const branch of DEFAULT_BRANCHES) {
    const commit = await commitNamed(repo, branch);
    if (commit !== undefined) return { name: branch.replace(/^refs\/\w+\//, ""), commit };
  }
  if (shallow) throw new RunError(`This shallow clone lacks the default branch. ${FETCH_BRANCH}.`);
  throw new InputError(
    "There is no default branch to compare with: no origin/HEAD, main or master. Name one with --base, or pass --base HEAD for what is not committed yet.",
  );
}

async function namedTip(repo: Repo, ref: string, shallow: boolean): Promise<Tip> {
  const name = truncate(ref, 100);
  const commit = await commitNamed(repo, ref);
  if (commit !== undefined) return { name, commit };
  const unknown = `The base ${JSON.stringify(name)} is no branch, tag or commit`;
  if (await commitNamed(repo, `refs/remotes/origin/${ref}`))
    throw new InputError(`${unknown} here. Pass --base origin/${name}.`);
  if (shallow) throw new RunError(`${unknown} in this shallow clone. ${FETCH_BRANCH}.`);
  throw new InputError(`${unknown} here. Check its spelling, or fetch it first.`);
}

const commitNamed = (repo: Repo, ref: string) =>
  commitFrom(repo, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);

/** The one commit that git answers with, if it does. */
async function commitFrom(repo: Repo, args: string[]): Promise<string | undefined> {
  const answer = (await git(repo, args).catch(() => "")).toString().trim();
  return /^[\da-f]+$/.test(answer) ? answer : undefined;
}
