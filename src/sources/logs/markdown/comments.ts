import { maskCode } from "../../../text/code-spans.js";

const STARTS_BLOCK = /^\s*(?:$|#{1,6} |[-*+|] |\d+[.)] )/;

/**
 * Blanks HTML comments, and gives the lines that they took whole. A `<!--` that was never closed is text: paired with
 * an arrow or with the end of a later comment, it would hide every entry in between.
 */
export function blankComments(
  lines: string[],
  fenced: ReadonlySet<number>,
  complain: (at: number) => void,
): { blanked: number[]; endsInComment: boolean } {
  let endsInComment = false;
  const find = (at: number, mark: string) =>
    !fenced.has(at) && lines[at]?.includes(mark) ? maskCode(lines[at]).indexOf(mark) : -1;

  const endOf = (start: number, opens: number): number | undefined => {
    const opensLine = !lines[start]?.slice(0, opens).trim();
    let sameBlock = true;
    for (let at = start + 1; at < lines.length; at++) {
      const line = lines[at] ?? "";
      if (find(at, "<!--") >= 0) return undefined;
      sameBlock &&= !STARTS_BLOCK.test(line);
      const closes = find(at, "-->");
      if (closes < 0) continue;
      const [before, after] = [line.slice(0, closes).trim(), line.slice(closes + 3).trim()];
      if (sameBlock || !before || (opensLine && !after)) return at;
    }
    endsInComment = true;
    return undefined;
  };

  const blanked: number[] = [];
  for (let at = 0; at < lines.length; at++) {
    const opens = find(at, "<!--");
    if (opens < 0) continue;
    const line = lines[at] ?? "";
    const end = line.includes("-->", opens) ? at : endOf(at, opens);
    if (end === undefined) {
      // In the middle of a sentence, it is what the sentence is about.
      if (line.slice(0, opens).trim()) continue;
      complain(at);
      lines[at] = line.replace(/<!--\s*/, "");
      continue;
    }
    const closes = end === at ? line.indexOf("-->", opens) : find(end, "-->");
    const after = lines[end]?.slice(closes + 3) ?? "";
    lines.fill("", at, end + 1);
    lines[at] = line.slice(0, opens);
    lines[end] = end === at ? line.slice(0, opens) + after : after;
    for (let each = at; each <= end; each++) if (!lines[each]?.trim()) blanked.push(each);
    at = end;
  }
  return { blanked, endsInComment };
}
