import type { RemarkFacts } from "../../domain/pull-request.js";
import { instructsAtRoot, packageOf } from "../../playbooks/names.js";
import { maskCode } from "../../text/code-spans.js";
import type { ReviewThread } from "./thread.js";

const isPlaybook = (path: string) => instructsAtRoot(path) || packageOf(path) !== undefined;

const namesPlaybook = (text: string) => (text.match(/[\w./-]{0,200}\w/g) ?? []).some(isPlaybook);

/** Quotes inside a call, as in t.Run("name"), belong to the quotation. */
const QUOTED = /(?<!\()["“„«「]((?:\("[^"]*"\)|[^"“”„«»「」])+)["”“»」]/dg;
/** Anything shorter is a name or a value. */
const SHORTEST_RULE = 16;

function quotationIn(text: string): string | undefined {
  return [...maskCode(text).matchAll(QUOTED)]
    .map(({ indices }) => text.slice(...(indices?.[1] ?? [0, 0])).trim())
    .find((words) => words.length >= SHORTEST_RULE);
}

const isMostlyQuoted = (text: string) => 2 * (quotationIn(text)?.length ?? 0) > text.length;

/**
 * A remark cites a rule if it quotes beside a playbook's name, or if GitHub says that a playbook prompted it. A bot
 * also cites by following its finding with a paragraph that is mostly a quotation.
 */
export function citationIn(
  texts: readonly string[],
  { first, promptedBy = [] }: ReviewThread,
): Pick<RemarkFacts, "cites" | "quotes"> {
  const quotes = texts.map(quotationIn).find(Boolean);
  const citing = texts.filter(
    (text, at) => namesPlaybook(text) || (first.author?.isBot && at > 0 && isMostlyQuoted(text)),
  );
  const cited = citing.map(quotationIn).find(Boolean);
  return { cites: cited ?? (promptedBy.some(isPlaybook) ? "" : undefined), quotes };
}
