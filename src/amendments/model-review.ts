import { isPending, type State } from "../domain/amendment.js";
import type { Pattern } from "../domain/pattern.js";
import type { Chat } from "../models/chat.js";
import { askJson } from "../models/json.js";
import type { WrittenRule } from "../playbooks/rules.js";
import type { Candidate, Findings } from "./candidates.js";
import { objectionFromCaps } from "./caps.js";
import { narrowerPending, objectionFromPast, objectionFromText } from "./checks.js";
import { answerShape, dossierOf, INSTRUCTIONS, opinionOf } from "./model-answer.js";
import { LONGEST_RULE } from "./model-rule.js";
import { age } from "./upkeep.js";
import type { PlanContext } from "./work.js";

export interface ReviewInput extends Findings {
  /** Whether this run could propose the pattern. */
  inPlay: (pattern: Pattern) => boolean;
  state: State;
  rules: readonly WrittenRule[];
  /** How many decisions this run carries out. Each may free a place. */
  decisions: number;
  context: PlanContext;
}

export interface ReviewedCandidates {
  candidates: Candidate[];
  /** What the model did, to follow an engine's name; empty if none of its answers was used. */
  credit: string;
}

/** Has a model word and judge the candidates, the best first, until the limits leave no place for another. */
export async function reviewCandidates(input: ReviewInput, chat: Chat): Promise<ReviewedCandidates> {
  const state = age(input.state, input.context);
  const reviewed = new Map<Candidate, Candidate>();
  const accepted: Candidate[] = [];
  const credits = { worded: `, worded by ${chat.name}`, judged: `, judged by ${chat.name}` };
  let credit = "";

  for (const candidate of input.candidates) {
    if (!isWorthAsking(candidate, accepted, { ...input, state })) continue;
    const editable = editableNeighbours(candidate, accepted, state);
    const opinion = await askJson(chat, {
      instructions: INSTRUCTIONS,
      data: dossierOf(candidate, input.rules, editable),
      shape: answerShape,
      accept: (answer) => opinionOf(answer, candidate, editable),
    });
    const own = opinion ? credits[opinion.rule ? "worded" : "judged"] : "";
    if (own && credit !== credits.worded) credit = own;
    const result = { ...candidate, ...opinion, engine: candidate.engine + own };
    reviewed.set(candidate, result);
    if (!objectionFromText(result)) accepted.push(result);
  }
  return { candidates: input.candidates.map((each) => reviewed.get(each) ?? each), credit };
}

function isWorthAsking(candidate: Candidate, accepted: readonly Candidate[], input: ReviewInput): boolean {
  const { state, context, overtaken, decisions } = input;
  const { pattern, twinIds } = candidate;
  if (!input.inPlay(pattern) || objectionFromPast(candidate, state, context)) return false;
  // Better words can mend an empty draft. They must not get an unsafe, duplicate or contradicting one through.
  const objection = objectionFromText(candidate);
  if (objection && objection.reason !== "empty-advice") return false;
  if (accepted.some((each) => twinIds.includes(each.pattern.id))) return false;

  const freed =
    decisions + overtaken.size + [...accepted, candidate].filter((each) => narrowerPending(each, state)).length;
  const pending = Math.max(0, state.amendments.filter(isPending).length - freed) + accepted.length;
  const roles = accepted.map((each) => each.pattern.roles[0] ?? "");
  return !objectionFromCaps(pattern.roles[0] ?? "", { pending, roles }, context.settings);
}

/** Whole list items of the target file, short enough to reword, that no other proposal rewords already. */
function editableNeighbours(candidate: Candidate, accepted: readonly Candidate[], state: State): WrittenRule[] {
  const taken = new Set([
    ...state.amendments.filter(isPending).map(({ currentText }) => currentText),
    ...accepted.map(({ rewords }) => rewords?.text),
  ]);
  return candidate.neighbours.filter(
    ({ item, file, text }) => item && file === candidate.target?.file && text.length < LONGEST_RULE && !taken.has(text),
  );
}
