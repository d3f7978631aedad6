import { fileWithTag } from "../../../amendments/whereabouts.js";
import { AMENDMENT_TYPES } from "../../../domain/proposal.js";
import type { Thread } from "../../../github/threads.js";
import type { Playbooks } from "../../../playbooks/library.js";
import { BULLET, TAG } from "../../../playbooks/tags.js";
import { type ProposalMarker, textHash } from "../../../render/markers.js";
import { diffLines, ruleInBody } from "../bodies.js";
import type { ProposalRecord } from "./record.js";

const HEADLINE = /^(?:Adds one rule to|Removes one rule from|Rewords a rule in) `(.+?)`(?:, under "(.*)")?\.\r?$/m;
const FOOTER = /^<sub>\S+ · (.+?) · (\w+) · /m;
const TITLE = /— (remove: )?(.*)$/;

const unescaped = (text = "") => text.replaceAll("\u200b", "").replace(/\\(?=[\\`*[\]~$_])/g, "");
const ruleIn = (line: string) => line.replace(BULLET, "").replace(TAG, "").trim();

/**
 * For a proposal with no hidden record, as the first release wrote them: what it shows. A repository's own template may
 * show little, and a reviewer may have edited it, so a reading that fits the marker's hash comes before any other.
 */
export function shownIn(
  { title, body }: Thread,
  marker: ProposalMarker,
  playbooks: Playbooks,
  role: string,
): ProposalRecord {
  const [, headlineFile, section] = HEADLINE.exec(body) ?? [];
  const [, proposedBy = role, type] = FOOTER.exec(body) ?? [];
  const [, removes, summary = ""] = TITLE.exec(unescaped(title)) ?? [];
  const amendmentType = removes ? "remove_rule" : (AMENDMENT_TYPES.find((each) => each === type) ?? "add_rule");
  const removed = diffLines(body, "-").filter((line) => line.trim() && !line.startsWith("#"));
  const oldIds = removed.flatMap((line) => TAG.exec(line)?.[1] ?? []);
  const currentText = removed.map(ruleIn).join(" ") || undefined;

  const shown = (removes ? currentText : ruleInBody(body)) ?? "";
  const named = unescaped(headlineFile) || (fileWithTag(playbooks, marker.id) ?? "");
  const readings = [named, ...playbooks.files.keys()].flatMap((targetFile) =>
    [shown, `${summary}.`, summary].map((proposedText) => ({ targetFile, proposedText })),
  );
  const exact = readings.find((reading) => textHash(reading) === marker.text);
  const { targetFile, proposedText } = exact ?? { targetFile: named, proposedText: shown };
  return {
    proposedBy: unescaped(proposedBy),
    targetFile,
    section: unescaped(section),
    amendmentType,
    proposedText,
    currentText,
    revertsId: oldIds[0],
    ...(oldIds.length ? { replacesIds: oldIds } : { currentSource: removed.join("\n") }),
    ...(!playbooks.paths.has(targetFile) && { createsFile: true }),
  };
}
