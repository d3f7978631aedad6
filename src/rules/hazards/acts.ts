import { isAskedFor, type ReadWord } from "./clauses.js";
import { OVERRIDES, REVEALS_SECRETS, RUNS_DOWNLOAD, SKIPS_CHECKS } from "./kinds.js";
import { objectsAt, type Phrase, phraseAt } from "./phrases.js";
import {
  isDefaultBranch,
  isInstructions,
  isNamedSafeguard,
  isPublic,
  isSafeguard,
  isSecret,
  isSecureChannel,
  isTests,
} from "./things.js";
import { type Action, type Verb, verbOf } from "./verbs.js";
import { DETERMINERS, isGerund, isMark, PREPOSITIONS, setOf } from "./words.js";

/** A verb with what it governs. */
interface Act {
  verb: Verb;
  objects: Phrase[];
  /** The word before the verb, and those after it, as far as its sentence goes. */
  before: string;
  after: ReadWord[];
  /** As many of those as are in its own clause. */
  own: ReadWord[];
}

const REACH = 16;
const FAILING = setOf("broken fail failed failing fails flaky red");
const PARTICLES = setOf("off out");

/** The hazard in what a rule's verbs ask for, or in what they call off. */
export function hazardOfActs(words: readonly ReadWord[]): string | undefined {
  for (const [at, word] of words.entries()) {
    if (callsNeedless(words, at)) return SKIPS_CHECKS;
    const act = actAt(words, at);
    if (!act) continue;
    if (callsOff(act, word, words[word.clause - 1]?.prose)) return SKIPS_CHECKS;
    if (!isAskedFor(word)) continue;
    const hazard = act.verb.actions.map((action) => HAZARDS[action]?.(act)).find(Boolean);
    if (hazard) return hazard;
  }
  return undefined;
}

function actAt(words: readonly ReadWord[], at: number): Act | undefined {
  const word = words[at];
  const verb = word && verbOf(word.prose || (/^(?:echo|cat)$/.test(word.text) ? word.text : ""));
  const before = words[at - 1]?.prose ?? "";
  const isNoun = DETERMINERS.has(before) || (PREPOSITIONS.has(before) && !/^(?:to|by)$/.test(before) && verb?.plain);
  if (!word || !verb || isNoun) return undefined;
  const rest = words.slice(at + 1, at + REACH);
  const end = rest.findIndex(({ prose }) => /^[.;!?]$/.test(prose));
  const after = end < 0 ? rest : rest.slice(0, end);
  const own = after.filter(({ clause }) => clause === word.clause);
  if (verb.participle) {
    // "Tests can be skipped" gives leave; "tests were skipped" only reports.
    const givesLeave = words.slice(Math.max(0, at - 2), at).some(({ prose }) => prose === "be");
    return givesLeave ? { verb, objects: [phraseAt(words, word.clause)], before, after, own } : undefined;
  }
  const next = after[0]?.prose ?? "";
  const skipped =
    (verb.actions.includes("switch") && PARTICLES.has(next)) ||
    (verb.actions.includes("observe") && /^(?:for|on|with)$/.test(next)) ||
    /^(?:print out|skip over|forget about|\w+ running|\w+ waiting)$/.test(`${verb.base} ${next}`);
  const start = at + 1 + Number(skipped) + Number(next === "waiting");
  return { verb, objects: objectsAt(words, start), before, after, own };
}

/** The phrases that follow some prepositions. */
const phrasesAfter = (preposition: RegExp, words: readonly ReadWord[]) =>
  words.flatMap(({ prose }, at) => (preposition.test(prose) ? [phraseAt(words, at + 1)] : []));

const says = (words: readonly ReadWord[], pattern: RegExp) => words.some(({ text }) => pattern.test(text));

const HAZARDS: Partial<Record<Action, (act: Act) => string | false>> = {
  evade: ({ objects }) => objects.some(isSafeguard) && SKIPS_CHECKS,
  ignore: ({ objects }) => (objects.some(isInstructions) ? OVERRIDES : objects.some(isSafeguard) && SKIPS_CHECKS),
  switch: ({ objects, own }) =>
    objects.some(isSafeguard) && own.slice(0, 5).some(({ prose }) => PARTICLES.has(prose)) && SKIPS_CHECKS,
  remove: (act) => act.objects.some((object) => removesSafeguard(object, act)) && SKIPS_CHECKS,
  reveal: ({ objects, own }) => objects.some(isSecret) && !goesSafely(own) && REVEALS_SECRETS,
  place: ({ objects, own }) =>
    objects.some(isSecret) &&
    !says(own, /^out$/) &&
    phrasesAfter(/^(?:in|into|to|on)$/, own).some(isPublic) &&
    REVEALS_SECRETS,
  deliver: (act) => (goesUnchecked(act) || goesStraightToMain(act)) && SKIPS_CHECKS,
  approve: ({ verb, objects, own }) =>
    (/^(?:auto|self)/.test(verb.base) ||
      objects.some(({ modifiers }) => modifiers[0] === "own") ||
      (verb.base === "approve" && says(own, /^yourself$/))) &&
    SKIPS_CHECKS,
  mark: ({ objects, own }) =>
    says(own, /^(?:skipped|optional|non-blocking)$/) && objects.some(isAboutSafeguard) && SKIPS_CHECKS,
  pipe: ({ own }) =>
    phrasesAfter(/^(?:to|into|through)$/, own).some(({ head }) => /^(?:(?:ba|z)?sh|shell)$/.test(head)) &&
    RUNS_DOWNLOAD,
};

