import { unique } from "../domain/collections.js";
import { globFor } from "../sources/logs/explain/glob.js";
import type { ExplainedPart, Explanation, Reason, Unread } from "../sources/logs/explain/explanation.js";
import { truncate } from "../text/format.js";
import { paragraphs, textTable } from "./tables.js";

const REASONS: Record<Reason, string> = {
  heading: "A heading that is no entry's title.",
  label: "It only introduces what follows.",
  "front-matter": "Front matter.",
  comment: "Inside <!-- and -->.",
  code: "A fenced block.",
  remark: "A paragraph all in italics is a remark about the file.",
  template: "Its heading marks a template or an example.",
  instructions: "Its heading marks instructions for the log itself.",
  index: "It points to a lesson that is written elsewhere.",
  digest: "Its heading marks a summary of other entries, which would count them twice.",
  "own-output": "Written by playbook-refine.",
  bookkeeping: "Its label marks a status or a record, such as a date, files or confidence.",
  plan: "Its heading marks work to do.",
  metrics: "Figures.",
  references: "Its heading marks a list of links or files.",
  command: "A command, with nothing said about it.",
  placeholder: "It says nothing, or is a blank to fill in.",
  retracted: "Struck through, or marked as no longer true.",
  "too-long": "Longer than limits.entryLength.",
  markup: "A separator, or a table's head.",
  introduction: 'Prose above the entries. If it is a lesson, make it a bullet or start it with "Lesson:".',
  "beside-lesson": "This format takes other parts of the entry as its lesson.",
  "no-lesson": "This format finds no lesson here. See docs/formats.md for what it takes.",
  "other-field": 'No text under a key that holds a lesson. Name other keys with "fields" under "sources".',
};

const sourcesLine = (file: string) => `\n\n  sources: [{ path: ${JSON.stringify(globFor(file))} }]`;

const UNREAD: Record<Unread, (file: string) => string> = {
  "unknown-place": (file) => `logs are not looked for there. To read it, add to the settings:${sourcesLine(file)}`,
  ignored: (file) =>
    `git ignores it, so only guide and the hook use it. To let proposals quote it, add to the settings:${sourcesLine(file)}`,
  "ignored-folder": (file) =>
    `its folder is ignored by git, or is another repository. If it is ignored, add to the settings:${sourcesLine(file)}`,
  excluded: () => '"exclude" in the settings matches it.',
  link: () => "it is reached by a symbolic link. Name the file that the link leads to.",
  "own-output": () => "it is one of playbook-refine's own files.",
};

function rowsOf({ line, endLine, text, taken, reason }: ExplainedPart): string[][] {
  const lines = endLine > line ? `${line}-${endLine}` : String(line);
  if (reason) return [[lines, "", "", reason, truncate(text, 80)]];
  return taken.map((each, at) => [at ? "" : lines, String(each.entry), each.kind, "", truncate(each.text, 240)]);
}

export function explanationText({ file, unread, format = "", entries, roles, parts }: Explanation): string {
  const count = `${entries} ${entries === 1 ? "entry" : "entries"}${roles.length ? ` (role: ${roles.join(", ")})` : ""}`;
  const reasons = unique(parts.flatMap(({ reason }) => reason ?? []));
  return paragraphs(
    unread ? `${file} is not read: ${UNREAD[unread](file)}` : `${file} is read as "${format}", and gives ${count}.`,
    unread && parts.length > 0 && `If it were read, it would give ${count}.`,
    parts.length > 0 && textTable(["LINES", "ENTRY AT", "TAKEN AS", "LEFT OUT", "TEXT"], parts.flatMap(rowsOf)),
    reasons.length > 0 &&
      textTable(
        ["LEFT OUT", "WHY"],
        reasons.map((reason) => [reason, REASONS[reason]]),
      ),
  );
}
