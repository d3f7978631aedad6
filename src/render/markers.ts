import type { Amendment } from "../domain/amendment.js";
import { linesIn } from "../playbooks/lines.js";
import { shortHash } from "../text/hash.js";

/** What a proposal's body was made from, so that a later run can tell whether it is out of date. */
export interface ProposalMarker {
  id: string;
  /** A hash of the rule and its file. */
  text: string;
  /** A hash of the lines around the edit. When they change, a PR conflicts. */
  place: string;
}

export const textHash = ({
  proposedText,
  targetFile,
  lines,
}: Pick<Amendment, "proposedText" | "targetFile" | "lines">): string =>
  shortHash([targetFile, proposedText, ...(lines ? linesIn(lines) : [])].join("\n"), 8);

export const proposalMarker = ({ id, text, place }: ProposalMarker): string =>
  `<!-- playbook-refine:proposal id=${id} text=${text} place=${place} -->`;

/** What one of our comments is for, such as `reply:123` or `reminder`. None of these is ever said twice. */
export const noticeMarker = (topics: readonly string[]): string =>
  `<!-- playbook-refine:notice ${topics.join(",")} -->`;

export const DASHBOARD_MARKER = "<!-- playbook-refine:dashboard -->";

/** A part of the dashboard that comes from the logs. A run that has not looked at them copies it as it is. */
export const markedPart = (key: string, text: string): string =>
  `<!-- playbook-refine:part ${key} -->\n\n${text}\n\n<!-- playbook-refine:end -->`;
