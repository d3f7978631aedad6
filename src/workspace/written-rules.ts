import { isLiveRule } from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import type { Playbooks } from "../playbooks/library.js";
import { referredTo } from "../playbooks/referred.js";
import { listedCode, type WrittenRule, writtenRules } from "../playbooks/rules.js";
import { decode, type Decoded } from "../text/encoding.js";
import { loadWithMovedRules } from "./moved-rules.js";
import type { StateSession } from "./session.js";

/** What the playbooks say now. A partial clone may be unable to fetch a playbook. The logs are still worth asking. */
export async function rulesInPlaybooks(session: StateSession): Promise<WrittenRule[]> {
  const targets = session.loaded.state.amendments.filter(isLiveRule).map(({ targetFile }) => targetFile);
  try {
    return writtenRules(await loadWithMovedRules(session, session.loaded, { targets }));
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    session.logger.warn(`The playbooks were left out: ${error.message}`);
    return [];
  }
}

/** A file that is not checked out costs a request. */
const MOST_REFERRED = 40;

/** The documents that the playbooks send agents to. No rule goes there, but a chore may be written down there. */
export interface Referred {
  files: Playbooks["files"];
  lines: WrittenRule[];
}

export async function readReferred(
  tree: FileTree,
  playbooks: Playbooks,
  ignored: ReadonlySet<string>,
): Promise<Referred> {
  const files = new Map<string, Decoded>();
  const audiences = new Map(playbooks.audiences);
  for (const [path, from] of [...referredTo(playbooks)]
    .filter(([each]) => !ignored.has(each))
    .slice(0, MOST_REFERRED)) {
    const content = await tree.read(path).catch((error: unknown) => {
      if (!(error instanceof RunError)) throw error;
    });
    if (content) files.set(path, decode(content));
    audiences.set(path, audiences.get(from) ?? {});
  }
  const documents = { ...playbooks, files, audiences };
  const lines = [...writtenRules(documents), ...listedCode(documents)];
  return { files, lines: lines.map((line) => ({ ...line, isReferred: true })) };
}
