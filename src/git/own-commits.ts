import { memoize, unique } from "../domain/collections.js";
import { emptyTree } from "./patches.js";
import { git, type Repo } from "./run.js";

/** Where a checkout stood at some moment. */
export interface Position {
  /** Undefined before the first commit. */
  head?: string;
  /** Names the newest entry of HEAD's reflog. */
  move?: string;
}

const MOST_COMMITS = 500;
const TIPS = ["HEAD", "MERGE_HEAD", "CHERRY_PICK_HEAD"];
const LOG = ["log", "--no-show-signature", "--no-color", "--date=unix"];
/** What a rebase keeps of a commit. */
const AUTHORSHIP = "%ae %at %s";

const linesOf = async (repo: Repo, args: string[]) => (await git(repo, args)).toString().split("\n").filter(Boolean);

/** HEAD, and a commit that a conflict has held up, whose lines the working tree already holds. */
async function tipsOf(repo: Repo): Promise<string[]> {
  const tips = (...more: string[]) =>
    linesOf(repo, ["rev-list", "--no-walk=unsorted", "--ignore-missing", ...TIPS, ...more, "--"]);
  const all = await tips("REBASE_HEAD");
  // Git may leave REBASE_HEAD behind once a rebase is over, and so back on its branch.
  return all.length > 1 && (await linesOf(repo, ["branch", "--show-current"])).length ? tips() : all;
}

async function movesOf(repo: Repo, most: number) {
  const format = `--format=%H %gd%x00%gs%x00${AUTHORSHIP}`;
  const lines = await linesOf(repo, [...LOG, "--walk-reflogs", `--max-count=${most}`, format, "HEAD", "--"]);
  return lines.map((line) => {
    const [move = "", action = "", authorship] = line.split("\0");
    const [head, seconds] = [move.split(" ")[0], Number(/\{(\d+)\}$/.exec(move)?.[1])];
    return { head, move, seconds, authorship, isCommit: /^(?:commit(?! \(cherry-pick)|revert)\b/.test(action) };
  });
}

/** Now, or at a past time. A worktree that was made since then stood where it was made. */
export async function positionOf(repo: Repo, timeMs?: number): Promise<Position> {
  const [head] = await tipsOf(repo);
  if (head === undefined) return {};
  const moves = await movesOf(repo, timeMs === undefined ? 1 : MOST_COMMITS);
  if (timeMs === undefined) return { head, move: moves[0]?.move };
  const last = moves.find(({ seconds }) => seconds < Math.floor(timeMs / 1000)) ?? moves.at(-1);
  return { head: last?.head ?? head, move: last?.move };
}

/**
 * The commits that the work done in this checkout since `start` builds on: `start` itself, and whatever a pull, a
 * rebase or a switch of branches brought. A line is that work's only if it is new against them all.
 */
export async function basesSince(repo: Repo, start: Position | undefined): Promise<[string, ...string[]]> {
  const tips = await tipsOf(repo);
  const [head, ...merging] = tips;
  const first = (start ? start.head : head) ?? (await emptyTree(repo));
  const hasMoved = start !== undefined && head !== undefined && head !== first;
  const others = hasMoved ? await belowOwnCommits(repo, head, start) : [];
  return [first, ...unique([...others, ...merging]).filter((commit) => commit !== first)];
}

/** Only the reflog tells a commit that was made here from one that was fetched. */
async function belowOwnCommits(repo: Repo, head: string, start: Position): Promise<string[]> {
  const range = [`--max-count=${MOST_COMMITS}`, head, ...(start.head ? [`^${start.head}`] : []), "--"];
  const [moves, lines] = await Promise.all([
    movesOf(repo, MOST_COMMITS),
    linesOf(repo, [...LOG, `--format=%H %P%x00${AUTHORSHIP}`, ...range]),
  ]);
  const count = moves.findIndex(({ move }) => move === start.move);
  const since = count < 0 ? moves : moves.slice(0, count);
  const made = new Set(since.filter(({ isCommit }) => isCommit).map(({ authorship }) => authorship));
  const commits = new Map(
    lines.map((line) => {
      const [ids = "", authorship] = line.split("\0");
      const [sha, ...parents] = ids.trim().split(" ");
      return [sha, { parents, isMade: made.has(authorship) }];
    }),
  );
  const isOwn: (sha: string) => boolean = memoize((sha: string) => {
    const { parents = [], isMade = false } = commits.get(sha) ?? {};
    return isMade || (parents.length > 1 && parents.some(isOwn));
  });
  const reached = new Set([head]);
  for (const sha of reached) if (isOwn(sha)) for (const parent of commits.get(sha)?.parents ?? []) reached.add(parent);
  return [...reached].filter((sha) => !isOwn(sha));
}
