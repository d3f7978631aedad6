import { isTaskFile } from "../playbooks/names.js";
import { maskCode } from "../text/code-spans.js";
import { hadLine } from "./earlier-line.js";
import type { Revision, TextAt } from "./playbook-past.js";
import { hasForeignLetter, mayBeEnglish, proseOf, speaksOfPast } from "./prose.js";
import type { Reference } from "./reference.js";
import type { Removal } from "./removal.js";

/** The playbooks' text just before and just after the commit that removed what a reference names. */
export interface Around {
  before: string;
  after: string;
}

/** A name that stands as a specimen of its kind. */
const SHOWS_A_SHAPE = /camel ?case|pascal ?case|snake.case|kebab.case|\bnaming\b/i;

/** "No `retryQueue` here": a name that is only warned off does no harm once it is gone. */
const DISOWNS = /(?:\b(?:no|not|never|without|avoid|instead of|rather than)\b|n['’]t\b)(?:[^.;:,()]|\.\w){0,40}$/i;

/** "Don't keep a cache (e.g. `Cart.totals`)": an example of what is forbidden need not exist. */
function isForbiddenExample({ ref, context }: Reference): boolean {
  const [sentence = ""] = context
    .slice(0, Math.max(0, context.lastIndexOf(ref)))
    .split(/(?<!\be\.g)[.;!?]\s/)
    .slice(-1);
  return (
    /^\W*(?:don['’]t|do not|never|avoid)\b/im.test(sentence) && /\b(?:e\.g\.,?|such as)\s+`?[\w.]*$/.test(sentence)
  );
}

/** We can tell what a line says of the past only in English, and it says nothing of it if it has next to no prose. */
function isPlain({ source, context, ref }: Reference): boolean {
  const around = [source, ...context.split("\n")].flatMap((line) => proseOf(line, ref));
  return !hasForeignLetter(source) && mayBeEnglish(proseOf(source, ref), 3) && !speaksOfPast(around);
}

/**
 * Whether a line was written to tell of something that is there. One that is older than the removal was. One that came
 * with it, or later, may say that the thing is gone, or must not come back.
 */
export function isMeantAsPresent(reference: Reference, { before, after }: Around): boolean {
  const { kind, ref, source, column, context } = reference;
  const isName = kind === "symbol" || (kind === "path" && !ref.includes("/") && reference.listedUnder === undefined);
  if (isName && SHOWS_A_SHAPE.test(context)) return false;
  if (
    kind === "symbol" &&
    (isForbiddenExample(reference) || DISOWNS.test(source.slice(Math.max(0, column - 80), column)))
  )
    return false;
  if (hadLine(before, reference)) return true;
  if (!isPlain(reference) || hadLine(after, reference)) return false;
  // What was copied in after it had gone must name it beyond doubt: a common name may only happen to have been used.
  return before.includes(ref) || isUnmistakable(reference);
}

function isUnmistakable(reference: Reference): boolean {
  const { file, ref, source } = reference;
  // A skill is often installed from elsewhere, and tells of any project of its kind.
  if (isTaskFile(file)) return false;
  // In prose, `docs/plans` may be two words.
  if (reference.kind === "path")
    return /\/./.test(reference.target) && (/[.*]|\/$/.test(ref) || !maskCode(source).includes(ref));
  return reference.kind === "command" || (reference.isMarked && /[a-z][A-Z].*[a-z][A-Z]|_.*_/.test(ref));
}

export const revisionsToJudge = ({ reference: { file }, commit: { sha }, passedIn = sha }: Removal): Revision[] =>
  [sha, `${sha}^`, `${passedIn}^`].map((commit) => [commit, file]);

/** Whether the line meant the thing that a commit removed. */
export function isLeftStale({ reference, commit: { sha }, hasNamesake, passedIn }: Removal, textAt: TextAt): boolean {
  const wasNamedBefore = (commit: string) => textAt(`${commit}^`, reference.file).includes(reference.ref);
  // A later line is short for the namesake.
  if (hasNamesake && !wasNamedBefore(sha)) return false;
  // A line that did without it before never needed it to be in git.
  if (passedIn && (wasNamedBefore(passedIn) || !wasNamedBefore(sha))) return false;
  return isMeantAsPresent(reference, { before: textAt(`${sha}^`, reference.file), after: textAt(sha, reference.file) });
}
