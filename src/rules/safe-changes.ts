import { maskCode } from "../text/code-spans.js";
import { baseOf, isVerb } from "../text/verbs.js";

const WRITER = "(?:(?:I|we|you) )?";
const FORGOT = new RegExp(`^${WRITER}(?:forgot|neglected) to `, "i");
const SHOULD_HAVE = new RegExp(`^${WRITER}should( not|n['’]t)?(?: have|['’]ve) (\\S+) `, "i");
const OBLIGED = new RegExp(`^${WRITER}(?:should|must|need to|have to|remember to) (?!not |be |have )`, "i");
const FORBIDDEN = new RegExp(`^${WRITER}(?:should|must)(?: not|n['’]t) (?!be |have )`, "i");

/** What follows a lapse is what came of it. Undefined if that may hold the remedy, or a second deed in the past. */
function deedIn(lapse: string): string | undefined {
  const masked = maskCode(lapse);
  const end = /, (?:and|so|which) (?!to |not )|: | [—–] | so (?!that )/.exec(masked)?.index ?? lapse.length;
  const goesOn =
    /\b(?:instead|rather)\b/i.test(masked.slice(end)) ||
    [...masked.slice(0, end).matchAll(/\b(?:and|but|or) (\w+)/g)].some(
      ([, word = ""]) => !isVerb(word) && baseOf(word, "ed"),
    );
  return goesOn ? undefined : lapse.slice(0, end);
}

/**
 * All that is ever changed in a quote. "Forgot to X", "Should have Xed" and "We must X" become "X"; "Should not have
 * Xed" and "We must not X" become "Do not X". Any other sentence comes back as it is.
 */
export function asOrder(sentence: string): string {
  if (FORGOT.test(sentence)) return deedIn(sentence.replace(FORGOT, "")) ?? sentence;
  const [regret, not, participle = ""] = SHOULD_HAVE.exec(sentence) ?? [];
  if (regret !== undefined) {
    const [verb, deed] = [baseOf(participle, "ed"), deedIn(sentence.slice(regret.length))];
    return verb && verb !== "be" && deed ? `${not ? "do not " : ""}${verb} ${deed}` : sentence;
  }
  return sentence.replace(FORBIDDEN, "do not ").replace(OBLIGED, "");
}

const ASKING = /^(?:(?:can|could|would) (?:you|we)|please|pls|let['’]s)(?: (?:please|also|just))*,? /i;

/** And in a reviewer's remark: "Could you please X?", "Let's X" and "X, please" become "X". */
export function withoutCourtesy(sentence: string): string {
  const bare = sentence.replace(ASKING, "").replace(/,? please(?= ?[.?!]*$)/i, "");
  const [first = ""] = bare.split(" ", 1);
  const isOrder = bare !== sentence && (isVerb(first) || /^(?:always|never|don['’]t)$/i.test(first));
  return isOrder ? bare.replace(/ ?[?!]+$/, ".") : sentence;
}
