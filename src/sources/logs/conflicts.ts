const MARKER = /^(?:(<{7})|(\|{7})|(={7})|(>{7}))(?: .*)?$/;

/**
 * The two versions of a file with merge conflicts, or the file alone. Lines of the other side are blanked, not
 * removed, so that line numbers hold.
 */
export function sidesOf(text: string, warn: (line: number, message: string) => void): string[] {
  if (!text.includes("<<<<<<<") || !/^<{7}(?: |$)/m.test(text)) return [text];
  const ours: string[] = [];
  const theirs: string[] = [];
  let side: "both" | "ours" | "base" | "theirs" = "both";
  for (const [at, line] of text.split("\n").entries()) {
    const [, start, base, middle, end] = MARKER.exec(line) ?? [];
    const marker: boolean = start !== undefined || (side !== "both" && (base ?? middle ?? end) !== undefined);
    if (start) warn(at + 1, "has an unresolved merge conflict; both sides were read. Resolve it");
    if (marker) side = start ? "ours" : base ? "base" : middle ? "theirs" : "both";
    ours.push(!marker && (side === "both" || side === "ours") ? line : "");
    theirs.push(!marker && (side === "both" || side === "theirs") ? line : "");
  }
  return [ours.join("\n"), theirs.join("\n")];
}
