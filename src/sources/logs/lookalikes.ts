import { posix } from "node:path";
import { groupBy } from "../../domain/collections.js";
import type { Lookalike } from "../../domain/results.js";
import type { Revision } from "../../evidence/entry.js";
import type { Worktree } from "../../git/worktree.js";
import type { Settings } from "../../settings/schema.js";
import { logFinder, NOT_THIS_PROJECT } from "./discovery.js";
import { logParser } from "./parse.js";

/** Files that look like a log, and are not read. */
/** However large the repository, no more than this is opened or shown. */
const MOST = { files: 200, filesOfFolder: 5, bytes: 256 * 1024, shown: 10 };

const anyWord = (words: string) => new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, "i");
/** Names that say that something was learned. */
const HINDSIGHT = anyWord("learnings|learn(?:ed|t)|mistakes|gotchas|pitfalls|retros?|retrospectives?|post-?mortems?");
/** Names that logs share with courses, products and plans. */
const RECORD = anyWord("lessons|reflections?|memory|memories|journal|diary|progress|notes|insights|incidents");
const READABLE = /\.(?:md|txt|jsonl?|ya?ml)$/i;
/** What is kept there tells an agent how to write a log. */
const PROMPTS = /(?:^|\/)(?:skills|commands|prompts|workflows|ISSUE_TEMPLATE)\//i;
const FOR_AGENTS = /(?:^|\/)(?:\.[^/]+|memory-bank)\//;
const FOR_READERS =
  /(?:^|\/)(?:docs?|documentation|guides?|content|(?:web)?site|blog|_?posts|courses?|lessons|tutorials?)\//i;

interface Candidate {
  path: string;
  /** Its own path, or all of its kind in a folder that is named like a log. */
  glob: string;
  saysHindsight: boolean;
}

function candidateAt(path: string): Candidate | undefined {
  if (!READABLE.test(path)) return undefined;
  const { dir, name, ext } = posix.parse(path);
  const folder = posix.basename(dir);
  // A course has a "lessons" folder too.
  const byFolder = HINDSIGHT.test(folder) || (RECORD.test(folder) && (folder !== "lessons" || FOR_AGENTS.test(path)));
  if (!byFolder && !HINDSIGHT.test(name) && !RECORD.test(name)) return undefined;
  if (NOT_THIS_PROJECT.test(path) || PROMPTS.test(path) || /^(?:readme|index|template)$/i.test(name)) return undefined;
  const literal = (text: string) => text.replace(/[*[\]{}()!\\]/g, "?");
  return {
    path,
    glob: byFolder ? `${literal(dir)}/*${ext}` : literal(path),
    saysHindsight: HINDSIGHT.test(name) || HINDSIGHT.test(folder),
  };
}

/** A name is not enough. A manual has problems and fixes too, but no dates; a diary has dates, but no fixes. */
function looksLikeLog({ path, saysHindsight }: Candidate, entries: readonly Revision[]): boolean {
  const isDated = entries.some(({ day, stamp }) => day !== undefined || stamp !== undefined);
  const corrects = entries.some(({ statements }) =>
    statements.some(({ kind, advice }) => kind === "improve" || advice),
  );
  if (FOR_AGENTS.test(path)) return entries.length > 0 && (saysHindsight || corrects || /lessons/i.test(path));
  if (isDated) return saysHindsight || corrects;
  return saysHindsight && !FOR_READERS.test(path) && entries.length > 1;
}

/** Reads likely files as `sources` would. `isKnown` tells the logs that are read, and the playbooks. */
export async function findLookalikes(
  worktree: Worktree,
  settings: Settings,
  isKnown: (path: string) => boolean,
): Promise<Lookalike[]> {
  const candidates = [...worktree.paths]
    .flatMap((path) => candidateAt(path) ?? [])
    .filter(({ path }) => !worktree.links.has(path) && !worktree.absent.has(path) && !isKnown(path))
    .filter(({ path }) => !worktree.ignored.has(path));
  const depthOf = (glob: string) => glob.split("/").length;
  const groups = [...groupBy(candidates, ({ glob }) => glob)].sort(([a], [b]) => depthOf(a) - depthOf(b));
  const finder = logFinder({ ...settings, sources: [{ path: "**" }] });
  const parse = logParser(settings.limits);
  const found: Lookalike[] = [];
  let opened = 0;
  for (const [glob, members] of groups) {
    if (opened >= MOST.files || found.length >= MOST.shown) break;
    for (const candidate of members.slice(0, MOST.filesOfFolder)) {
      const log = finder.logAt(candidate.path);
      if (!log || worktree.sizeOf(log.path) > MOST.bytes) continue;
      opened++;
      // A file that nobody asked us to read is no reason to fail.
      const entries = await worktree
        .read(log.path)
        .then((content) => (content ? parse(log, content).revisions : []))
        .catch(() => []);
      if (!looksLikeLog(candidate, entries)) continue;
      found.push({ path: glob, files: members.length });
      break;
    }
  }
  return found;
}
