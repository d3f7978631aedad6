import type { RemarkFacts } from "../../domain/pull-request.js";
import { instructsAtRoot, packageOf } from "../../playbooks/names.js";
import { maskCode } from "../../text/code-spans.js";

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

/** A remark cites a rule if it quotes beside a playbook's name, or if GitHub says that a playbook prompted it. */
export function citationIn(
  texts: readonly string[],
  promptedBy: readonly string[] = [],
): Pick<RemarkFacts, "cites" | "quotes"> {
  const quotes = texts.map(quotationIn).find(Boolean);
  const cited = texts.filter(namesPlaybook).map(quotationIn).find(Boolean);
  return { cites: cited ?? (promptedBy.some(isPlaybook) ? "" : undefined), quotes };
}
