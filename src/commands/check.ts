import { findMadeStale } from "../audit/audit.js";
import { uniqueBy } from "../domain/collections.js";
import type { Violation } from "../domain/finding.js";
import { baseOfChange } from "../git/base.js";
import { staleRule } from "../render/audit.js";
import { loadAudited } from "../workspace/audited.js";
import type { Options } from "../workspace/options.js";
import { inCheckout, type Session } from "../workspace/session.js";

export interface CheckOptions extends Options {
  /** The branch, tag or commit that the change started from. By default, the default branch. */
  base?: string;
}

export interface CheckResult {
  violations: Violation[];
  /** The commit that the working tree was compared with. There is none before the first commit. */
  base?: string;
  warnings: string[];
}

/** What the working tree, with its untracked files, breaks since it left the base. It writes nothing. */
export function check(options: CheckOptions = {}): Promise<CheckResult> {
  return inCheckout(options, async (session) => {
    const base = await baseOfChange(session, options.base);
    const violations = base === undefined ? [] : await staleReferences(session, base);
    return { violations, base, warnings: session.logger.warnings };
  });
}

async function staleReferences(session: Session, base: string): Promise<Violation[]> {
  const { files } = await loadAudited(session, session.worktree);
  const stale = await findMadeStale(session, files, base);
  return uniqueBy(stale, ({ file, line, ref }) => `${file}:${line}:${ref}`).map(({ file, line, ref }) => ({
    check: "stale-reference",
    rule: staleRule(ref),
    file,
    line,
  }));
}
