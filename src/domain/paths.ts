import { posix } from "node:path";

/** `path` in normal form, or undefined if it leaves the repository or enters `.git`. */
export function insideRepository(path: string): string | undefined {
  if (/[\\\p{Cc}]|^[a-z]:/iu.test(path) || posix.isAbsolute(path)) return undefined;
  const normal = posix.normalize(path);
  const parts = normal.toLowerCase().split("/");
  return parts.includes("..") || parts.includes(".git") || normal === "." ? undefined : normal;
}

/** Whether rules may be written there: a text document in the repository that is no workflow. */
export function isPlaybookPath(path: string): boolean {
  return (
    insideRepository(path) === path &&
    !/(^|\/)\.github\/workflows\//i.test(path) &&
    /(\.(md|mdc|mdx|markdown|txt)|(^|\/)\.(cursor|windsurf|cline)rules)$/i.test(path)
  );
}

/** A file of our own folder that a proposal may add to. The state and the log are not among them. */
export const isDataPath = (path: string): boolean => /^\.playbook-refine\/[\w-]+\.ya?ml$/.test(path);

/** Whether the file, or a folder on the way to it, is one of `links`. */
export const throughLink = (path: string, links: ReadonlySet<string>): boolean =>
  path.split("/").some((_, at, parts) => links.has(parts.slice(0, at + 1).join("/")));

export interface Layout {
  state: string;
  bank: string;
  changelog: string;
  log: string;
}

const layoutIn = (folder: string, bank: string): Layout => ({
  state: `${folder}/amendments.json`,
  bank,
  changelog: `${folder}/CHANGELOG.md`,
  log: `${folder}/reflections.jsonl`,
});

export const TEAM_LAYOUT = layoutIn("agents/state", "agents/memory/bank.md");
export const OWN_LAYOUT = layoutIn(".playbook-refine", ".playbook-refine/bank.md");

/** Where our files live. A state file that exists settles it, so that state never moves when folders appear. */
export function layoutOf(paths: ReadonlySet<string>): Layout {
  if (paths.has(TEAM_LAYOUT.state)) return TEAM_LAYOUT;
  if (paths.has(OWN_LAYOUT.state)) return OWN_LAYOUT;
  const signs = ["agents/state/rotation.json", TEAM_LAYOUT.bank, TEAM_LAYOUT.log];
  return signs.some((path) => paths.has(path)) ? TEAM_LAYOUT : OWN_LAYOUT;
}

/** Where an agent's retro leaves its proposals if it cannot write the state. */
export const HANDOVER_FILE = ".playbook-refine/proposals.json";

export const BRANCH_PREFIX = "playbook-refine/";
export const STATE_BRANCH = `${BRANCH_PREFIX}state`;
export const branchOf = (amendmentId: string): string => BRANCH_PREFIX + amendmentId;

/** Where a role's own playbook lies, unless the settings name one. */
export const playbookPathsOf = (role: string): string[] => [
  `agents/playbooks/${role}.md`,
  `.squad/agents/${role}/charter.md`,
  `.ai-team/agents/${role}/charter.md`,
];
