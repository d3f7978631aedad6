import { fileWithTag, fileWithWords, removalByHand, restates, untaggedWords } from "../amendments/whereabouts.js";
import { type Amendment, isLiveRule } from "../domain/amendment.js";
import { isPlaybookPath } from "../domain/paths.js";
import { type LoadOptions, loadPlaybooks, type Playbooks } from "../playbooks/library.js";
import { mayInstruct, NOT_IN_FORCE } from "../playbooks/names.js";
import { writtenRules } from "../playbooks/rules.js";
import { decode } from "../text/encoding.js";
import { PROJECT_SIGNS } from "./root.js";
import type { Loaded, Session } from "./session.js";

/** A document that is not checked out costs a request. */
const MOST_FETCHED = 50;

/** The playbooks, with any further file that one of our rules was moved to. */
export async function loadWithMovedRules(
  { worktree, settings, isLog }: Session,
  { tree, state }: Loaded,
  given: Pick<LoadOptions, "targets" | "ignoredAmong">,
): Promise<Playbooks> {
  const options = { ...given, settings, isLog, otherProjects: otherProjects(tree.paths) };
  const removed = state.amendments.filter((each) => removalByHand(each, state));
  const targets = [...options.targets, ...removed.map(({ targetFile }) => targetFile)];
  const playbooks = await loadPlaybooks(tree, { ...options, targets });
  const missing = [
    ...state.amendments.filter((each) => isLiveRule(each) && isMissing(each, playbooks)),
    ...removed.filter((each) => !fileWithTag(playbooks, each.id) && !fileWithWords(playbooks, each)),
  ];
  if (!missing.length) return playbooks;

  const documents = otherDocuments(playbooks, options.otherProjects);
  const isFree = (path: string) => mayInstruct(path) || (worktree.paths.has(path) && !worktree.absent.has(path));
  // A rule that was removed is looked for in every later run, so only one that has just gone is worth requests.
  const fetched = missing.some(isLiveRule) ? documents.filter((path) => !isFree(path)).slice(0, MOST_FETCHED) : [];
  const holders: string[] = [];
  for (const path of [...documents.filter(isFree), ...fetched]) {
    const content = await tree.read(path);
    if (content && holdsAny(missing, { ...playbooks, files: new Map([[path, decode(content)]]) }, path))
      holders.push(path);
  }
  return holders.length ? loadPlaybooks(tree, { ...options, targets: [...targets, ...holders] }) : playbooks;
}

function isMissing(rule: Amendment, playbooks: Playbooks): boolean {
  if (rule.reviewedCycle === undefined || fileWithTag(playbooks, rule.id)) return false;
  return rule.editedByHand !== "untagged" || untaggedWords(playbooks, rule) === undefined;
}

/** A folder that is a project of its own has its own rules, and their ids may be the same as ours. */
export function otherProjects(all: ReadonlySet<string>): string[] {
  const paths = [...all];
  return PROJECT_SIGNS.flatMap((sign) => {
    const ending = `/${sign}`;
    return paths.filter((path) => path.endsWith(ending)).map((path) => path.slice(0, -sign.length));
  });
}

function otherDocuments(playbooks: Playbooks, projects: readonly string[]): string[] {
  return [...playbooks.paths]
    .filter((path) => isPlaybookPath(path) && !playbooks.files.has(path) && !playbooks.links.has(path))
    .filter((path) => mayInstruct(path) || !/\.txt$/i.test(path))
    .filter((path) => !playbooks.isLog(path) && !NOT_IN_FORCE.test(path))
    .filter((path) => !projects.some((folder) => path.startsWith(folder)));
}

/** Any document may quote a rule's words, so outside instruction files only the tag counts. */
function holdsAny(rules: readonly Amendment[], document: Playbooks, path: string): boolean {
  const byWords = mayInstruct(path);
  if (!byWords && !rules.some(({ id }) => fileWithTag(document, id))) return false;
  return writtenRules(document).some((written) =>
    rules.some((rule) => written.amendmentId === rule.id || (byWords && restates(written, rule))),
  );
}
