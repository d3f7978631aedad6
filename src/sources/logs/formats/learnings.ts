import type { Reader } from "../format.js";
import { headingLead } from "../markdown/leads.js";
import { notesOf, statementsOf } from "../markdown/notes.js";
import { bySection } from "../markdown/by-section.js";
import { entriesIn } from "./lessons.js";

const ID = /\b(?:LRN|ERR)-\d{8}-(?!XXX)\w+/;

/** `## [LRN-…] category`, with the lesson under "Summary", "Details" and "Suggested Action". The title says nothing. */
export const readLearnings: Reader = bySection((section) => {
  const key = ID.exec(section.heading)?.[0];
  if (key === undefined) return /YYYY|XXX/.test(section.heading) ? [] : entriesIn(section);
  const notes = notesOf(section.pieces).filter(({ head }) => !/^(error|resolution)$/i.test(head.label ?? ""));
  const title = headingLead(section.heading);
  const statements = statementsOf(notes).map((each) => ({
    ...each,
    kind: key.startsWith("ERR") && !each.advice ? "improve" : each.kind,
    leads: each.leads?.filter((lead) => !title.includes(lead)),
  }));
  return [{ line: section.line, key, statements, occasion: undefined }];
});
