import { type Amendment, isLiveRule, isRefused, type State } from "../../domain/amendment.js";
import { unique } from "../../domain/collections.js";
import { DEFAULT_ROLE, placeOf, type Reflection } from "../../domain/reflection.js";
import { adviceOf, type Passage, passagesOf, stanceOf } from "../../evidence/passages.js";
import type { WrittenRule } from "../../playbooks/rules.js";
import { sourceOf } from "../../sources/lookup.js";
import { sentencesOf } from "../../text/code-spans.js";
import { inlineCode } from "../../text/escape.js";
import { withLeads } from "../../text/leads.js";
import { tokensOf } from "../../text/tokens.js";

/** Something that could be passed on. */
export interface Item {
  /** An amendment that was merged, a line that stands in a playbook, or a passage of a log. */
  kind: "rule" | "written" | "logged";
  text: string;
  /** The text that it is found by. */
  subject: string;
  approved: boolean;
  status?: "APPLIED" | "PENDING";
  role: string;
  file: string;
  line: number;
  /** The last commit that held it, if it is no longer in the files. */
  commit?: string;
  passage?: Passage;
  written?: WrittenRule;
}

/** What an item is compared by: its advice, without its story or its headings. */
export const gistOf = ({ passage, written, text }: Item): string =>
  passage ? adviceOf(passage) : written ? stanceOf(written) : text;

/** That, and each sentence of it. */
export const partsOf = (item: Item): string[] => unique([gistOf(item), ...sentencesOf(gistOf(item))]);

/** Anyone can write a review comment or make a run print something, so such text needs a person's approval. */
const isFromOutside = (reflection: Reflection) => sourceOf(reflection).writtenBy !== "agents";

/** A bot's merge is no approval. It stands only if all of its evidence is known to be from the logs. */
function mayBeServed(amendment: Amendment, logged: ReadonlySet<string>): boolean {
  const { unreviewed, evidenceIds = [] } = amendment;
  return (
    isLiveRule(amendment) && (!unreviewed || (evidenceIds.length > 0 && evidenceIds.every((id) => logged.has(id))))
  );
}

/** The globs of a scoped rule file govern all that it says. */
const withScope = ({ globs = [], passage }: WrittenRule) =>
  withLeads(globs.length ? [`For ${globs.map(inlineCode).join(", ")}`] : [], passage);

/** A rule says what the line with its tag says now, and nothing if that is gone. */
function ruleItems(amendment: Amendment, written: readonly WrittenRule[]): Item[] {
  const { id, proposedBy: role, targetFile, supportingEvidence, unreviewed } = amendment;
  const tagged = written.filter(({ amendmentId }) => amendmentId === id);
  const rule = tagged.find(({ file }) => file === targetFile) ?? tagged[0];
  if (!rule) return [];
  const { file, line } = rule;
  const subject = `${rule.text} ${supportingEvidence?.pattern?.text ?? ""}`;
  return [{ kind: "rule", text: withScope(rule), subject, approved: !unreviewed, role, file, line, written: rule }];
}

/** A line with an amendment's tag is left to that amendment, which may be only pending. */
function writtenItems(written: readonly WrittenRule[], role: string | undefined): Item[] {
  const isForRole = ({ ownRoles, file }: WrittenRule) =>
    !ownRoles || (role !== undefined && tokensOf(role).every((token) => tokensOf(file).includes(token)));
  return written
    .filter((rule) => rule.amendmentId === undefined && isForRole(rule))
    .map((rule) => ({
      kind: "written",
      text: withScope(rule),
      subject: rule.text,
      approved: true,
      role: DEFAULT_ROLE,
      file: rule.file,
      line: rule.line,
      written: rule,
    }));
}

export const unsafeIdsIn = ({ unsafeEntries = [] }: State): string[] => unsafeEntries.map(({ passageId }) => passageId);

const MOST_PATHS = 5;

function loggedItem(passage: Passage): Item {
  const { text, reflection, statements } = passage;
  const { role, origin, title, paths, feedback, task } = reflection;
  const status = feedback?.status === "APPLIED" || feedback?.status === "PENDING" ? feedback.status : undefined;
  // The title and the files name the task that the entry came from, which is what a new task resembles.
  const files = paths.filter((path) => !text.includes(path)).slice(0, MOST_PATHS);
  const subject = [text, title, feedback?.feature, task?.query, ...files].filter(Boolean).join(" ");
  const { file, line, commit } = placeOf(origin, statements[0]?.line);
  return { kind: "logged", text, subject, approved: false, status, role, file, line, commit, passage };
}

/** Rules first, then the logs from the newest entry back. */
export function itemsIn(
  all: readonly Reflection[],
  state: State,
  written: readonly WrittenRule[],
  role: string | undefined,
): Item[] {
  const reflections = all.filter((reflection) => !isFromOutside(reflection));
  const ids = new Set(reflections.map(({ id }) => id));
  // Evidence of a rule gives way to the rule, and what people turned down or a model objected to is not passed on.
  const decided = state.amendments.filter((each) => isLiveRule(each) || isRefused(each));
  const spent = new Set([...decided.flatMap(({ passageIds = [] }) => passageIds), ...unsafeIdsIn(state)]);
  return [
    ...state.amendments.filter((each) => mayBeServed(each, ids)).flatMap((each) => ruleItems(each, written)),
    ...writtenItems(written, role),
    ...reflections
      .filter(({ feedback }) => feedback?.status !== "SUPERSEDED")
      .reverse()
      .flatMap(passagesOf)
      .filter(({ id }) => !spent.has(id))
      .map(loggedItem),
  ].filter(({ text }) => text);
}
