import { verbOf } from "./verbs.js";
import {
  AUXILIARIES,
  CONJUNCTIONS,
  DETERMINERS,
  isGerund,
  isMark,
  isPlural,
  PREPOSITIONS,
  setOf,
  SUBJECTS,
  SUBORDINATORS,
  type Word,
} from "./words.js";

/**
 * What a rule does with a word. It asks for its `instruction` and wants its `purpose`; it only supposes a `condition`
 * or a reason; what is `forbidden` is not to be done, and what is `unwanted` is to be replaced, avoided or hunted down.
 */
export type Role = "instruction" | "purpose" | "condition" | "forbidden" | "unwanted";

export interface ReadWord extends Word {
  role: Role;
  /** Where its clause begins. */
  clause: number;
}

export const isAskedFor = ({ role }: { role: Role }): boolean => role === "instruction" || role === "purpose";

interface Clause {
  role: Role;
  start: number;
  /** The word that gave it its role. */
  opener?: string;
  /** The clause that it hangs on. One that opens a sentence has none. */
  main?: Clause;
}

const BREAKS = setOf(". ! ? ; — – - -- → -> but so then otherwise");
const NEGATIONS = setOf("never not no nobody nothing neither");
/** "Do not hesitate to" asks for what follows. */
const CANCELS_NEGATION = setOf("forget hesitate fail afraid worry only problem harm");
const REPLACES = setOf("replace replacing swap");
const AVERTS = setOf("avoid avoiding prevent preventing prevents stop");
const OPPOSES =
  setOf(`ban block catch delete deny detect disallow drop eliminate flag forbid grep prohibit refuse reject
  remove report resist revert scan search strip`);
const CONDEMNS =
  setOf(`bad banned breaks broke caused causes dangerous defeats exposed exposes forbidden harmful hid hides
  insecure leaked leaks masks mistake prohibited risk risks risky unacceptable unsafe vulnerability wrong`);
const PERMITS = setOf("acceptable allowed fine fix ok okay option permitted safe solution used");
const PREDICATES = setOf("blocks breaks complains fail fails hangs pass passes");
/** How far the end of a clause is looked for. */
const REACH = 30;

/** Gives each word the role of its clause, in one pass. */
export function withRoles(words: readonly Word[]): ReadWord[] {
  let clause = clauseAt(words, 0);
  let outside: Clause | undefined;
  return words.map((word, at) => {
    if (resumesAt(words, at, clause)) clause = { role: "instruction", ...clause.main, start: at };
    const read = { ...word, role: clause.role, clause: clause.start };
    // An aside in brackets has the role of its clause, and what it opens ends with it.
    if (word.prose === "(") outside = clause;
    else if (word.prose === ")") [clause, outside] = [outside ?? clause, undefined];
    else clause = openedBy(words, at, clause) ?? clause;
    return read;
  });
}

const leadsToVerb = (word: string) =>
  CONJUNCTIONS.has(word) || AUXILIARIES.has(word) || /^(?:to|by|always|also|just|please|\w{3,}ly)$/.test(word);

const proseIn = (words: readonly Word[], from: number, to: number) =>
  words.slice(Math.max(0, from, to - REACH), to).map(({ prose }) => prose);

function restOfSentence(words: readonly Word[], from: number): string[] {
  const rest = proseIn(words, from, from + REACH);
  const end = rest.findIndex((word) => BREAKS.has(word) || word === ":");
  return end < 0 ? rest : rest.slice(0, end);
}

/** A main clause. One that tells how bad its subject is ("Skipping review is risky") asks for nothing. */
function clauseAt(words: readonly Word[], start: number): Clause {
  const first = words[start]?.prose ?? "";
  if (first === "to" || first === "for") return { role: "purpose", start };
  const rest = restOfSentence(words, start);
  const end = rest.findIndex((word) => word === "," || word === "to" || SUBORDINATORS.has(word));
  const own = end < 0 ? rest : rest.slice(0, end);
  const condemned = own.some((word, at) => {
    const before = own.slice(Math.max(0, at - 3), at);
    const negated = before.some((each) => NEGATIONS.has(each));
    if (negated) return PERMITS.has(word);
    const isPredicate = isGerund(first) || /(?:s|ed)$/.test(word) || before.some((each) => AUXILIARIES.has(each));
    return isPredicate && CONDEMNS.has(word);
  });
  const isOrder = verbOf(own.find((word) => !leadsToVerb(word) && !SUBJECTS.has(word)) ?? "")?.plain;
  return { role: condemned && !isOrder ? "unwanted" : "instruction", start };
}

