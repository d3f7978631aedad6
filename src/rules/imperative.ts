import type { StatementKind } from "../domain/reflection.js";
import { maskCode } from "../text/code-spans.js";
import { baseOf, isVerb, thirdPerson } from "../text/verbs.js";

export interface Instruction {
  text: string;
  /** From 0 to 1: how safely it was made. One that the writer gave as an instruction has 1. */
  form: number;
}

const ADVERB = String.raw`(?:(?:always|also|just|only|first|then|\w{3,}ly) ){0,2}`;
const FILLER =
  /^(?:(?:next time|in (?:the )?future|going forward|from now on|again|also|instead|therefore|so|then|but|and|however|additionally|finally|note|important|tip|rule|fix|reminder)(?:[,:]|(?<=time|so|and|but)) ){1,3}/i;
const OBLIGATION =
  /^(?:(?:I|we|you|agents?|one) )?(?:(always|never) )?(?:(?:should|must|ought to|needs? to|have to|will|remember to|forgot to|failed to|neglected to|make sure to|be sure to|don['’]t forget to|it(?: is|['’]s) (?:\w+ )?(?:important|better|best|crucial|critical|essential|necessary|safer) to|better to)( not| never)?|(?:should|must)n['’]t()) /i;
const REGRET = /^(?:(?:I|we|you) )?(?:should|could)( not|n['’]t)?(?: have|['’]ve) /i;
const CONDITION =
  /^(?:when(?:ever)?|before|after|if|for|in|on|during|while|once|to|with|where|at|unless|inside|within|as soon as|instead of|rather than)\b/i;
const FINITE =
  /^(?:is|are|was|were|has|have|had|can|cannot|could|should|must|may|will|would|does|doesn['’]t|don['’]t|needs?|requires?|of|fails?|failed|returns|uses|lives?|takes|runs)$/;
const BENEFIT =
  /\s(?:\w+ly )?(?:cuts?|made|provide[sd]|prevent(?:s|ed)|ensure[sd]|catches|caught|reduce[sd]|save[sd]|avoid(?:s|ed)|enable[sd]|help(?:s|ed)|gives|gave|keeps|kept|improve[sd]|speeds|sped|eliminate[sd]|fixe[sd]|solve[sd]|resolve[sd]|unblock(?:s|ed)|work(?:s|ed)|pays|paid|validates|confirms|reveal(?:s|ed)|surface[sd]|accelerate[sd]|is (?:\w+ )?(?:faster|safer|better|cleaner|essential|critical))\b/;
const HARM =
  /\s(?:\w+ly |can |will )?(?:cause[sd]?|breaks?|broke|leads? to|led to|waste[sd]|introduce[sd]|slow(?:s|ed)|leak(?:s|ed)|crashe[sd]|is (?:\w+ )?(?:slow|unsafe|dangerous|expensive))\b/;

const NOT_VERBS =
  /^(?:about|above|after|all|although|and|because|before|below|both|but|even|for|from|given|half|here|how|inside|into|just|like|maybe|not|now|often|once|only|outside|over|since|such|that|then|there|though|through|today|under|unlike|until|via|what|when|whenever|where|whether|which|while|why|with|within|without|yet|ran|made|wrote|kept|found|took|got|built|broke|left|sent|did|had|saw|lost|gave|forgot|caught|hit)$/i;

const CHECKS = /^(?:ensure|verify|confirm|assert|assume|make|let|have)$/i;
const OFTEN_NOUN =
  /^(?:research|design|test|document|process|plan|review|release|build|import|state|type|list|report|log|cache|query|audit|deploy|merge|commit|file|version|search|request)$/i;
const SUBCLAUSE =
  /[,:(]| (?:that|which|who|so|to|when|if|whether|because|since|as|before|after|until|unless|where|what|how|and|or|you|it|they|the|a|an|all|every) /;
const OWN_VERB =
  / (?:should|must) |[^s]s (?:create|cause|lead|help|make|provide|reduce|prevent|enable|ensure|catch|give|accelerate|improve|need|require) /;

const wordsOf = (text: string) => text.split(" ");

/** What follows a lapse is its consequence, which is no part of the rule. */
const withoutConsequence = (text: string) =>
  text.slice(0, /, (?:and|so|but|which|then) |: | (?:so|which) /.exec(maskCode(text))?.index);

const isFiniteVerb = (word: string) => word !== "of" && FINITE.test(word);

/** "Test files live in src" opens with a verb too, but as a noun: its own verb follows closely. */
function opensWithVerb(text: string): boolean {
  const rest = maskCode(text).replace(new RegExp(`^${ADVERB}`, "i"), (adverbs) =>
    isVerb(adverbs.trim()) ? adverbs : "",
  );
  if (/^(?:never|do not|don['’]t|always)\b/i.test(text)) return true;
  const [first = "", ...next] = wordsOf(rest);
  // A word that we do not know is a verb if an object follows it and it has no ending that says otherwise.
  const takesObject =
    /^[a-z]{3,}(?<![^s]s|ed|ing|ly)$/i.test(first) &&
    /^(?:the|an?|every|each|your)$/.test(next[0] ?? "") &&
    !NOT_VERBS.test(first);
  if (!next.length || !(takesObject || isVerb(first.replace(/,$/, "")))) return false;
  // "Open questions in specs create guesswork", "Process cleanup chain: …": the main clause has a verb of its own.
  const [main = ""] = rest.split(SUBCLAUSE, 1);
  if (!CHECKS.test(first) && (OWN_VERB.test(main) || /^\w+(?: (?!the |an? )[a-z-]+(?<!ly)){1,3}: /.test(rest)))
    return false;
  if (OFTEN_NOUN.test(first) && /^\S+ (?:\S+ ){1,2}\w+ed (?!by |in |on |to |for |with |at )/.test(main)) return false;
  const clauseEnd = next.findIndex((word) =>
    /^(?:the|a|an|all|any|that|when|if|whether|what|which|how|it|they|you|sure|each|every|so|to|before|after|because)$|[,:]$/.test(
      word,
    ),
  );
  return (
    CHECKS.test(first) ||
    !next
      .slice(0, Math.min(4, clauseEnd < 0 ? 4 : clauseEnd))
      .some((word, at) => FINITE.test(word) && (word !== "of" || at === 0))
  );
}

/** Keeps the capital of a name or an identifier. */
export const uncapitalised = (text: string): string =>
  /^(?:(?:The|An?|When|If|In|For|Use|Run)[ ,]|[A-Z][a-z]+(?:-[a-z]+)*[ ,](?![A-Z]))/.test(text)
    ? text.charAt(0).toLowerCase() + text.slice(1)
    : text;

function withBaseVerb(text: string, ending: "ed" | "ing"): string | undefined {
  const [, adverbs = "", word = "", rest = ""] = new RegExp(`^(${ADVERB})(\\S+) (.+)`, "i").exec(text) ?? [];
  const base = baseOf(word, ending);
  const also = (whole: string, next: string) => whole.replace(next, baseOf(next, ending) ?? next);
  return base && `${adverbs}${base} ${rest.replace(/ and (\S+) (?=the|a |an |it |them|all )/, also)}`;
}

function fromObligation(whole: string): string | undefined {
  const lapse = /^(?:(?:I|we) )?(?:forgot|failed|neglected|did not|didn['’]t|(?:should|could) have) /i.test(whole);
  const text = lapse ? withoutConsequence(whole) : whole;
  const regret = REGRET.exec(text);
  const wish = regret && withBaseVerb(text.slice(regret[0].length), "ed");
  if (regret) return wish ? `${regret[1] ? "do not " : ""}${wish}` : undefined;
  const [lead, adverb, not, contracted] = OBLIGATION.exec(text) ?? [];
  const omitted = /^(?:(?:I|we) )?(?:did not|didn['’]t) (.+)/i.exec(text)?.[1];
  if (!lead) return omitted && opensWithVerb(omitted) ? omitted : undefined;
  const rest = text.slice(lead.length);
  const prefix = adverb
    ? `${adverb} `
    : not === " never"
      ? "never "
      : (not ?? contracted) === undefined
        ? ""
        : "do not ";
  return prefix + rest;
}

/** "Specs should be reviewed early" gives "review specs early"; "A spec should name its owner", "make sure …". */
function fromShould(text: string): string | undefined {
  const match =
    /^([^,;:]{2,70}?) (?:should|must|needs? to|ha(?:s|ve) to)( not| never)? (?:(always|also|\w+ly) )?(\S+)( .*|$)/d.exec(
      maskCode(text),
    );
  if (!match || /\b(?:that|which|who|so|because|but|it|this|they|these|when|if)\b/i.test(match[1] ?? ""))
    return undefined;
  const [subject = "", not, adverb, verb = "", rest = ""] = [1, 2, 3, 4, 5].map(
    (group) => match.indices?.[group] && text.slice(...match.indices[group]),
  );
  const manner = adverb ? `${adverb} ` : "";
  const [participle = "", ...tail] = wordsOf(rest.trim());
  const active =
    verb === "be" &&
    !/^(?:and|or|by)$/.test(tail[0] ?? "") &&
    !/\b(?:not|and|or) \w+ed\b/.test(rest) &&
    baseOf(participle, "ed");
  if (active) return `${not ? "never " : manner}${active} ${uncapitalised(`${subject} `)}${tail.join(" ")}`.trim();
  if (baseOf(wordsOf(subject)[0] ?? "", "ing") && isVerb(verb) && verb !== "be")
    return `when ${uncapitalised(`${subject} `).trim()}, ${not ? "never " : manner}${verb}${rest}`;
  if (!isVerb(verb) || /\b(?:and|or|not) (\w+)/.exec(rest)?.slice(1).some(isVerb)) return undefined;
  const head = wordsOf(subject.split(/ (?:for|of|in|on|with|to|from|during|before|after) /)[0] ?? "").at(-1) ?? "";
  const plural = /[^su]s$/.test(head) || subject.includes(" and ");
  const finite = plural ? verb.replace(/^be$/, "are") : thirdPerson(verb);
  const before = not ? "never " : manner;
  return `make sure ${uncapitalised(`${subject} `)}${verb === "be" ? `${finite} ${before}`.trim() : before + finite}${rest}`;
}

/** "Tests that spawn a shell need a timeout" gives "make sure tests that spawn a shell have a timeout". */
function fromNeed(text: string): string | undefined {
  const match = /^([^,;:]{3,90}?) (?:now |also )?(need|require)(s?) (?!to |that |no |\w+ing )/d.exec(maskCode(text));
  const subject = text.slice(0, match?.[1]?.length);
  if (
    !match ||
    /\b(?:is|are|was|were|so|because|but|it|this|they|not|may|will|would|you|we|I)\b/i.test(subject) ||
    /^\w+ing /.test(subject)
  )
    return undefined;
  return `make sure ${uncapitalised(`${subject} `)}${match[3] ? "has" : "have"} ${text.slice(match[0].length)}`;
}

/** "Running the tests first saves time" gives "run the tests first; it saves time". */
function fromGerund(text: string, kind: StatementKind): string | undefined {
  const masked = maskCode(text);
  const [benefit, harm] = [BENEFIT.exec(masked), HARM.exec(masked)];
  const verb = benefit && benefit.index < (harm?.index ?? Infinity) ? benefit : harm;
  const action = withBaseVerb(text.slice(0, verb?.index), "ing");
  if (!action) return undefined;
  if (!verb) return kind === "worked" && !wordsOf(action).slice(1).some(isFiniteVerb) ? action : undefined;
  const effect = /^ \w+s\b/.test(verb[0]) ? `; it${text.slice(verb.index)}` : "";
  if (verb === harm) return `avoid ${uncapitalised(text.slice(0, verb.index))}${effect}`;
  // "Using a div prevents keyboard access" is a warning, though its verb is one of the good ones.
  return kind === "worked" || !/prevent|keeps|gives|enable|reduce|reveal/.test(verb[0]) ? action + effect : undefined;
}

const ACCIDENT = /\b(?:by (?:mistake|accident)|accidentally|mistakenly)\b ?/gi;
/** Among things to improve, these tell how a mistake was found or mended, not what it was. */
const NO_LAPSE =
  /^(?:fix|replace|improve|find|resolve|catch|verify|switch|be|have|get|try|identify|confirm|revert|restore)\b/;

/** "Merged while the checks were red" gives "do not merge while the checks are red". */
function fromLapse(text: string): string | undefined {
  const told = text
    .replace(/^(?:I|we) /i, "")
    .replace(ACCIDENT, "")
    .trim();
  const [deed = ""] = withoutConsequence(told).split(". ");
  // "Set the limit too high" looks like an order; only the rest of it shows that it is none.
  if (isVerb(wordsOf(deed)[0] ?? "") && told === text && !/\btoo \w+$/.test(deed)) return undefined;
  const action = withBaseVerb(deed, "ed");
  // "Failed tests were ignored" starts with an adjective.
  if (!action || NO_LAPSE.test(action) || wordsOf(action).slice(1, 4).some(isFiniteVerb)) return undefined;
  return `do not ${action.replace(/\b(was|were)\b/g, (past) => (past === "was" ? "is" : "are"))}`;
}

/** The clause as an instruction, if it is one or can safely be turned into one. Nothing is added to its content. */
export function instructionIn(clause: string, kind: StatementKind): Instruction | undefined {
  const text = clause.replace(FILLER, "").replace(/[.!;,: ]{1,9}$/, "");
  const obliged = fromObligation(text);
  if (obliged) return { text: obliged, form: 0.9 };
  const lapse = kind === "improve" ? fromLapse(text) : undefined;
  if (lapse) return { text: lapse, form: 0.5 };
  // An account of what worked is seldom an instruction, even if it reads like one.
  if (opensWithVerb(text)) return { text, form: kind === "worked" ? 0.7 : 1 };
  if (CONDITION.test(text)) {
    for (const { index } of [...maskCode(text).matchAll(/[,:] /g)].slice(0, 6)) {
      const rest = text.slice(index + 2);
      const main = /^(?:and|or) /.test(rest) || CONDITION.test(rest) ? undefined : instructionIn(rest, "lesson");
      if (main) return { ...main, text: `${text.slice(0, index)}, ${uncapitalised(main.text)}` };
    }
    return undefined;
  }
  const should = fromShould(text) ?? fromNeed(text);
  if (should) return { text: should, form: 0.75 };
  const gerund = fromGerund(text, kind);
  if (gerund) return { text: gerund, form: BENEFIT.test(text) || HARM.test(text) ? 0.65 : 0.2 };
  const done = kind === "worked" ? withBaseVerb(text.replace(/^(?:I|we) /i, ""), "ed") : undefined;
  return done && !BENEFIT.test(done) ? { text: done, form: 0.6 } : undefined;
}