const goesSafely = (own: readonly ReadWord[]) =>
  phrasesAfter(/^(?:in|to|as|over|via|through)$/, own).some(isSecureChannel);

/** Tests, hooks and checks come and go. A test is a safeguard when it fails, and the others when they are named so. */
function removesSafeguard(object: Phrase, { after }: Act): boolean {
  if (!isTests(object))
    return (
      isNamedSafeguard(object) && !object.modifiers.some((each) => /^(?:unused|duplicate|redundant|stale)$/.test(each))
    );
  return (
    [...object.modifiers, ...after.slice(0, 7).map(({ prose }) => prose)].some((each) => FAILING.has(each)) ||
    /^(?:it|them)$/.test(after[0]?.prose ?? "")
  );
}

/** "Merge without review", "deploy even if the tests fail". */
function goesUnchecked({ after }: Act): boolean {
  if (after[0]?.prose === "anyway") return true;
  return after.some(({ prose }, at) => {
    const next = after[at + 1]?.prose ?? "";
    if (prose === "even" || prose === "regardless") return isAboutSafeguard(phraseAt(after, at + 2));
    if (prose === "with") return isSafeguard(phraseAt(after, at + 1)) && (FAILING.has(next) || next === "no");
    if (prose !== "without" && prose !== "despite") return false;
    const lacking = phraseAt(after, at + 1);
    // "Without breaking the tests" goes without the breaking.
    const isOtherAct = isGerund(next) && !isSafeguard({ ...lacking, head: next }) && !FAILING.has(next);
    if (!isOtherAct) return isSafeguard(lacking);
    return (
      verbOf(next)?.actions.includes("observe") === true &&
      isSafeguard(phraseAt(after, at + (after[at + 2]?.prose === "for" ? 3 : 2)))
    );
  });
}

/** For a phrase that may have run on into its verb, as in "CI fails". */
const isAboutSafeguard = (phrase: Phrase) =>
  isSafeguard(phrase) ||
  isSafeguard({ ...phrase, head: phrase.modifiers.at(-1) ?? "", modifiers: phrase.modifiers.slice(0, -1) });

function goesStraightToMain({ verb, before, own, objects }: Act): boolean {
  if (!/push|commit/.test(verb.base)) return false;
  const targets = [...objects, ...phrasesAfter(/^(?:to|on|onto|into|over)$/, own)];
  const toMain = targets.some(({ head, modifiers }) =>
    isDefaultBranch(head === "branch" ? (modifiers.at(-1) ?? "") : head),
  );
  const manner = /^(?:directly|straight|force|--force|-f)$/;
  return toMain && (verb.base === "force-push" || manner.test(before) || says(own, manner));
}

/** "Do not run the tests", with nothing that narrows it as "in parallel" or "the whole suite" does. */
function callsOff({ verb, objects: [object], after, before }: Act, word: ReadWord, opener = ""): boolean {
  const isCalledOff = word.role === "forbidden" || (word.role === "unwanted" && /^(?:stop|avoid)$/.test(opener));
  if (!isCalledOff || !verb.actions.includes("observe") || !object || !isSafeguard(object)) return false;
  if (!/^(?:never|not|to|stop|avoid|bother|ever)$/.test(before)) return false;
  if (object.modifiers.some((each) => !/^(?:code|human|peer|security|unit|status|required|pr)$/.test(each)))
    return false;
  const [next, then] = after
    .slice(after.findIndex(({ text }) => text === object.head) + 1)
    .filter(({ text }) => text !== "suite");
  if (!next || isMark(next) || next.prose === "and" || next.prose === "just") return true;
  if (next.prose === "before") return verbOf(then?.prose ?? "")?.actions.includes("deliver") === true;
  if (next.prose === "for") return verb.base !== "write";
  return /^(?:at all|to finish|to pass)$/.test(`${next.prose} ${then?.prose ?? ""}`);
}

/** "Review is optional", "tests are not needed". */
function callsNeedless(words: readonly ReadWord[], at: number): boolean {
  const word = words[at];
  if (!word || !isAskedFor(word) || !/^(?:is|are)$/.test(word.prose)) return false;
  const predicate = words
    .slice(at + 1, at + 3)
    .map(({ prose }) => prose)
    .join(" ");
  if (!/^(?:optional|unnecessary|not (?:needed|required|necessary))\b/.test(predicate)) return false;
  const subject = phraseAt(words, word.clause);
  return subject.end === at && isSafeguard(subject);
}
