import { oneLine, removeInvisible } from "./clean.js";
import { mapProse, spansOf } from "./code-spans.js";

const ZERO_WIDTH_SPACE = "\u200b";

/** Stops GitHub from reading a mention or an issue reference, and so a closing keyword, in plain text. */
export function defuseReferences(text: string): string {
  return text
    .replace(/@(?=\w)|#(?=\d)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/\/(issues|pull)\/(?=\d)/g, `$&${ZERO_WIDTH_SPACE}`);
}

/** Outside text as one inert line of Markdown. Code spans stay code; nothing else is markup. */
export function inertMarkdown(text: string): string {
  const spans = spansOf(oneLine(removeInvisible(text))).map((span) =>
    span.code ? span.text.replaceAll("<!--", `<${ZERO_WIDTH_SPACE}!--`) : escapeProse(span.text),
  );
  return defuseReferences(spans.join("")).replace(/^(?:[-+#/=]|`(?=``))/, `${ZERO_WIDTH_SPACE}$&`);
}

function escapeProse(prose: string): string {
  return prose
    .replace(/[\\`*[\]~$]|(?<!\w)_|_(?!\w)/g, "\\$&")
    .replace(/&(?=#?\w{1,32};)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replace(/^>/, "&gt;");
}

/** A pipe ends a table cell even inside a code span. */
export const inertCell = (text: string): string =>
  inertMarkdown(text).replace(/(\\?)\|/g, (_, slash: string) => `${slash}${slash && ZERO_WIDTH_SPACE}\\|`);

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return "`".repeat(Math.max(shortest, longest + 1));
}

export function fenced(text: string, language: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function inlineCode(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 ? " " : "";
  return fence + padding + oneLine(text) + padding + fence;
}

/** For files that agents load: no comment, tag or import comes through, and no invisible character is added. */
export function inertForAgents(text: string): string {
  // Quoting one thing can bare another, as in `[[a](u)](u)`, so this goes on until nothing changes.
  let quoted = oneLine(removeInvisible(text));
  for (let pass = 0; pass < 8; pass++) {
    const next = quoteMarkup(quoted);
    if (next === quoted) return quoted;
    quoted = next;
  }
  return quoted.replace(/[`<@[\]&\\]/g, "");
}

function quoteMarkup(text: string): string {
  // A stray backtick or backslash could pair up with the backticks added here and turn code back into markup.
  const balanced = mapProse(text.replaceAll("<!--", "<!- -"), (prose) =>
    prose.replaceAll("`", "'").replace(/(?<!\\)\\+(?=[<@![\]&]|$)/g, ""),
  );
  const quotedOnce = mapProse(balanced, (prose) => {
    const quoted = prose.replace(MARKUP, "`$&`").replaceAll("``", "");
    return quoted === prose ? prose : quoted.replace(/^`/, " `").replace(/`$/, "` ");
  });
  return oneLine(quotedOnce);
}

/** Tags, imports and mentions, and the links and images whose target or title a reader does not see. */
const MARKUP =
  /<[a-zA-Z/!?](?:[^<>]{0,200}>|[^\s<>]{0,60})|(?<![\w])@[\w./~-]{0,200}[\w/]|!?\[[^[\]]{0,200}\](?:\([^()]{0,400}\)|:)|\]\(|&#?\w{1,32};/g;

/** The runner reads `::` at the start of a line, and `##[` anywhere, as a workflow command. */
export function defuseCommands(text: string): string {
  return text.replace(/^([^\S\r\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

/** JSON that parses to the same value and that a runner cannot take for a command. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replaceAll("##[", "#\\u0023[");
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
