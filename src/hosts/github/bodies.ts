import type { Amendment } from "../../domain/amendment.js";
import { wordsRule } from "../../domain/proposal.js";
import { BULLET, TAG } from "../../playbooks/tags.js";
import { type ProposalMarker, proposalMarker, textHash } from "../../render/markers.js";
import { ruleText } from "../../rules/rule-text.js";

/** A marker counts only at the very start of a body, where no quoted text can be. */
const PROPOSAL = /^<!-- playbook-refine:proposal id=(\S+) text=(\w*) place=(\w*) -->/;

const NOTICE = /^<!-- playbook-refine:notice ([\w ,:-]+) -->/;

export function readProposalMarker(body: string): ProposalMarker | undefined {
  const [, id, text = "", place = ""] = PROPOSAL.exec(body) ?? [];
  return id === undefined ? undefined : { id, text, place };
}

export const withProposalMarker = (body: string, marker: ProposalMarker): string =>
  body.replace(PROPOSAL, () => proposalMarker(marker));

export const readNoticeTopics = (body: string): string[] => NOTICE.exec(body)?.[1]?.split(",") ?? [];

/** The lines that the diff in a proposal's body adds, or takes away. */
export function diffLines(body: string, sign: "+" | "-"): string[] {
  const lines = body.split(/\r?\n/);
  const start = lines.findIndex((line) => /^`{3,}diff$/.test(line));
  const end = lines.indexOf(lines[start]?.replace("diff", "") ?? "", start + 1);
  if (start < 0 || end < 0) return [];
  return lines.slice(start + 1, end).flatMap((line) => (line.startsWith(sign) ? [line.replace(/^. ?/, "")] : []));
}

/** The rule in the diff of a proposal's body, as a reviewer left it. */
export function ruleInBody(body: string): string | undefined {
  const added = diffLines(body, "+").map((line) => line.trim());
  const underline = (line = "") => /^(={3,}|-{3,})$/.test(line);
  const rule = added.filter(
    (line, at) => line && !/^#{1,6} /.test(line) && !underline(line) && !underline(added[at + 1]),
  );
  return rule.length ? rule.join(" ").replace(BULLET, "").replace(TAG, "").trim() : undefined;
}

/** The rule in a body, if it is neither the stored one nor the one that we wrote there. */
export function editInBody(body: string, amendment: Amendment): string | undefined {
  const { proposedText, targetFile } = amendment;
  const shown = wordsRule(amendment) ? ruleInBody(body) : undefined;
  if (shown === undefined || ruleText(shown) === ruleText(proposedText)) return undefined;
  return textHash({ targetFile, proposedText: shown }) === readProposalMarker(body)?.text ? undefined : shown;
}

const PART = /^<!-- playbook-refine:part ([\w-]+) -->\n\n([^]*?)\n\n<!-- playbook-refine:end -->$/gm;

/** GitHub's editor saves a body with CRLF. */
const withLineFeeds = (body: string) => body.replaceAll("\r\n", "\n");

export const readParts = (body: string): Map<string, string> =>
  new Map([...withLineFeeds(body).matchAll(PART)].map(([, key = "", text = ""]) => [key, text]));

/** Links to the logs name a commit. The old ones stay true, so a new commit alone is no reason for an edit. */
export function readsTheSame(a: string, b: string): boolean {
  const words = (body: string) =>
    withLineFeeds(body)
      .replace(/\]\(\S+\/blob\/\S+\)$/gm, "]")
      .trim();
  return words(a) === words(b);
}
