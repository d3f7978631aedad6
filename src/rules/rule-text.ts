import { cleanText } from "../text/clean.js";
import { inertForAgents } from "../text/escape.js";

/**
 * The only form in which text enters a playbook, whoever wrote it: one line, with no secret, hidden text, live HTML
 * or import, and no opening mark that would make it a heading, a quote or a list of its own.
 */
export function ruleText(text: string): string {
  const visible = cleanText(text.slice(0, 4000)).replace(/<!--.*?-->/g, " ");
  return inertForAgents(inertForAgents(visible).replace(OPENING_MARKS, ""));
}

const OPENING_MARKS = /^(?:(?:[-*+=]|#{1,6}|\d{1,9}[.)]|\[[ xX]\])(?: |$)|[-_*~]{3,}|`{3,}(?!.*`)|>|\s)+/;
