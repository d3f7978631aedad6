import type { Edit } from "../amendments/apply.js";
import type { Amendment } from "../domain/amendment.js";
import type { Visibility } from "../playbooks/visibility.js";
import { ruleText } from "../rules/rule-text.js";
import { redact } from "../text/clean.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { defuseReferences, fenced, inertCell, inertMarkdown, inlineCode } from "../text/escape.js";
import { plural, truncate } from "../text/format.js";
import { seenText, whenOf } from "./dates.js";
import { diffOf, placeHash } from "./diff.js";
import { citationLink, lineLink } from "./links.js";
import { proposalMarker, textHash } from "./markers.js";
import { folded, markdownTable, paragraphs } from "./tables.js";
import { otherWordings } from "./wordings.js";

export const REVIEW_LABEL = "needs-human-review";
export const PROPOSAL_LABEL = "amendment";
export const LABELS = [PROPOSAL_LABEL, REVIEW_LABEL];
export const APPLY_SUBJECT = "docs(agents): apply playbook amendment";

/** GitHub takes 65,536 characters. */
const LONGEST_BODY = 60_000;
/** The newest entries are shown, and those before them folded. */
const ROWS_SHOWN = 5;

export function proposalTitle({ amendmentType, proposedText }: Amendment): string {
  const summary = truncate(ruleText(proposedText).replace(/\.$/, ""), 80);
  return `chore(agents): playbook amendment — ${amendmentType === "remove_rule" ? "remove: " : ""}${defuseReferences(summary)}`;
}

export interface ProposalView {
  amendment: Amendment;
  edit: Edit;
  visibility: Visibility;
  isPull: boolean;
  repositoryUrl: string;
  template: string;
}

export function proposalBody({ amendment, edit, visibility, isPull, repositoryUrl, template }: ProposalView): string {
  const { id, amendmentType, section, supportingEvidence } = amendment;
  const pattern = supportingEvidence?.pattern;
  const file = defuseReferences(inlineCode(edit.file));
  const values: Record<string, string | number | undefined> = {
    id: inertMarkdown(id),
    role: inertMarkdown(amendment.proposedBy),
    file,
    section: inertMarkdown(section),
    type: amendmentType,
    rule: inertMarkdown(amendment.proposedText),
    headline: `${actionOf(amendment)} ${file}${amendmentType.startsWith("add") && !amendment.lines ? `, under "${inertMarkdown(section)}"` : ""}.`,
    diff: fenced(diffOf(edit), "diff"),
    warnings: amendment.lines ? "" : warningsOf(visibility),
    rationale: inertMarkdown(amendment.rationale),
    seen: seenText(pattern?.evidence ?? [], pattern?.cycles ?? []),
    alternatives: wordingsToPaste(amendment),
    evidence: evidenceTable(amendment, repositoryUrl),
    frequency: pattern?.frequency,
    confidence: pattern?.confidence ? `${Math.round(pattern.confidence * 100)}%` : "n/a",
    engine: inertMarkdown(amendment.engine ?? "a person"),
    cycle: amendment.proposedCycle,
    approve: isPull ? "merge this, or comment `/approve-amendment`." : "comment `/approve-amendment`.",
    modify: amendment.lines
      ? isPull
        ? "edit the file in this PR, and merge it."
        : "reject this, and edit the file by hand."
      : `${isPull ? "edit the file in this PR" : "edit the `+` line above"}, or comment \`/modify-amendment NEW TEXT\`; then approve.`,
  };
  // One pass, so that a placeholder in a log's text stays text.
  const filled = template.replace(/\{\{ ?(\w+) ?\}\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name] ?? "") : whole,
  );
  const marker = proposalMarker({ id, text: textHash(amendment), place: placeHash(edit) });
  return `${marker}\n${filled.replace(/\n{3,}/g, "\n\n").slice(0, LONGEST_BODY)}`;
}

function actionOf({ amendmentType, lines, check }: Amendment): string {
  if (check) return amendmentType === "add_check" ? "Adds one check to" : "Removes one check from";
  if (amendmentType === "remove_rule") return lines ? "Undoes a change to" : "Removes one rule from";
  if (lines && "remove" in lines) return "Removes one line from";
  if (lines) return "append" in lines ? "Adds lines to" : `Changes ${plural(lines.replace.length, "line")} of`;
  return amendmentType === "modify_existing" ? "Rewords a rule in" : "Adds one rule to";
}

function warningsOf({ warnings, pushedOut }: Visibility): string {
  const pushed = pushedOut.slice(0, 20).map((line) => truncate(redact(line), 200));
  return paragraphs(
    ...warnings.map((warning) => `> [!WARNING]\n> ${inertMarkdown(warning)}`),
    pushed.length > 0 && fenced(pushed.join("\n"), "text"),
  );
}

/** A fence keeps a command inert, and GitHub gives it a copy button. */
function wordingsToPaste(amendment: Amendment): string | undefined {
  const commands = otherWordings(amendment).map((text) => fenced(`/modify-amendment ${text}`, "text"));
  if (!commands.length) return undefined;
  return paragraphs("### Other wordings", "To take one, paste it as a comment; then approve.", ...commands);
}

function evidenceTable({ supportingEvidence, evidenceCommit }: Amendment, repositoryUrl: string): string {
  const { evidence = [], frequency = 0 } = supportingEvidence?.pattern ?? {};
  const quote = (text = "") => inertCell(truncate(text, 300));
  const cited = supportingEvidence?.citations?.map((each) => [
    quote(each.text),
    citationLink(each, repositoryUrl, evidenceCommit),
  ]);
  if (!evidence.length) return cited?.length ? markdownTable(["Evidence", "Source"], cited) : "None recorded.";
  const problems = evidence.map(({ problem }) => quote(problem));
  const { role: onlyRole, terms } = sourceOfLesson({ evidence });
  const columns: [title: string, cells: string[]][] = [
    ["When", whenOf(evidence)],
    ["Role", onlyRole ? [] : evidence.map(({ role }) => inertCell(role))],
    ["What went wrong", problems],
    [problems.some(Boolean) ? "Advice" : terms.saying, evidence.map(({ text }) => quote(text))],
    ["Outcome", evidence.map(({ outcome }) => inertCell(outcome ?? ""))],
    ["Source", evidence.map((each) => lineLink(each, repositoryUrl, evidenceCommit))],
  ];
  const filled = columns.filter(([, cells]) => cells.some(Boolean));
  const header = filled.map(([title]) => title);
  const rows = evidence.map((_, at) => filled.map(([, cells]) => cells[at] ?? ""));
  const earlier = rows.slice(0, -ROWS_SHOWN);
  return paragraphs(
    markdownTable(header, rows.slice(-ROWS_SHOWN)),
    earlier.length > 0 && folded(plural(earlier.length, "earlier episode"), markdownTable(header, earlier)),
    frequency > evidence.length && `And ${plural(frequency - evidence.length, "more episode")}.`,
  );
}
