import { byFrequency, unique } from "../domain/collections.js";
import type { PatternType } from "../domain/pattern.js";
import { DEFAULT_ROLE, type Reflection } from "../domain/reflection.js";
import type { Settings } from "../settings/schema.js";
import { essenceOf } from "../text/tokens.js";
import { type Playbooks, realTarget } from "./library.js";

export interface Target {
  file: string;
  section: string;
}

const SECTIONS: Record<PatternType, string> = {
  cross_role: "Learned Rules",
  outcome_shift: "Checklist",
  repeated_mistake: "Checklist",
  consistent_success: "Best Practices",
  recurring_lesson: "Best Practices",
};

const TEAM_RULES = "agents/rules/RULES.md";
export const INSTRUCTION_FILES = [
  "AGENTS.md",
  "CLAUDE.md",
  ".claude/CLAUDE.md",
  ".github/copilot-instructions.md",
  "GEMINI.md",
];

/** These logs mostly come from Claude Code, for which a `CLAUDE.md` hides `AGENTS.md`. */
const CLAUDE_FORMATS = new Set(["lessons", "learnings"]);

export type TargetFinder = (pattern: { type: PatternType; roles: readonly string[] }) => Target | undefined;

export function targetFinder(
  playbooks: Playbooks,
  reflections: readonly Reflection[],
  settings: Settings,
): TargetFinder {
  const paths = [...playbooks.files.keys(), ...playbooks.aliases.keys()];
  const existing = (wanted: string) =>
    paths.find((path) => path === wanted) ?? paths.find((path) => essenceOf(path) === essenceOf(wanted));
  const firstOf = (wanted: string[]) =>
    wanted.flatMap((each) => existing(each) ?? []).flatMap((path) => realTarget(playbooks, path) ?? [])[0];

  const instructionFile = (roles: readonly string[]) => {
    const [format] = byFrequency(reflections.filter(({ role }) => roles.includes(role)).map((each) => each.format));
    const preferred = CLAUDE_FORMATS.has(format ?? "") ? ["CLAUDE.md", ".claude/CLAUDE.md"] : [];
    const order = [...preferred, ...INSTRUCTION_FILES];
    return firstOf(order) ?? realTarget(playbooks, "AGENTS.md");
  };
  const playbookOf = (role: string) => {
    const set = Object.entries(settings.playbooks).find(([name]) => essenceOf(name) === essenceOf(role))?.[1];
    if (set) return realTarget(playbooks, set);
    const own = [
      `agents/playbooks/${role}.md`,
      `.squad/agents/${role}/charter.md`,
      `.ai-team/agents/${role}/charter.md`,
    ];
    return firstOf(own) ?? instructionFile([role]);
  };
  const playbookByRole = new Map(
    unique(reflections.map(({ role }) => role))
      .slice(0, 200)
      .map((role) => [role, playbookOf(role)]),
  );

  return ({ type, roles }) => {
    const role = roles[0] ?? DEFAULT_ROLE;
    if (type === "cross_role") {
      const file = settings.rulesFile
        ? realTarget(playbooks, settings.rulesFile)
        : (firstOf([TEAM_RULES]) ?? instructionFile(roles));
      return file === undefined ? undefined : { file, section: SECTIONS[type] };
    }
    const file = playbookByRole.get(role) ?? playbookOf(role);
    if (file === undefined) return undefined;
    const shared = role !== DEFAULT_ROLE && [...playbookByRole].some(([other, its]) => other !== role && its === file);
    return { file, section: shared ? `${SECTIONS[type]} (${role})` : SECTIONS[type] };
  };
}

/** Whether only one role reads the file. */
export const isRoleFile = (path: string): boolean => /^agents\/playbooks\/|\/agents\/[^/]+\/charter\.md$/.test(path);
