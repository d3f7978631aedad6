import { execFileSync } from "node:child_process";
import { detect } from "../../../src/index.js";
import { GIT_ENV, createRepo, type Files, type Repo } from "../../support/repo.js";

export const FORMAT_RULE = "Run `npm run format` before you commit.";
export const scripts = (table: object) => ({ "package.json": JSON.stringify({ scripts: table }) });
export const NPM = scripts({ "format:check": "prettier --check .", format: "prettier --write .", lint: "eslint ." });

export const dayAt = (day: number) => new Date(Date.UTC(2026, 0, 1 + day, 12));

/** A repository whose commits lie on the days that a test gives them. */
export class History {
  readonly repo: Repo = createRepo();
  day = 0;
  committer = "Tester";
  private edits = 0;

  constructor(files: Files = NPM) {
    this.commit("Start", { "AGENTS.md": "# Guide\n\n- Keep changes small.\n", ...files });
  }

  /** A list of paths gives each new content. */
  commit(message: string, files: Files | string[], author = "Dana <dana@example.com>"): string {
    const edit = `edit ${++this.edits}\n`;
    this.repo.write(Array.isArray(files) ? Object.fromEntries(files.map((path) => [path, edit])) : files);
    const date = new Date(dayAt(this.day).getTime() + 10_000 * this.edits).toISOString();
    const env = { ...GIT_ENV, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date, GIT_COMMITTER_NAME: this.committer };
    const identity = ["-c", "user.name=Tester", "-c", "user.email=tester@example.com"];
    this.repo.git("add", "--all");
    execFileSync("git", [...identity, "commit", "-q", "--author", author, "-F", "-"], {
      ...{ cwd: this.repo.dir, env, input: message },
    });
    return this.repo.head();
  }

  /** On each of some days, a change and then a commit that follows it up. Gives the ids of those. */
  forget(days: number, message = "Fix formatting", files = ["src/cart.ts"], causes = files, author?: string): string[] {
    return Array.from({ length: days }, () => {
      this.day++;
      this.commit("Add a feature", causes);
      return this.commit(message, files, author);
    });
  }

  work(days: number, files = ["src/cart.ts"]): void {
    for (const end = this.day + days; this.day < end;) {
      this.day++;
      this.commit("Add a feature", files);
    }
  }

  /** For a command that runs on the evening of the last day. */
  get options() {
    return { dir: this.repo.dir, now: new Date(dayAt(this.day).getTime() + 6 * 3_600_000) };
  }

  /** Each pattern's rule, after the flag that it has. */
  async rules(): Promise<string[]> {
    const { patterns } = await detect(this.options);
    return patterns.map(({ flags, proposedAmendment }) =>
      [flags[0]?.type, proposedAmendment].filter(Boolean).join(": "),
    );
  }
}
