import type { z } from "zod";

/** Each problem as "path: what is wrong". */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => {
      const field = path.map((key, at) => (typeof key === "number" ? `[${key}]` : `${at ? "." : ""}${String(key)}`));
      return field.length ? `${field.join("")}: ${message}` : message;
    })
    .join("; ");
}

/** Gives the line, from 1, of an offset in `text`. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

/** Whether brackets outside strings nest deeper than `limit`. Run it before a recursive parser sees the text. */
export function nestsDeeperThan(text: string, limit: number): boolean {
  if (text.split(/[[{]/, limit + 2).length <= limit + 1) return false;
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "\n") quoted = false;
    else if (quoted && character === "\\") at++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === "]" || character === "}") depth = Math.max(0, depth - 1);
    else if ((character === "[" || character === "{") && ++depth > limit) return true;
  }
  return false;
}
