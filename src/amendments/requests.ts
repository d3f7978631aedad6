import {
  type Amendment,
  findAmendment,
  isLiveRule,
  isPending,
  madeByComment,
  type State,
  withAmendment,
} from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import { isFindingId, type ListedFinding } from "../domain/finding.js";
import type { LessonRequest } from "../domain/request.js";
import { sharesEvidence } from "../patterns/identity.js";
import { objectionFromBudget } from "./budget.js";
import type { Candidate } from "./candidates.js";
import { objectionFromCaps } from "./caps.js";
import {
  hazardOf,
  liftedDismissals,
  narrowerPending,
  type Objection,
  objectionFromPast,
  objectionFromText,
  placeOfLine,
} from "./checks.js";
import { reviewersNotes, reviewersRule, whenItReturns } from "./decide.js";
import { amendmentFor, withProposal } from "./draft.js";
import { answerAboutFinding } from "./finding-requests.js";
import { settled, supersededBy } from "./record.js";
import type { PlanContext, Work } from "./work.js";

export interface Requests {
  requests: readonly LessonRequest[];
  /** One for each request that names a pattern. */
  requested: readonly Candidate[];
  /** All that the audit found, if there was one. */
  findings?: readonly ListedFinding[];
  /** The commit that the logs were read at. */
  head?: string;
}

export interface Answer {
  request: LessonRequest;
  /** Absent for a finding, and if there is no such pattern. */
  candidate?: Candidate;
  /** The proposal or the dismissal that this plan makes of it. */
  made?: Amendment;
  /** For the person who asked. */
  text: string;
}

interface Step {
  state: State;
  made: Amendment;
  text: string;
}

/** Carries each request out, or says why not. The same rules hold for a comment and for the CLI. */
export function answerRequests(
  work: Work,
  { requests, requested, findings, head }: Requests,
  context: PlanContext,
): { state: State; answers: Answer[] } {
  let { state } = work;
  const answers: Answer[] = [];
  for (const request of requests.filter(({ commentId }) => !madeByComment(work.state, commentId).length)) {
    const found = requested.find((each) => each.request === request);
    if (!found && !isFindingId(request.patternId)) {
      answers.push({
        request,
        text: `There is no pattern ${request.patternId} in the logs as they are now. Take an id from the list above.`,
      });
      continue;
    }
    const candidate = found && awareOf(answers, found);
    try {
      const step = !candidate
        ? { state, ...answerAboutFinding(request, findings, { ...work, state }, context) }
        : request.type === "propose"
          ? proposeLesson(request, candidate, { ...work, state }, head, context)
          : dismissLesson(request, candidate, { ...work, state }, head, context);
      state = withAmendment(step.state, step.made);
      answers.push({ request, candidate, made: step.made, text: step.text });
    } catch (error) {
      if (!(error instanceof RunError)) throw error;
      answers.push({ request, candidate, text: error.message });
    }
  }
  const kept = answers.map((answer) => withReply(answer, answers));
  return {
    state: kept.reduce(
      (next, { made }) =>
        made ? withAmendment(next, { ...(findAmendment(next, made.id) ?? made), answers: made.answers }) : next,
      state,
    ),
    answers: kept,
  };
}

/**
 * The reply to a comment is kept with what it made, since a later run may have to give it. Where a comment has several
 * commands, each line names its own, and the first amendment keeps the refusals too.
 */
function withReply(answer: Answer, all: readonly Answer[]): Answer {
  const { made, request } = answer;
  if (!made || request.commentId === undefined) return answer;
  const siblings = all.filter((each) => each.request.commentId === request.commentId);
  const refusals = siblings.find((each) => each.made) === answer ? siblings.filter((each) => !each.made) : [];
  const lines = [answer, ...refusals].map((each) =>
    siblings.length > 1 ? `${each.request.patternId}: ${each.text}` : each.text,
  );
  return { ...answer, made: { ...made, answers: { [request.commentId]: lines.join("\n") } } };
}

/** A candidate was compared with the state as it was before these answers. */
export function awareOf(answers: readonly Answer[], candidate: Candidate): Candidate {
  const { pattern, sameIds } = candidate;
  const same = answers.flatMap(({ made, candidate: asked }) =>
    made && (sharesEvidence(pattern, made) || asked?.twinIds.includes(pattern.id)) ? [made.id] : [],
  );
  return { ...candidate, sameIds: [...sameIds, ...same] };
}

