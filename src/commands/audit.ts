import { undismissed } from "../amendments/repairs.js";
import { findStale } from "../audit/audit.js";
import { listed } from "../audit/identity.js";
import { RunError } from "../domain/errors.js";
import type { ListedFinding } from "../domain/finding.js";
import { inspectCheckout } from "../git/run.js";
import { loadAudited } from "../workspace/audited.js";
import type { Options } from "../workspace/options.js";
import { inCheckout, stateIfReadable } from "../workspace/session.js";

export interface AuditResult {
  /** But for those that were dismissed. */
  findings: ListedFinding[];
  /** The instruction files that were read. */
  files: string[];
  warnings: string[];
}

/** What the playbooks name that is no longer there. It reads the checkout and its history, and writes nothing. */
export function audit(options: Options = {}): Promise<AuditResult> {
  return inCheckout(options, async (session) => {
    const checkout = await inspectCheckout(session);
    if ("problem" in checkout)
      throw new RunError(`An audit needs git history, which cannot be read: ${checkout.problem}`);
    if (checkout.shallow) {
      const fix = 'Set "fetch-depth: 0" on actions/checkout, or run "git fetch --unshallow"';
      throw new RunError(`This is a shallow clone, so an audit cannot see what was removed. ${fix}.`);
    }
    const audited = await loadAudited(session, session.worktree);
    const { files } = audited;
    const all = listed(checkout.head === undefined ? [] : await findStale(session, files), audited);
    const state = all.length ? await stateIfReadable(session) : undefined;
    const findings = state ? undismissed(all, state) : all;
    return { findings, files: [...files.keys()], warnings: session.logger.warnings };
  });
}
