import { byFrequency, groupBy, unique } from "../domain/collections.js";
import { playbookPathsOf } from "../domain/paths.js";
import type { Pattern, PatternType } from "../domain/pattern.js";
import { DEFAULT_ROLE, type Reflection } from "../domain/reflection.js";
import type { Settings } from "../settings/schema.js";
import { essenceOf } from "../text/tokens.js";
import { folderOf, mainSource } from "./generated.js";
import { type Playbooks, realTarget, textOf } from "./library.js";
import { INSTRUCTION_FILES, TEAM_RULES } from "./names.js";
import { innermost, isWithin, sitesOf } from "./packages.js";
import { hasSection, sectionOnSubject } from "./subjects.js";

export interface Target {
  file: string;
  section: string;
  /** The files and packages that the lesson is known to be about. */
  sites?: string[];
}

export const SECTIONS: Record<PatternType, string> = {
  cross_role: "Learned Rules",
  outcome_shift: "Checklist",
  repeated_mistake: "Checklist",
  consistent_success: "Best Practices",
  recurring_lesson: "Best Practices",
};

/** These logs mostly come from Claude Code, for which a `CLAUDE.md` hides `AGENTS.md`. */
const CLAUDE_FORMATS = new Set(["lessons", "learnings", "memory"]);

/** Without evidence and a wording, the rule goes under our own heading and into no package. */
type Lesson = { type: PatternType; roles: readonly string[] } & Partial<
  Pick<Pattern, "evidence" | "proposedAmendment">
>;

export type TargetFinder = (lesson: Lesson) => Target | undefined;

/** The file in which a rule meant for `path` would last: itself, or its source. Undefined if there is none. */
function lastingTarget(playbooks: Playbooks, path: string): string | undefined {
  const { generated, ignored, files } = playbooks;
  const seen = new Set<string>();
  let at = realTarget(playbooks, path);
  while (at !== undefined && (generated.has(at) || ignored.has(at))) {
    const source = generated.has(at) ? generated.get(at)?.source : mainSource(files, folderOf(at));
    if (source === undefined || seen.has(source)) return undefined;
    seen.add(source);
    at = realTarget(playbooks, source);
  }
  return at;
}

export function targetFinder(
  playbooks: Playbooks,
  reflections: readonly Reflection[],
  settings: Settings,
  /** The sources whose lessons are for every role. */
  forEveryRole: readonly (string | undefined)[],
): TargetFinder {
  // An ignored file counts though it is absent, so that a fresh clone chooses as a built one does.
  const paths = new Set([...playbooks.files.keys(), ...playbooks.aliases.keys(), ...playbooks.ignored]);
  const byEssence = groupBy(paths, essenceOf);
  const existing = (wanted: string) => (paths.has(wanted) ? wanted : byEssence.get(essenceOf(wanted))?.[0]);
  const lasting = (wanted: string[]) =>
    wanted.flatMap((each) => existing(each) ?? []).flatMap((path) => lastingTarget(playbooks, path) ?? []);
  /** A person's choice stands even where the rule will not last. The proposal then warns. */
  const chosen = (path: string) => lastingTarget(playbooks, path) ?? realTarget(playbooks, path);

  const namesFor = (roles: readonly string[]) => {
    const [format] = byFrequency(reflections.filter(({ role }) => roles.includes(role)).map((each) => each.format));
    return [...(CLAUDE_FORMATS.has(format ?? "") ? ["CLAUDE.md", ".claude/CLAUDE.md"] : []), ...INSTRUCTION_FILES];
  };
  const fileIn = (folder: string, roles: readonly string[]) =>
    lasting([
      ...namesFor(roles).map((name) => folder + name),
      ...[mainSource(playbooks.files, folder) ?? []].flat(),
    ]).find((file) => !folder || playbooks.audiences.get(file)?.folder === folder);
  const rootFile = (roles: readonly string[]) => fileIn("", roles) ?? lastingTarget(playbooks, "AGENTS.md");

  const configured = (role: string) =>
    Object.entries(settings.playbooks).find(([name]) => essenceOf(name) === essenceOf(role))?.[1];
  const ownPlaybook = (role: string) => lasting(playbookPathsOf(role))[0];
  const playbookOf = (role: string, inPackage?: string) => {
    const set = configured(role);
    return set ? chosen(set) : (ownPlaybook(role) ?? inPackage ?? rootFile([role]));
  };
  const rulesFileOf = (roles: readonly string[], inPackage?: string) =>
    settings.rulesFile ? chosen(settings.rulesFile) : (lasting([TEAM_RULES])[0] ?? inPackage ?? rootFile(roles));
  const playbookByRole = new Map(
    unique(reflections.flatMap((each) => (forEveryRole.includes(each.source) ? [] : each.role)))
      .slice(0, 200)
      .map((role) => [role, playbookOf(role)]),
  );

  const folders = unique([...playbooks.audiences.values()].flatMap(({ folder }) => folder ?? []));
  const entryPaths = new Map(reflections.map((each) => [each.id, each.paths]));
  const packageFile = (sites: readonly string[], roles: readonly string[]) => {
    const able = folders.filter((folder) => isWithin(folder, sites) && fileIn(folder, roles));
    const folder = innermost(able, sites);
    return folder === undefined ? undefined : fileIn(folder, roles);
  };

  return ({ type, roles, evidence = [], proposedAmendment: rule }) => {
    const role = roles[0] ?? DEFAULT_ROLE;
    const each = evidence.map((one) => sitesOf(one, entryPaths.get(one.id) ?? [], { folders, paths: playbooks.paths }));
    const sites = unique(each.flat());
    const inPackage = sites.length && each.every((some) => some.length) ? packageFile(sites, roles) : undefined;
    const usual = playbookByRole.get(role) ?? playbookOf(role);
    const isForAll = type === "cross_role" || (forEveryRole.includes(evidence[0]?.source) && !configured(role));
    const file = isForAll ? rulesFileOf(roles, inPackage) : inPackage ? playbookOf(role, inPackage) : usual;
    if (file === undefined) return undefined;

    const shared =
      !isForAll && role !== DEFAULT_ROLE && [...playbookByRole].some(([other, its]) => other !== role && its === usual);
    const own = shared ? `${SECTIONS[type]} (${role})` : SECTIONS[type];
    if (rule === undefined || isInSeedForm(playbooks, file)) return { file, section: own, sites };
    const lesson = { rule, role: isForAll ? undefined : role, texts: evidence.map(({ text }) => text) };
    return { file, section: sectionOnSubject(textOf(playbooks, file), lesson) ?? own, sites };
  };
}

/** A team's playbook, whose rules are sorted by their kind and not by their subject. */
function isInSeedForm(playbooks: Playbooks, file: string): boolean {
  if (file === TEAM_RULES || file.startsWith("agents/playbooks/")) return true;
  const isRoles = playbooks.audiences.get(file)?.ownRoles === true;
  return isRoles && hasSection(textOf(playbooks, file), Object.values(SECTIONS));
}
