import { escapeHtml } from "../../text/escape.js";

/** Markup that is safe to put in a page. Only `html` makes it. */
export class Html {
  constructor(readonly source: string) {}
}

type Part = Html | string | number | false | undefined | Part[];

function sourceOf(part: Part): string {
  if (Array.isArray(part)) return part.map(sourceOf).join("");
  if (part instanceof Html) return part.source;
  return part === false || part === undefined ? "" : escapeHtml(String(part));
}

/** A template in which every value is escaped, unless it is markup already. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(strings.map((string, at) => string + sourceOf(parts[at])).join(""));
}
