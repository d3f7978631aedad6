import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempDir } from "./temp.js";

/** Contents by path; `null` deletes the file. */
export type Files = Record<string, string | Buffer | { symlink: string } | null>;

/** Git knows "/dev/null" on Windows too, where it cannot open Node's `devNull`. */
export const GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
const SETTINGS = ["user.name=Tester", "user.email=tester@example.com", "core.symlinks=true"];

export function git(dir: string, args: string[], input?: string | Buffer): string {
  return execFileSync("git", [...SETTINGS.flatMap((each) => ["-c", each]), ...args], {
    cwd: dir,
    env: GIT_ENV,
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
  });
}

/** A real git repository that lasts as long as the current test. */
export class Repo {
  readonly dir = tempDir();

  path(file: string): string {
    return join(this.dir, file);
  }

  git(...args: string[]): string {
    return git(this.dir, args).trimEnd();
  }

  write(files: Files): void {
    for (const [file, content] of Object.entries(files)) {
      const path = this.path(file);
      rmSync(path, { force: true });
      if (content === null) continue;
      mkdirSync(dirname(path), { recursive: true });
      if (typeof content === "string" || Buffer.isBuffer(content)) writeFileSync(path, content);
      else symlinkSync(content.symlink, path);
    }
  }

  /** Writes the files, commits the whole working tree and returns the commit's SHA. */
  commit(files: Files = {}, message = "Update files"): string {
    this.write(files);
    this.git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", message);
    return this.head();
  }

  head(): string {
    return this.git("rev-parse", "HEAD");
  }

  /** Empty when the working tree is clean. */
  status(): string {
    return this.git("status", "--porcelain", "--untracked-files=all");
  }

  exists(file: string): boolean {
    return existsSync(this.path(file));
  }

  read(file: string): string {
    return readFileSync(this.path(file), "utf8");
  }

  readJson(file: string): any {
    return JSON.parse(this.read(file));
  }

  clone({ depth }: { depth?: number } = {}): Repo {
    const copy = new Repo();
    copy.git("clone", "--quiet", ...(depth ? [`--depth=${depth}`] : []), `file://${this.dir}`, ".");
    return copy;
  }
}

/** A repository on `main`: with one commit if files are given, else with none. */
export function createRepo(files?: Files): Repo {
  const repo = new Repo();
  repo.git("init", "--quiet", "--initial-branch=main");
  if (files) repo.commit(files, "Initial commit");
  return repo;
}
