import type { Violation } from "../domain/check.js";
import { unique } from "../domain/collections.js";
import { cleanText } from "../text/clean.js";
import { plural } from "../text/format.js";
import { paragraphs } from "./tables.js";

/** As a linter writes it, so that an editor or a terminal can follow it. */
export const violationText = ({ commit, file, line, rule, check }: Violation): string =>
  `${commit ? `${commit.slice(0, 7)} ` : ""}${cleanText(file)}:${line}: ${rule} [${check}]`;

interface Checked {
  violations: readonly Violation[];
  base?: string;
  commits?: number;
}

export function checkText({ violations, base, commits }: Checked): string {
  const count = violations.length ? plural(violations.length, "violation") : "No violation";
  const flagged = unique(violations.map(({ commit }) => commit)).length;
  const summary =
    commits === undefined
      ? base && `${count} in the changes since ${base.slice(0, 7)}.`
      : `${count} in ${flagged ? `${flagged} of ` : ""}the last ${plural(commits, "commit")}.`;
  return paragraphs(violations.map(violationText).join("\n"), summary ?? "There is no commit to compare with yet.");
}
