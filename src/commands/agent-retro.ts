import { forAgents } from "../amendments/for-agents.js";
import { handoverOf } from "../amendments/handover.js";
import type { RunResult } from "../amendments/run-result.js";
import { unapprovedIds } from "../amendments/unapproved.js";
import { type Amendment, findAmendment, type State } from "../domain/amendment.js";
import { HANDOVER_FILE, STATE_BRANCH } from "../domain/paths.js";
import { withLock, writeFiles } from "../files/write.js";
import { findBranch } from "../git/objects.js";
import { readHandover, serializeHandover } from "../state/handover.js";
import { type Options, withoutModel } from "../workspace/options.js";
import { type Answers, type OpenQuestion, relayedChat } from "../workspace/relayed-chat.js";
import { findRoot } from "../workspace/root.js";
import { inSession, load, type StateSession } from "../workspace/session.js";
import { transact, type Transaction } from "../workspace/transact.js";
import { resultOf } from "./retro.js";

/** Where a retro stands whose model is the caller. */
export type RetroStep = { result: RunResult; isHandedOver: boolean } | AskingStep;

export interface AskingStep {
  question: Pick<OpenQuestion, "id" | "prompt">;
  /** What is saved so far. Undefined while the log is being read. */
  saved?: { proposals: number; isHandedOver: boolean };
  /** Throws at once if the answer is invalid; it can then be called again. */
  answer(text: string): Promise<RetroStep>;
}

const AGENT = "the coding agent";

/**
 * Starts a retro on the checkout that stops at each question for a model. The logs are read once, so an answer still
 * means the same notes if they grow meanwhile. The playbooks and the state are read anew after each answer. Once the
 * log has been read, each answer is saved as it comes, so the rest may be abandoned.
 */
export async function startAgentRetro(options: Options, answers: Answers): Promise<RetroStep> {
  // Only the Action writes there.
  const isOnBranch = (await findBranch(await findRoot(options), STATE_BRANCH).catch(() => undefined)) !== undefined;
  let onQuestion: (open: OpenQuestion) => void;
  const chat = relayedChat(AGENT, answers, (open) => onQuestion(open));
  const local = { ...withoutModel(options), github: undefined, withoutOutsiders: true, chat, dryRun: isOnBranch };

  /** `earlier` is what the passes before this one have put into the state. */
  async function pass(session: StateSession, earlier: readonly Amendment[]): Promise<RetroStep> {
    // It will be written anew, and what it holds must not be lost.
    if (isOnBranch) await readHandover(session.loaded.tree);
    let open: OpenQuestion | undefined;
    const blocked = new Promise<undefined>((resolve) => {
      onQuestion = (question) => {
        open ??= question;
        if (question.isEssential) resolve(undefined);
      };
    });
    const takenRoles = earlier.map(({ proposedBy }) => proposedBy);
    const planning = transact(session, {
      retro: "now",
      pass: () => ({ takenRoles, isUnfinished: open !== undefined }),
    });
    const done = await Promise.race([planning, blocked]);
    const isHandedOver = isOnBranch && done !== undefined && (await handOver(session, done));
    const proposed = [...earlier, ...(done?.plan.proposed ?? [])];
    if (done && !open) return { result: told(resultOf(session, done), proposed, done.state), isHandedOver };

    const question = open as OpenQuestion;
    return {
      question,
      saved: done && { proposals: proposed.length, isHandedOver },
      answer(text) {
        question.answer(text);
        return load(session.host).then((loaded) => pass({ ...session, loaded }, isOnBranch ? [] : proposed));
      },
    };
  }
  return inSession(local, (session) => pass(session, []));
}

/** Writes the file from which the Action takes the proposals in, and says whether there is one to commit. */
async function handOver({ dir }: StateSession, { world, plan, found }: Transaction): Promise<boolean> {
  const content = found && serializeHandover(handoverOf(plan, found, world.state, AGENT));
  if (content || world.tree.paths.has(HANDOVER_FILE))
    await withLock(dir, HANDOVER_FILE, () => writeFiles(dir, [{ path: HANDOVER_FILE, content }]));
  return content !== undefined;
}

/** No review was read, but the retro may have proposed to remove or reword a rule that came from one. */
function told(result: RunResult, proposed: readonly Amendment[], state: State): RunResult {
  const made = proposed.flatMap(({ key, replacesIds = [], supportingEvidence }) => [
    key,
    supportingEvidence?.pattern?.id,
    ...replacesIds,
  ]);
  const untold = new Set([...unapprovedIds(state), ...made]);
  return {
    ...result,
    proposed: proposed.map((each) => forAgents(findAmendment(state, each.id) ?? each, state)),
    skipped: result.skipped.filter(({ patternId }) => !untold.has(patternId)),
  };
}
