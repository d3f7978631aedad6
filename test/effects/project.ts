import { execFileSync } from "node:child_process";
import type { Tally } from "../../src/domain/effect.js";
import { amendmentStatus, approveAmendment, retro, type SettingsInput } from "../../src/index.js";
import { START } from "../support/builders.js";
import { LOG_FILE } from "../support/lint-log.js";
import { GIT_ENV, createRepo } from "../support/repo.js";

export interface Note {
  text: string;
  outcome: "success" | "blocked";
}

export interface Entry extends Note {
  role: string;
  cycle: number;
  at: Date;
}

export interface Format {
  /** Where the log starts out, and another place for one of its kind. */
  path: string;
  elsewhere(folder: string, role: string): string;
  /** Whether that other place is read only if the settings name it. */
  needsNaming: boolean;
  isDated: boolean;
  write(entry: Entry): string;
}

const dayOf = ({ at }: Entry) => at.toISOString().slice(0, 10);

const ownLog = (isDated: boolean, fieldsOf: (entry: Entry) => object): Format => ({
  path: LOG_FILE,
  elsewhere: (folder) => `${folder}/reflections.jsonl`,
  needsNaming: true,
  isDated,
  write(entry) {
    const reflection = { outcome: entry.outcome, whatToImprove: entry.text };
    return `${JSON.stringify({ role: entry.role, ...fieldsOf(entry), reflection })}\n`;
  },
});

export const FORMATS = {
  stamped: ownLog(true, ({ at }) => ({ timestamp: at })),
  unstamped: ownLog(false, () => ({})),
  numbered: ownLog(false, ({ cycle }) => ({ cycle })),
  jules: {
    path: ".jules/dev.md",
    elsewhere: (folder, role) => `${folder}/.jules/${role}.md`,
    needsNaming: false,
    isDated: true,
    write: (entry) => `## ${dayOf(entry)} - ${entry.text.slice(0, -1)}\n**Learning:** ${entry.text}\n\n`,
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

const episodesIn = ({ reflections, recurrences, others, rated, setbacks }: Tally) => ({
  episodes: reflections,
  recurrences,
  others,
  rated,
  setbacks,
});

const DAY_MS = 86_400_000;

/** A repository with one log and a clock of its own, which dates its entries, commits and decisions. */
export class Project {
  readonly repo = createRepo();
  readonly sources: NonNullable<SettingsInput["sources"]> = [];
  readonly exclude: string[] = [];
  /** Where new entries go. */
  log: string;
  private now = START;
  private cycle = 0;

  constructor(readonly format: Format) {
    this.log = format.path;
    this.repo.write({ "AGENTS.md": "# Agents\n", ".gitattributes": "* merge=union\n" });
  }

  git(...args: string[]): string {
    const date = this.tick(60_000).toISOString();
    const env = { ...GIT_ENV, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const identity = ["-c", "user.name=Tester", "-c", "user.email=tester@example.com", "-c", "maintenance.auto=false"];
    return execFileSync("git", [...identity, ...args], { cwd: this.repo.dir, env, encoding: "utf8", stdio: "pipe" });
  }

  commit(): void {
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", "Update files");
  }

  /** Appends an entry for each note, one a day. */
  append(notes: readonly Note[]): void {
    const entries = notes.map((note) => ({ ...note, role: "dev", cycle: ++this.cycle, at: this.tick(DAY_MS) }));
    const old = this.repo.exists(this.log) ? this.repo.read(this.log) : "";
    this.repo.write({ [this.log]: old + entries.map(this.format.write).join("") });
  }

  async approveRule(): Promise<void> {
    const [{ id }] = (await retro(this.options())).proposed;
    await approveAmendment({ ...this.options(), id });
  }

  /** The verdict, and the counts of episodes that it rests on. */
  async judgement() {
    const [{ verdict, before, after }] = (await amendmentStatus(this.options())).effects;
    return { verdict, before: episodesIn(before), after: episodesIn(after) };
  }

  private options() {
    return { dir: this.repo.dir, now: this.tick(60_000), settings: { sources: this.sources, exclude: this.exclude } };
  }

  private tick(milliseconds: number): Date {
    this.now = new Date(this.now.getTime() + milliseconds);
    return this.now;
  }
}