function proposeLesson(
  request: LessonRequest & { type: "propose" },
  candidate: Candidate,
  work: Work,
  head: string | undefined,
  context: PlanContext,
): Step {
  const { state } = work;
  const refusal = ({ reason, detail }: Objection) => {
    const hint = reason === "unsafe" ? " If that is a false alarm, ask again with `--allow-unsafe` after the id." : "";
    return new RunError(`${request.patternId} was not proposed (${reason}): ${detail}.${hint}`);
  };
  if (request.text !== undefined) reviewersRule(request.text);
  const narrower = narrowerPending(candidate, state);
  const pending = state.amendments.filter((each) => isPending(each) && each !== narrower).length;
  const draft = amendmentFor(candidate, candidate.target ?? NOWHERE, work, head, context);
  const objection =
    objectionFromPast(candidate, state, context) ??
    objectionFromText(candidate) ??
    objectionFromCaps(draft.proposedBy, { pending, roles: [] }, context.settings) ??
    objectionFromBudget(draft, work, context);
  if (objection) throw refusal(objection);

  const made = signed(draft, request, candidate);
  const lifted = liftedDismissals(candidate, state).reduce(
    (next, dismissal) => withAmendment(next, supersededBy(made, dismissal)),
    state,
  );
  return {
    state: withProposal(lifted, made, narrower, context),
    made,
    text: `Proposed as ${made.id}${made.overruled ? ", against the safety check" : ""}. It still needs an approval.`,
  };
}

/** A lesson whose playbook cannot be written can still be dismissed. */
const NOWHERE = { file: "", section: "" };

/** The proposal, saying what a person put into it. */
function signed(
  draft: Amendment,
  { by, text }: LessonRequest & { type: "propose" },
  { pattern, similar }: Candidate,
): Amendment {
  const quoted = pattern.proposedAmendment;
  const hazard = hazardOf({ pattern, rule: draft.proposedText });
  const ownWords = text !== undefined && draft.proposedText !== quoted;
  const failed = ownWords ? undefined : pattern.flags.find(({ type }) => type === "failed-checks");
  const rationale = [
    draft.rationale,
    failed && `It was only watched, as ${failed.detail}; ${by} asked for it.`,
    ownWords && `The wording is by ${by}.`,
    similar && `It is close to ${placeOfLine(similar)}; check that both should stand.`,
    hazard && `The safety check found that it ${hazard}; ${by} overruled that.`,
  ];
  return {
    ...draft,
    rationale: rationale.filter(Boolean).join(" "),
    ...(ownWords && { originalText: quoted }),
    ...(hazard && { overruled: { by, hazard } }),
  };
}

/** Stored as a rejection, so that it is recognised and waited out as one. */
function dismissLesson(
  { patternId, by, at, notes, never }: LessonRequest & { type: "dismiss" },
  candidate: Candidate,
  work: Work,
  head: string | undefined,
  context: PlanContext,
): Step {
  const same = work.state.amendments.filter(({ id }) => candidate.sameIds.includes(id));
  const standing = same.find(isPending) ?? same.find(isLiveRule);
  if (standing) {
    const instead = isPending(standing) ? "awaits review. Reject that" : "is in force. Roll that back";
    throw new RunError(`${patternId} was not dismissed: its amendment ${standing.id} ${instead} instead.`);
  }
  const past = objectionFromPast(candidate, work.state, context);
  if (past?.reason === "rejected-for-good" || (past?.reason === "cooldown" && !never))
    throw new RunError(`${patternId} is turned down already, so nothing was changed: ${past.detail}.`);

  const draft = amendmentFor(candidate, candidate.target ?? NOWHERE, work, head, context);
  const made = {
    ...settled(draft, "rejected", { by, at, notes: reviewersNotes(notes) }, context),
    createsFile: undefined,
    dismissed: true,
    ...(never && { never }),
  };
  return { state: withAmendment(work.state, made), made, text: `Dismissed. ${whenItReturns(never, context)}` };
}
