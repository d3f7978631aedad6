/** What agents read of their own accord, from the folder that it applies to. Cursor ignores `.md` among its rules. */
const AGENT_FILES = [
  String.raw`(?:AGENTS(?:\.override)?|CLAUDE|GEMINI)\.md`,
  String.raw`\.(?:cursor|windsurf|cline)rules`,
  String.raw`\.claude/(?:CLAUDE\.md|rules/.+\.md)`,
  String.raw`\.cursor/rules/.+\.mdc`,
  String.raw`\.(?:clinerules|windsurf/rules)/.+\.md`,
  String.raw`\.ruler/(?!skills/|agents/).+\.md`,
  String.raw`\.rulesync/rules/.+\.md`,
].join("|");

const ROLE_FILE = /^agents\/playbooks\/[^/]+\.md$|^\.(squad|ai-team)\/agents\/[^/]+\/charter\.md$/;
export const TEAM_RULES = "agents/rules/RULES.md";

const INSTRUCTIONS = [
  new RegExp(`^(?:${AGENT_FILES})$`, "i"),
  /^\.github\/(copilot-instructions\.md|instructions\/.+\.instructions\.md)$/,
  /^agents\/rules\/RULES\.md$/,
  ROLE_FILE,
  /(^|\/)\.?ralph\/(AGENTS|CLAUDE)\.md$/,
];

/** In a package the case counts: `docs/agents.md` is a page about agents. */
const IN_PACKAGE = new RegExp(`^((?:[^./][^/]*/)+)(?:${AGENT_FILES})$`);

/** Files that agents read only for one task. They are loaded once a rule of ours stands in them. */
const FURTHER_INSTRUCTIONS = [
  /(^|\/)(AGENTS?|CLAUDE|GEMINI|QWEN|WARP|SKILL|CONTRIBUTING)(\.\w+)?\.md$/i,
  /(^|[/._-])(conventions|guidelines|instructions|playbooks?|rules|standards|style-?guide)[/.]/i,
  /(^|\/)\.(cursor|windsurf|cline)rules(\/|$)/,
  /(^|\/)\.(claude|github|codex|gemini|agents?|kiro|opencode)\/(agents|commands|prompts|skills|steering)\//,
];

const TASK_FILE =
  /^\.(?:claude|github|codex|gemini|agents?|cursor|opencode)\/(?:skills\/.+\/SKILL|(?:agents|commands?|prompts)\/.+)\.md$/;

/** A rule that stands there is a specimen, or was put away. */
export const NOT_IN_FORCE =
  /(^|[/._-])(node_modules|vendor|third_party|fixtures|testdata|templates?|examples?|archived?|retired|obsolete|backup)[/._-]/i;

/** The files that can take a rule for everyone, the best first. */
export const INSTRUCTION_FILES = [
  "AGENTS.md",
  "CLAUDE.md",
  ".claude/CLAUDE.md",
  ".github/copilot-instructions.md",
  "GEMINI.md",
];

/** Whether the file instructs agents anywhere in the repository. */
export const instructsAtRoot = (path: string): boolean => INSTRUCTIONS.some((pattern) => pattern.test(path));

/** The package that an instruction file is for, with a final slash. */
export function packageOf(path: string): string | undefined {
  const folder = IN_PACKAGE.exec(path)?.[1];
  return folder === undefined || instructsAtRoot(path) || NOT_IN_FORCE.test(folder) ? undefined : folder;
}

/** Whether a file's name or place says that it tells agents what to do. */
export const mayInstruct = (path: string): boolean =>
  instructsAtRoot(path) || FURTHER_INSTRUCTIONS.some((pattern) => pattern.test(path));

/** A skill, a command or a subagent's own file: what an agent reads for one kind of task. */
export const isTaskFile = (path: string): boolean => TASK_FILE.test(path);

/** Whether the file's place says that only one role reads it. */
export const isRoleFile = (path: string): boolean => ROLE_FILE.test(path);
