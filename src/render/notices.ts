import { isRepair } from "../amendments/repairs.js";
import type { Amendment } from "../domain/amendment.js";
import { inertMarkdown } from "../text/escape.js";
import { noticeMarker } from "./markers.js";

/** A comment of ours. Its text is Markdown, with outside text escaped already. */
export const noticeBody = (topics: readonly string[], text: string): string => `${noticeMarker(topics)}\n${text}`;

export const REMINDER =
  "Reminder: this amendment still awaits a decision. Comment `/approve-amendment` or `/reject-amendment REASON`; otherwise it will expire.";

export function closingNotice(amendment: Amendment): string {
  const { status, reviewNotes, unreviewed, revertsId, mergedNothing, lines } = amendment;
  const notes = reviewNotes ? ` ${inertMarkdown(reviewNotes)}` : "";
  switch (status) {
    case "approved": {
      const how = ` To ${lines ? "undo it" : "take the rule out again"}, comment \`/rollback-amendment REASON\` here.`;
      const undo = revertsId === undefined ? how : "";
      return `Recorded as applied${unreviewed ? ", and flagged as unreviewed because a bot merged it" : ""}.${undo}`;
    }
    case "rejected":
      if (isRepair(amendment))
        return `Recorded as rejected.${mergedNothing ? notes : ""} It will not be proposed again.`;
      return `Recorded as rejected.${mergedNothing ? notes : ""} It can return only after its cooldown, and with new evidence.`;
    case "expired":
      if (isRepair(amendment)) return `Expired.${notes} The next retro lists its references on the dashboard.`;
      return `Expired.${notes} This is no rejection: it returns if the lesson is learned again.`;
    case "superseded":
      return `Superseded.${notes}`;
    default:
      return lines ? "The change is undone." : "The rule is no longer in the playbook.";
  }
}

export const PROPOSE_ELSEWHERE =
  "This command works on the dashboard. To change this proposal's words, comment `/modify-amendment NEW TEXT`.";

export const DASHBOARD_USAGE =
  "Nothing was changed. Here, comment `/propose-amendment PATTERN_ID [TEXT]` or `/reject-amendment PATTERN_ID [--never] REASON`, with an id from the list above. A proposal is decided on its own issue or pull request.";

export const DUPLICATE_DASHBOARD = noticeBody(
  ["duplicate"],
  "Two runs opened the dashboard at once. The other copy stands.",
);
