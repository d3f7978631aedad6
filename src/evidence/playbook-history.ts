import { unique } from "../domain/collections.js";
import type { CommitGraph } from "../git/graph.js";
import { BULLET, taggedRules } from "../playbooks/tags.js";
import type { Limits } from "../settings/schema.js";
import { plainText } from "../text/encoding.js";
import { shortHash } from "../text/hash.js";
import { essenceOf } from "../text/tokens.js";
import { digestHistory } from "./history-index.js";
import type { Past } from "./past.js";

/** When rules came into the playbooks. */
export interface PlaybookHistory {
  graph: CommitGraph;
  /** The commits that added the rule with this tag, or a line in these words, oldest first. */
  addedTag(id: string): Addition[];
  addedLine(line: string): Addition[];
}

export interface Addition {
  commit: string;
  date: string;
}

export const NO_PLAYBOOK_HISTORY: PlaybookHistory = { graph: new Map(), addedTag: () => [], addedLine: () => [] };

const keyOfTag = (id: string) => shortHash(`tag ${id}`, 10);
const keyOfLine = (line: string) => shortHash(essenceOf(line.replace(BULLET, "")), 10);

function keysIn(text: string): string[] {
  const tags = taggedRules(text).map(({ id }) => keyOfTag(id));
  return unique([...tags, ...text.split("\n").map(keyOfLine)]);
}

/** The index holds hashes of lines, and no text. */
export async function readPlaybookHistory(
  past: Past,
  paths: readonly string[],
  limits: Limits,
): Promise<PlaybookHistory> {
  const { commits } = await digestHistory<string[], string[]>(past, {
    name: JSON.stringify(["playbooks", paths.toSorted(), limits.fileBytes]),
    paths,
    limits: { ...limits, historyRevisions: Infinity },
    parse: (_, content) => (content ? keysIn(plainText(content)) : []),
    delta(before, after = []) {
      const old = new Set(before);
      return after.filter((key) => !old.has(key));
    },
  });
  const added = (key: string) =>
    commits
      .filter(({ deltas }) => deltas.some((keys) => keys.includes(key)))
      .map(({ commit, date }) => ({ commit, date }));
  return {
    graph: await past.graph(),
    addedTag: (id) => added(keyOfTag(id)),
    addedLine: (line) => added(keyOfLine(line)),
  };
}
