import { type Merged, type Texts, whatWasMerged } from "../../amendments/merged.js";
import type { Work } from "../../amendments/work.js";
import type { Amendment } from "../../domain/amendment.js";
import { unique } from "../../domain/collections.js";
import { isPlaybookPath } from "../../domain/paths.js";
import { pathsChanged, readFiles } from "../../github/branches.js";
import { httpStatusOf } from "../../github/errors.js";
import { mergedRange } from "../../github/pulls.js";
import { NOT_IN_FORCE } from "../../playbooks/names.js";
import { decode } from "../../text/encoding.js";
import type { Remote } from "./remote.js";

/** Each may cost two requests. */
const MOST_FILES = 20;

/** What an amendment's PR merged. Where GitHub no longer has its commits, today's playbooks must tell. */
export async function readMerge(remote: Remote, number: number, amendment: Amendment, work: Work): Promise<Merged> {
  const { state, playbooks } = work;
  try {
    const { from, to } = await mergedRange(remote.github, number);
    const changed = (await pathsChanged(remote.github, from, to)).filter(
      (path) => isPlaybookPath(path) && !playbooks.isLog(path) && !NOT_IN_FORCE.test(path),
    );
    const paths = unique([amendment.targetFile, ...changed])
      .filter((path) => !playbooks.generated.get(path)?.source || path === amendment.targetFile)
      .slice(0, MOST_FILES);
    return whatWasMerged(amendment, state, await textsAt(remote, from, paths), await textsAt(remote, to, paths));
  } catch (error) {
    if (![404, 422].includes(httpStatusOf(error) ?? 0)) throw error;
    return whatWasMerged(
      amendment,
      state,
      new Map(),
      new Map([...playbooks.files, ...playbooks.data].map(([path, { text }]) => [path, text])),
    );
  }
}

async function textsAt({ github, checkout }: Remote, commit: string, paths: readonly string[]): Promise<Texts> {
  const { files } = await readFiles(github, commit, checkout);
  const texts = new Map<string, string>();
  for (const path of paths) texts.set(path, decode((await files.read(path)) ?? Buffer.alloc(0)).text);
  return texts;
}
