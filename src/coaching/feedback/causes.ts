import { maxBy } from "../../domain/collections.js";
import { saysNothing } from "../../rules/advice.js";
import { uncapitalised } from "../../text/format.js";
import type { FeedbackItem } from "./input.js";

interface Cause {
  /** What lies behind failures of this kind. */
  pattern: string;
  cues: RegExp;
  check: string;
  question: string;
}

/** Where cues tie, the earlier category wins. */
export const CAUSES = {
  "Scope Creep": {
    pattern: "The work went beyond what was asked",
    cues: /scope|unrelated|tangential|not (?:asked|requested|required|needed)|nobody asked|unrequested|unnecessary|over-?engineer|gold.?plat|add(?:ed|s)? complexity|extra (?:features?|layers?)|beyond the/gi,
    check: "Tie every change to a line of the request",
    question: "Which part of the request needs this?",
  },
  Misunderstanding: {
    pattern: "The requirements were read wrongly",
    cues: /misunderst|misread|misinterpret|interpretation|assum|ambigu|(?:spec|requirements?|ticket|story) (?:asks?|asked|says?|said|states?|calls? for)|not what|wrong (?:requirement|problem)|meant/gi,
    check: "Restate the requirement, and confirm it before building",
    question: "Which statement in the requirements says so?",
  },
  "Integration Blind Spot": {
    pattern: "The effect on other parts was not considered",
    cues: /interface|mismatch|incompatib|dependenc|conflict|contract|integrat|downstream|upstream|callers?\b|consumers?\b|breaks? (?:the |existing )|backward|other (?:services?|modules?)/gi,
    check: "List what calls this and what it calls, and check each side",
    question: "Who else depends on this?",
  },
  "Technical Gap": {
    pattern: "The tool or API was not known well enough",
    cues: /wrong (?:api|method|function|library|call)|(?:does not|doesn['’]t|do not) (?:exist|support)|deprecated|impossible|infeasible|not (?:possible|supported|available)|unsupported|cannot work|can['’]t work|no such|misuse|incorrect (?:api|use|usage)|removed in/gi,
    check: "Try the API in a small experiment before designing around it",
    question: "Do the docs for this version say that it works?",
  },
  "Quality Shortcut": {
    pattern: "A known standard was skipped",
    cues: /\btests?\b|untested|coverage|error handling|try.?catch|swallow|hard-?coded|\btodo\b|\blint|validat|sanitiz|undocumented|duplicat|copy.past|magic number/gi,
    check: "Go through tests, error handling and lint before submitting",
    question: "What would a reviewer check first?",
  },
  "Incomplete Analysis": {
    pattern: "Not all cases were thought through",
    cues: /edge.?cases?|missing (?:\w+ )?cases?|scenarios?|(?:not|never|n['’]t) (?:\w+ )?(?:consider|cover|account|address|handle)|unconsidered|unhandled|overlook|what happens|incomplete|ignores?\b|\bempty\b/gi,
    check: "List the cases, the unhappy ones too, before designing",
    question: "What happens when this fails, is empty or happens twice?",
  },
} satisfies Record<string, Cause>;

type KnownCategory = keyof typeof CAUSES;
export const CATEGORIES = Object.keys(CAUSES) as [KnownCategory, ...KnownCategory[]];

/** With no model, the category of an item whose words point to none. */
export const UNKNOWN = "Unknown";
export type Category = KnownCategory | typeof UNKNOWN;

const UNKNOWN_CAUSE = {
  pattern: "The feedback does not say why this happened",
  check: "Find out why this happened before changing anything",
  question: "What led to this, and where else could it have had the same effect?",
};

export const causeOf = (category: Category): Omit<Cause, "cues"> =>
  category === UNKNOWN ? UNKNOWN_CAUSE : CAUSES[category];

/** The four questions. What the item does not tell is left out. */
export interface Analysis {
  expected?: string;
  actual?: string;
  why?: string;
  prevention?: string;
}

export interface Diagnosis {
  category: Category;
  rootCause: string;
  lesson: string;
  analysis: Analysis;
  analyzedBy: "facts" | "model";
}

/** Undefined if nothing in the item points to a category. The critique counts most. */
export function categoryOf({
  critique,
  evidence = "",
  suggestion = "",
}: Pick<FeedbackItem, "critique" | "evidence" | "suggestion">): Category | undefined {
  const score = (category: KnownCategory) => {
    const hits = (text: string) => text.match(CAUSES[category].cues)?.length ?? 0;
    return (critique.includes(category) ? 99 : 0) + 3 * hits(critique) + hits(evidence) + hits(suggestion);
  };
  const best = maxBy(CATEGORIES, score);
  return best && score(best) ? best : undefined;
}

export const sentence = (text: string): string => (/[.!?。]$/.test(text) ? text : `${text}.`);

/** A diagnosis from the item's own words. */
export function diagnose(item: FeedbackItem): Diagnosis {
  const { critique, evidence, suggestion } = item;
  const category = categoryOf(item) ?? UNKNOWN;
  const found = sentence(uncapitalised(critique));
  const advice = suggestion !== undefined && !saysNothing(suggestion) ? sentence(suggestion) : undefined;
  return {
    category,
    rootCause: `${causeOf(category).pattern}: ${found}`,
    lesson: advice ? `${advice} Review found: ${found}` : `Do not repeat this failure: ${found}`,
    analysis: {
      expected: advice,
      actual: evidence ? `${sentence(critique)} ${sentence(evidence)}` : sentence(critique),
      prevention: advice && category !== UNKNOWN ? sentence(causeOf(category).check) : undefined,
    },
    analyzedBy: "facts",
  };
}