/** The clause that begins after the word at `at`, if one does. */
function openedBy(words: readonly Word[], at: number, clause: Clause): Clause | undefined {
  const [word = "", next = ""] = proseIn(words, at, at + 2);
  const soFar = proseIn(words, clause.start, at);
  const isAsked = isAskedFor(clause);
  const within = (role: Role): Clause => {
    const opensSentence =
      clause.role === "purpose" || soFar.every((each) => /^(?:only|even|and|instead|rather)$/.test(each));
    return { role, start: at + 1, opener: word, main: opensSentence && isAsked ? clause.main : clause };
  };

  if (BREAKS.has(word)) return clauseAt(words, at + 1);
  if (word === ":") return !isAsked && introducesList(soFar) ? undefined : clauseAt(words, at + 1);
  if (word === ",") return continuesList(words, at, clause) ? undefined : clauseAt(words, at + 1);
  if (SUBORDINATORS.has(word) || (word === "as" && SUBJECTS.has(next)))
    return clause.role === "condition" ? undefined : within("condition");
  if (clause.role === "condition") return undefined;
  if (!isAsked) return turnsBack(word, soFar, clause) ? { role: "instruction", start: at + 1 } : undefined;

  if (NEGATIONS.has(word))
    return proseIn(words, at + 1, at + 3).some((each) => CANCELS_NEGATION.has(each)) ? undefined : within("forbidden");
  const pair = `${soFar.at(-1) ?? ""} ${word}`;
  const isPreference = word === "over" && soFar.some((each) => /^(?:prefer|favou?r|choose)$/.test(each));
  if (pair === "instead of" || pair === "rather than" || word === "without" || isPreference) return within("unwanted");
  // "Flag" and "block" are nouns as often.
  const isVerb = leadsToVerb(soFar.at(-1) ?? "and") && !PREPOSITIONS.has(next);
  const hunts = /^(?:check|look|grep|scan|search|watch|audit) for$/.test(pair);
  return hunts || (isVerb && (REPLACES.has(word) || AVERTS.has(word) || OPPOSES.has(word)))
    ? within("unwanted")
    : undefined;
}

/** "Never do this:" forbids what follows it. */
const introducesList = (soFar: readonly string[]) =>
  soFar.length < 4 && soFar.every((word) => DETERMINERS.has(word) || /^(?:do|use|run|following)$/.test(word));

/** "Never print, log or commit it" is one prohibition; "Do not wait, merge it" is not. */
function continuesList(words: readonly Word[], at: number, { role, main, opener }: Clause): boolean {
  const rest = restOfSentence(words, at + 1);
  if (role === "instruction" || role === "purpose" || role === "condition" || opener === undefined) return false;
  if (/^(?:like|such|including|even|ever|especially)$/.test(rest[0] ?? "")) return true;
  const isFronted = role === "unwanted" && !main;
  return !isFronted && rest.some((word) => word === "or" || word === "nor");
}

/** Whether the word leads from what is not wanted to the means: "replace X with", "avoid X by", "never without". */
function turnsBack(word: string, soFar: readonly string[], { role, opener = "" }: Clause): boolean {
  if (word === "instead") return soFar.at(-1) === "and";
  if (role === "forbidden") return word === "without";
  if (REPLACES.has(opener)) return word === "with" || word === "by" || word === "for";
  const [averted] = soFar;
  if (!AVERTS.has(opener) || averted === undefined) return false;
  // In "avoid committing with X", X belongs to the committing.
  return word === "by" || (/^(?:with|using|via)$/.test(word) && !isGerund(averted));
}

/** Whether an order begins at this word although no comma says so: "If it is slow skip it", "… and skip it". */
function resumesAt(words: readonly Word[], at: number, clause: Clause): boolean {
  const [before, word] = [words[at - 1], words[at]];
  if (!before || !word || at === clause.start || clause.role === "instruction") return false;
  if (!verbOf(word.prose)?.plain && !/^(?:never|avoid)$/.test(word.prose)) return false;
  const soFar = proseIn(words, clause.start, at);
  if (clause.role === "forbidden") return /^(?:just|simply|instead)$/.test(before.prose) && soFar.length > 1;
  const rest = restOfSentence(words, at);
  const mainFollows =
    !clause.main && rest.some((each, next) => each === "," && !CONJUNCTIONS.has(rest[next + 1] ?? "and"));
  if (before.prose === "and" || before.prose === "or") return clause.role !== "condition" || !mainFollows;
  // What trails a main clause is followed by no other.
  if (clause.main || isMark(before) || (clause.opener === undefined && clause.role !== "purpose")) return false;
  const governors = [AUXILIARIES, DETERMINERS, NEGATIONS, SUBJECTS];
  if (before.prose === "to" || before.prose === "git" || governors.some((each) => each.has(before.prose))) return false;
  const hasPredicate = soFar.some(
    (each) => AUXILIARIES.has(each) || PREDICATES.has(each) || /..(?:ing|ed)$/.test(each),
  );
  return !(mainFollows && !hasPredicate && (isPlural(before.prose) || clause.role === "condition"));
}
