import { maskCode, splitProse } from "../text/code-spans.js";
import { tokensOf } from "../text/tokens.js";

/** What a text tells its reader to do, and what it tells them not to. */
interface Stance {
  wanted: Set<string>;
  refused: Set<string>;
}

const NEGATION =
  /\b(?:never|do not|don['’]t|must not|mustn['’]t|should not|shouldn['’]t|avoid|stop|skip|no need to|refrain from|no longer|disable)\b(?! (?:forget|skip|omit|miss|neglect|fail))|^no\b/i;
const DOUBLE_NEGATION = /\b(?:never|do not|don['’]t|avoid) (?:forget|skip|omit|miss|neglect|fail)\w*/i;
const ALTERNATIVE = /\b(?:instead of|rather than|in place of)\b|, not\b/i;
const CLAUSE = /[.;:](?= )| [—–] |\b(?:because|since|so that|to (?:avoid|prevent|ensure|stop))\b/gi;
const ORDER = /\b(before|after)\b/i;

export function stanceOf(text: string): Stance {
  const stance: Stance = { wanted: new Set(), refused: new Set() };
  const add = (side: keyof Stance, words: string) => tokensOf(words).forEach((token) => stance[side].add(token));
  for (const clause of splitProse(text.replace(DOUBLE_NEGATION, "always"), CLAUSE)) {
    const masked = maskCode(clause);
    const negation = NEGATION.exec(masked);
    const alternative =
      ALTERNATIVE.exec(masked) ?? (/\bprefer\b/i.test(masked) ? /\b(?:over|to)\b/.exec(masked) : null);
    const replacement = /(?:^|, )(?:always )?(?:replace|swap) (.+?) (?:with|by|for) (.+)/i.exec(clause);
    if (replacement) {
      add("refused", replacement[1] ?? "");
      add("wanted", replacement[2] ?? "");
      continue;
    }
    // "Never push without running the tests" asks for the tests.
    if (negation && /\b(?:without|until|unless)\b/i.test(masked.slice(negation.index))) add("wanted", clause);
    else if (negation && negation.index < (alternative?.index ?? Infinity)) {
      add("wanted", clause.slice(0, negation.index));
      add("refused", clause.slice(negation.index + negation[0].length));
    } else if (alternative) {
      add("wanted", clause.slice(0, alternative.index));
      add("refused", clause.slice(alternative.index + alternative[0].length));
    } else add("wanted", clause);
  }
  for (const token of stance.wanted) stance.refused.delete(token);
  return stance;
}

const share = (part: ReadonlySet<string>, whole: ReadonlySet<string>) =>
  part.size ? [...part].filter((token) => whole.has(token)).length / part.size : 0;

/** Whether one text asks for what the other forbids. It says nothing of texts on different subjects. */
export function opposes(a: string, b: string): boolean {
  const [first, second] = [stanceOf(a), stanceOf(b)];
  const forbids = (x: Stance, y: Stance) => {
    const clash = Math.max(share(x.refused, y.wanted), y.refused.size ? 0 : share(y.wanted, x.refused));
    // "Never use npm" and "Use pnpm, not npm" agree: what one forbids, the other must not forbid too.
    return clash >= 0.6 && share(x.refused, y.refused) < 0.3;
  };
  return (forbids(first, second) || forbids(second, first)) !== swapsOrder(a, b);
}

/** "Lint before committing" against "Lint after committing" or "Commit before linting". Forbidding that one agrees. */
function swapsOrder(a: string, b: string): boolean {
  const [x, y] = [a.split(ORDER), b.split(ORDER)];
  if (x.length !== 3 || y.length !== 3) return false;
  const alike = (at: number) => share(new Set(tokensOf(x[at] ?? "")), new Set(tokensOf(y[at] ?? ""))) >= 0.7;
  const crossed = (from: string[], to: string[]) =>
    share(new Set(tokensOf(from[0] ?? "")), new Set(tokensOf(to[2] ?? ""))) >= 0.7;
  const sameWord = x[1]?.toLowerCase() === y[1]?.toLowerCase();
  return sameWord ? crossed(x, y) && crossed(y, x) : alike(0) && alike(2);
}
