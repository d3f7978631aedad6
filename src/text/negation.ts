import { baseOf, isVerb } from "./verbs.js";

const FORBIDDING =
  /^(?:don['’]?ts?|do not|never(?: do(?: this)?)?|(?:things |patterns |what )?(?:to )?avoid|what not to do|anti-?patterns?|forbidden|wrong|bad|.*\b(?:don['’]t|doesn['’]t|didn['’]t|do not) work)$/i;

/** Whether a heading or a label says that what follows is not to be done. */
export const forbids = (title: string): boolean =>
  FORBIDDING.test(
    title
      .slice(0, 100)
      .replace(/[^\p{L}'’ -]/gu, "")
      .trim(),
  );

/**
 * Carries such a heading's "don't" into one of its items, which would otherwise read as an order when quoted alone.
 * An item that is negative already, or that gives the remedy, stays as it is.
 */
export function asProhibition(item: string): string {
  const [opening = ""] = item.split(/ [—–-] |[.;:] /, 1);
  if (/\b(?:never|not|no|avoid|always|prefer|instead|rather than)\b|n['’]t\b/i.test(opening)) return item;
  const first = /^[\w-]+/.exec(item)?.[0] ?? "";
  const lowered = item.charAt(0).toLowerCase() + item.slice(1);
  if (isVerb(first) || (/^\w+ (?:the|an?|your) /.test(item) && !/(?:ed|ing)$/.test(first))) return `Do not ${lowered}`;
  return baseOf(first, "ing") ? `Avoid ${lowered}` : item;
}
