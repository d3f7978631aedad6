import type { Statement } from "../domain/reflection.js";
import { maskCode, sentencesOf, withoutBold } from "../text/code-spans.js";
import { forbids } from "../text/negation.js";
import { isFunctionWord } from "../text/tokens.js";
import { baseOf, isOftenNoun, isVerb } from "../text/verbs.js";

/**
 * How a sentence tells its reader what to do: as an `order` ("Run the linter"), a `duty` ("Tests must close the pool")
 * or a `need` ("Icon buttons need a label"). A `report` tells of what was done, and a `fact` of how things are.
 */
export type Mood = "order" | "duty" | "need" | "report" | "fact";

export const instructs = (mood: Mood): boolean => mood === "order" || mood === "duty" || mood === "need";

const CLAUSE_END = /[;:] | ?[—–→] ?| --? |, (?:so|but|then) /;
const CONDITION =
  /^(?:when(?:ever)?|before|after|if|for|in|on|during|while|once|to|with|where(?:ver)?|at|unless|until|inside|within|across|as|instead of|rather than|because|since|next time)\b/i;
const ADVERB =
  /^(?:always|also|just|only|first|then|please|instead|either|(?!apply|supply|rely|reply|multiply)\w{3,}ly),?$/i;
const DETERMINER = /^(?:the|an?|all|any|each|every|both|your|its|their|these|those|this|them|it|one|only|no)$/i;
const AUXILIARY =
  /^(?:is|are|was|were|has|have|had|can|cannot|could|may|might|will|would|does|did|must|should|\w+n['’]t)$/i;
/** After one of these, a verb belongs to another clause. */
const SUBORDINATOR =
  /^(?:that|which|who|whose|what|how|why|whether|so|to|when(?:ever)?|if|because|since|as|before|after|until|unless|while|where|and|or|but|you|it|they|we|sure|rather|instead)$/i;
/** Verbs that give no order. */
const STATIVE = /^(?:live|lie|exist|contain|depend|belong|differ|come|remain|mean|become|appear|happen)$/;
/** These take a whole clause: "Ensure tests are isolated". */
const TAKES_A_CLAUSE = /^(?:ensure|verify|confirm|assert|assume|check|make|let|remember|prove|note)$/i;

const DUTY =
  /(?<!\b(?:not|no|longer) |n['’]t )\b(?:must|should|shall|ought to|ha(?:s|ve) to|needs? to)(?:n['’]t)?\b(?! (?:not )?have (?:been|\w+ed)\b)|\bit(?: is|['’]s) (?:\w+ )?(?:important|critical|crucial|essential|necessary|safer|better|best) to\b/i;
const NEED = /(?<!\b(?:not|no|never|longer|only) |n['’]t )\b(?:needs?|requires?)\b(?! no\b)/i;
/** The plainest marks of a duty in other languages. The rest of their grammar is unknown to us. */
const FOREIGN_DUTY =
  /必ず|べき|しない(?:こと|で)|[るう]こと。?$|ください|必须|务必|不要|禁止|应该|应当|始终|반드시|해야|[할말] 것|(?<!\p{L})(?:immer|nie(?:mals)?|muss|m(?:ü|ue)ssen|siempre|nunca|debe[n]?|sempre|devem?|toujours|jamais|doit|doivent|всегда|никогда|нужно|следует)(?!\p{L})/iu;

const wordsOf = (clause: string) => clause.split(" ").filter((word) => /[\p{L}\p{N}]/u.test(word));

/** A verb that has a subject before it: "uses", "is", "failed". A plural noun looks the same, but needs no object. */
function isFiniteVerb(word: string, before: string, next: string | undefined): boolean {
  if (AUXILIARY.test(word)) return true;
  if (
    DETERMINER.test(before) ||
    next === undefined ||
    !isVerb(word.replace(/ies$/, "y").replace(/(?<=ss|sh|ch|x|o)es$|s$/, ""))
  )
    return false;
  return /[^s]s$/.test(word) && (!isOftenNoun(word.slice(0, -1)) || DETERMINER.test(next));
}

/** "Export uses the filter" and "Test files live in src" open with a verb too, but as a noun. */
function hasOwnVerb([first = "", ...rest]: readonly string[]): boolean {
  if (TAKES_A_CLAUSE.test(first) && rest.length > 2 && !AUXILIARY.test(rest[0] ?? "")) return false;
  for (const [at, word] of rest.entries()) {
    const before = rest[at - 1] ?? first;
    if (SUBORDINATOR.test(word) || /[,(]/.test(before) || word.startsWith("(") || DETERMINER.test(word)) return false;
    if (isOftenNoun(first) ? isFiniteVerb(word, before, rest[at + 1]) : AUXILIARY.test(word)) return true;
    const followsPlural =
      /[^s]s$/.test(before) && (STATIVE.test(word) || (isVerb(word) && !isOftenNoun(word))) && at < rest.length - 1;
    const isPast = at < 3 && word.endsWith("ed") && baseOf(word, "ed") !== undefined;
    if (at > 0 && isOftenNoun(first) && (followsPlural || isPast)) return true;
  }
  return false;
}

function opensWithOrder(clause: string, mayBePast: boolean): boolean {
  const all = wordsOf(clause);
  const start = all.findIndex((word) => !ADVERB.test(word));
  const words = all.slice(Math.max(0, start));
  const [first = "", second = ""] = words;
  if (!second || second === "of") return false;
  if (/^(?:never|don['’]t)$/i.test(first) || (/^do$/i.test(first) && /^not$/i.test(second))) {
    const verb = /^do$/i.test(first) ? (words[2] ?? "") : second;
    return isVerb(verb) || (!/(?:ed|[^s]s)$/.test(verb) && baseOf(verb, "ed") === undefined);
  }
  const insists = /^always$/i.test(all[0] ?? "");
  // "Set the limit too high" may tell what happened.
  if (mayBePast && !insists && baseOf(first, "ed") === first.toLowerCase() && !/^run$/i.test(first)) return false;
  // A word that we do not know is a verb if an object follows it and it has no ending that says otherwise.
  const mayBeVerb =
    /^[a-z-]{3,}$/i.test(first) && !/(?:[^s]s|[^e]ed|ing)$/i.test(first) && baseOf(first, "ed") === undefined;
  const takesObject = /^(?:the|an?|every|each|your)$/.test(second) && !CONDITION.test(first) && !isFunctionWord(first);
  const isOrder = isVerb(first.replace(/,$/, "")) || (mayBeVerb && (insists || takesObject));
  return isOrder && (insists || /ly$/.test(all[start - 1] ?? "") || !hasOwnVerb(words));
}

/** An order, or one after a condition: "Before you push, run the linter", with or without the comma. */
function holdsOrder(clause: string, mayBePast: boolean): boolean {
  if (opensWithOrder(clause, mayBePast)) return true;
  if (!CONDITION.test(clause)) return false;
  const parts = clause.split(", ").slice(0, 8);
  if (parts.slice(1).some((_, at) => opensWithOrder(parts.slice(at + 1).join(", "), mayBePast))) return true;
  const words = wordsOf(clause);
  const mainVerb = (word: string, at: number) =>
    at > 1 &&
    isVerb(word) &&
    !isOftenNoun(word) &&
    /^(?:the|an?|every|each|`.*)$/.test(words[at + 1] ?? "") &&
    !isFunctionWord(words[at - 1] ?? "");
  return parts.length === 1 && words.some(mainVerb);
}

function isReport(clause: string): boolean {
  const words = wordsOf(clause.replace(/^(?:I|we) /i, ""));
  const isPast = (word: string) => !isVerb(word) && baseOf(word, "ed") !== undefined;
  return (
    isPast(words[0] ?? "") ||
    words.some((word) => /^(?:was|were|had|did|didn['’]t|wasn['’]t|failed|broke|found)$/.test(word))
  );
}

export interface Manner {
  mood: Mood;
  /** It opens with what to do, not with a fact that leads up to it. */
  leads: boolean;
}

/** `mayBePast` is for an account of events, in which "set", "put" and "cut" give no order. */
export function moodOf(sentence: string, mayBePast = false): Manner {
  const masked = maskCode(sentence).replace(/\([^()]*\)/g, "");
  if (/\?\W*$/.test(masked)) return { mood: "fact", leads: false };
  const clauses = masked.split(CLAUSE_END).map((clause) => clause.trim());
  // A few words before a colon name a topic: "Test setup: one database for each file".
  const isTopic = (clause: string) =>
    masked.startsWith(`${clause}:`) && wordsOf(clause).length <= 4 && !/^(?:always|never|do|don)\b/i.test(clause);
  const at = clauses.findIndex((clause, index) => !(index === 0 && isTopic(clause)) && holdsOrder(clause, mayBePast));
  const isLeadIn = (clause: string) => masked.startsWith(`${clause}:`) && CONDITION.test(clause) && at === 1;
  const main = clauses.find((clause) => !isTopic(clause) && !isLeadIn(clause)) ?? "";
  if (at >= 0) return { mood: "order", leads: clauses[at] === main };
  if (DUTY.test(masked) || FOREIGN_DUTY.test(masked))
    return { mood: "duty", leads: DUTY.test(main) || FOREIGN_DUTY.test(main) };
  if (isReport(main)) return { mood: "report", leads: false };
  return NEED.test(main) ? { mood: "need", leads: true } : { mood: "fact", leads: false };
}

const MOST_SENTENCES = 12;

type Told = Pick<Statement, "text" | "leads"> & Partial<Pick<Statement, "kind" | "advice">>;

const sentencesIn = ({ text }: Told) => sentencesOf(withoutBold(text.slice(0, 3000))).slice(0, MOST_SENTENCES);

/** Of each sentence. Under a lead that forbids, whatever is listed is an order not to. */
function mannersIn(statement: Told): Manner[] {
  const { leads = [], kind = "lesson", advice } = statement;
  if (leads.some(forbids)) return [{ mood: "order", leads: true }];
  return sentencesIn(statement).map((sentence) => moodOf(sentence, kind !== "lesson" && !advice));
}

/** Of a whole statement: that of its first sentence that instructs, and it `leads` only if that is its first. */
export function mannerOf(statement: Told): Manner {
  const manners = mannersIn(statement);
  const [first = { mood: "fact", leads: false }] = manners;
  const instructing = manners.find(({ mood }) => instructs(mood)) ?? first;
  return { mood: instructing.mood, leads: first.leads };
}

/**
 * Whether some sentence opens with what to do. "`close()` - Close the file" only describes. After a description, a
 * sentence may lack its subject, so there a word that we do not know is not taken for a verb.
 */
export function opensAnyWithInstruction(statement: Told): boolean {
  const sentences = sentencesIn(statement);
  const opensKnown = (sentence = "") => {
    const [first = ""] = wordsOf(sentence);
    return isVerb(first) || isFunctionWord(first) || ADVERB.test(first) || /^don['’]t$/i.test(first);
  };
  return mannersIn(statement).some(
    ({ mood, leads }, at) => leads && (at === 0 || mood === "duty" || opensKnown(sentences[at])),
  );
}

/** Whether a sentence of it reports what was done. A rule cannot leave that out, and should not hold it. */
export const tellsOfEvents = (statement: Told): boolean => mannersIn(statement).some(({ mood }) => mood === "report");
