import { forAgents } from "../amendments/for-agents.js";
import type { RunResult } from "../amendments/run-result.js";
import { STATE_BRANCH } from "../domain/paths.js";
import { findBranch } from "../git/objects.js";
import { unapprovedIds } from "../amendments/unapproved.js";
import { type Options, withoutModel } from "../workspace/options.js";
import { type OpenQuestion, relayedChat } from "../workspace/relayed-chat.js";
import { findRoot } from "../workspace/root.js";
import { currentState } from "./amendments.js";
import { retro } from "./retro.js";

/** Where a retro stands whose model is the caller. */
export type RetroStep = { result: RunResult } | AskingStep;

export interface AskingStep {
  question: Omit<OpenQuestion, "answer">;
  /** Throws at once if the answer is invalid; it can then be called again. */
  answer(text: string): Promise<RetroStep>;
}

/**
 * Starts a retro on the checkout that stops at each question for a model. The logs are read once, so an answer still
 * means the same notes if they grow meanwhile. Nothing is written before the last answer, so it may be abandoned.
 */
export async function startAgentRetro(options: Options, answers: Map<string, string>): Promise<RetroStep> {
  const root = await findRoot(options);
  // Only the Action writes there. Better a plan to show than a refusal after all the reading.
  const dryRun = (await findBranch(root, STATE_BRANCH).catch(() => undefined)) !== undefined;

  let onQuestion: (open: OpenQuestion) => void;
  const chat = relayedChat("the coding agent", answers, (open) => onQuestion(open));
  const local = { ...withoutModel(options), github: undefined, withoutOutsiders: true };
  const finished = retro({ ...local, chat, dryRun }).then(async (result) => ({ result: await told(result, local) }));
  const nextStep = (): Promise<RetroStep> => {
    const asked = new Promise<OpenQuestion>((resolve) => (onQuestion = resolve));
    return Promise.race([finished, asked.then(stepFor)]);
  };
  const stepFor = (question: OpenQuestion): AskingStep => ({
    question,
    answer(text) {
      question.answer(text);
      return nextStep();
    },
  });
  return nextStep();
}

/** No review was read, but the retro may have proposed to remove or reword a rule that came from one. */
async function told(result: RunResult, options: Options): Promise<RunResult> {
  const state = await currentState(options);
  const hidden = unapprovedIds(state);
  return {
    ...result,
    proposed: result.proposed.map((each) => forAgents(each, state)),
    skipped: result.skipped.filter(({ patternId }) => !hidden.has(patternId)),
  };
}
