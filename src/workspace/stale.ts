import { objectionFromKey } from "../amendments/checks.js";
import { whyInapplicable } from "../amendments/line-edits.js";
import { type Audit, renames, unsettledLines } from "../amendments/repairs.js";
import { findStale } from "../audit/audit.js";
import { listed } from "../audit/identity.js";
import { lineAt } from "../audit/new-lines.js";
import { presentOf } from "../audit/present.js";
import type { SomeFindings } from "../audit/repairs.js";
import { askForRepair, LONGEST_LINE } from "../audit/rewording.js";
import { isPending } from "../domain/amendment.js";
import { once } from "../domain/collections.js";
import { messageOf } from "../domain/errors.js";
import type { Proposal } from "../domain/proposal.js";
import { ignoredAmong } from "../git/ignored.js";
import { inspectCheckout } from "../git/run.js";
import { type Playbooks, textOf, withFiles } from "../playbooks/library.js";
import { loadAudited } from "./audited.js";
import type { World } from "./gather.js";
import type { Session } from "./session.js";

/** Undefined where history is turned off or cannot be read. A failure costs a warning, and not the run. */
export async function auditIn(session: Session, { tree, playbooks }: World): Promise<Audit | undefined> {
  if (!session.settings.history) return undefined;
  const checkout = await inspectCheckout(session);
  // The logs' reader has named the fix for a shallow clone, and for git that does not run.
  if ("problem" in checkout) {
    if (playbooks.files.size && checkout.problem.includes("not a git repository"))
      session.logger.warn(
        'This is no git repository, so the playbooks are not audited. Run it in a clone, or set "history: false".',
      );
    return undefined;
  }
  if (checkout.shallow || checkout.head === undefined) return undefined;
  try {
    const audited = await loadAudited(session, tree);
    // What a retro finds is published, and a file that git ignores is one person's.
    const ignored = await ignoredAmong(session, [...audited.files.keys()]);
    const shared = new Map([...audited.files].filter(([path]) => !ignored.includes(path)));
    const findings = listed(await findStale(session, shared), audited);
    const named = new Set(findings.map(({ file }) => file));
    return { findings, files: new Map([...audited.files].filter(([path]) => named.has(path))) };
  } catch (error) {
    session.logger.warn(`The playbooks could not be audited: ${messageOf(error)}`);
    return undefined;
  }
}

/** What a retro proposes about the findings. The lines of those that people `asked` about are left to them. */
export async function repairsFor(
  session: Session,
  world: World,
  audit: Audit,
  asked: readonly string[],
): Promise<Proposal[]> {
  const { state, context } = world;
  const playbooks = withFiles(world.playbooks, audit.files);
  const lines = unsettledLines(audit.findings, { state, playbooks }).filter((findings) =>
    findings.every(({ id }) => !asked.includes(id)),
  );
  const proved = renames(lines, playbooks);
  const { maxPerRetro, maxPending } = session.settings;
  const free = Math.min(maxPerRetro, maxPending - state.amendments.filter(isPending).length);
  const room = free - proved.filter((each) => !objectionFromKey(each, state, context)).length;
  // A model gets a line once: what it proposed and nobody took up stays on the dashboard.
  const taken = new Set([...proved, ...state.amendments].flatMap(({ evidenceIds = [] }) => evidenceIds));
  const rest = lines.filter((findings) => findings.every(({ id }) => !taken.has(id)));
  return [...proved, ...(await modelsRepairs(session, rest, playbooks, room))];
}

/** For each retro. Answers that are kept from earlier runs do not count, so each retro gets further. */
const MOST_CALLS = 5;

async function modelsRepairs(
  session: Session,
  lines: readonly SomeFindings[],
  playbooks: Playbooks,
  room: number,
): Promise<Proposal[]> {
  const {
    logger,
    models: { chat },
  } = session;
  if (!chat) return [];
  const tools = { repo: session, chat, logger, present: once(() => presentOf(session, session.worktree, false)) };
  const proposals: Proposal[] = [];
  const lastCall = chat.usage.calls + MOST_CALLS;
  // A model of the caller's making may not count its calls.
  for (const findings of session.options.chat ? lines.slice(0, MOST_CALLS) : lines) {
    if (proposals.length >= room || chat.usage.calls >= lastCall) break;
    const [{ file, line }] = findings;
    const text = textOf(playbooks, file);
    if (lineAt(text, line).length > LONGEST_LINE) continue;
    try {
      const proposal = await askForRepair(findings, text, tools);
      if (proposal && whyInapplicable(proposal, playbooks) === undefined) proposals.push(proposal);
    } catch (error) {
      logger.warn(`A repair of ${file}:${line} could not be worked out: ${messageOf(error)}`);
      break;
    }
  }
  return proposals;
}
