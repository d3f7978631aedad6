// What a commit for each entry costs, in CPU time. The lexical engine has the least fixed cost to hide it behind.
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import {
  growingJournal,
  JOURNAL,
  journalSections,
  LOG,
  repositoryWith,
  scratch,
  stampedLines,
  versionsOf,
} from "./logs.js";
import { cli, overBar, ratio, report } from "./measure.js";

/** A warm run may cost this many times what it costs on the same log in one commit. */
const BAR = 1.5;
const ROUNDS = 5;

const COMMANDS = {
  reflect: ["reflect", "--role", "role1", "--lesson", "Run the linter before pushing."],
  guide: ["guide", "Validate the cache"],
  retro: ["retro"],
};

const git = (dir: string, ...args: string[]) =>
  execFileSync("git", ["-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...args], { cwd: dir });

const leastOf = (runs: readonly number[]) => Math.min(...runs);

function compare(name: string, path: string, commits: number, entriesOf: (count: number) => string[]): void {
  const entries = entriesOf(commits + 2 * ROUNDS);
  const versions = versionsOf(entries.splice(0, commits));
  const [long, short] = [repositoryWith(path, versions), repositoryWith(path, versions.slice(-1))];
  const env = { PLAYBOOK_REFINE_ENGINE: "lexical", PLAYBOOK_REFINE_CACHE: scratch() };
  const cost = (dir: string, args: string[]) => {
    const { cpuSeconds } = cli(dir, args, { env });
    git(dir, "reset", "-q", "--hard");
    git(dir, "clean", "-qfd");
    return cpuSeconds;
  };
  const costAfterCommit = (dir: string, args: string[], entry: string) => {
    appendFileSync(join(dir, path), entry);
    git(dir, "commit", "-qam", "Add an entry");
    return cost(dir, args);
  };
  const row = (label: string, rounds: number, measure: (dir: string, round: number) => number) => {
    // In turns, so that a busy spell of the machine hits both alike.
    const pairs = Array.from({ length: rounds }, (_, round) => [measure(long, round), measure(short, round)]);
    const [many, one] = [leastOf(pairs.map(([first]) => first)), leastOf(pairs.map(([, second]) => second))];
    report(`  ${label}`, many, `${ratio(many, one, 2)} the ${one.toFixed(2)} s of one commit`);
    return many / one;
  };

  console.log(`${name} with ${commits} commits, CPU time:`);
  row("retro, cold", 1, (dir) => cost(dir, COMMANDS.retro));
  for (const [command, args] of Object.entries(COMMANDS)) {
    if (row(`${command}, warm`, ROUNDS, (dir) => cost(dir, args)) > BAR) overBar(`${BAR}×`);
  }
  for (const command of ["guide", "retro"] as const) {
    const added = entries.splice(0, ROUNDS);
    row(`${command}, after one more commit`, ROUNDS, (dir, round) =>
      costAfterCommit(dir, COMMANDS[command], added[round]),
    );
  }
}

export const ownLogCommits = () => compare("Our own log", LOG, 2000, stampedLines);
export const journalCommits = () => compare("A Jules journal", JOURNAL, 800, journalSections);

const COLD_BARS = { doubled: 2.3, seconds: 15, megabytes: 400 };

/** A first retro on a journal, and on one with twice the entries and commits. */
export function coldJournal(): void {
  const cold = (entries: number, onTop = false) => {
    const commits = entries * 0.4;
    const dir = repositoryWith(JOURNAL, growingJournal(entries, commits, onTop));
    const env = { PLAYBOOK_REFINE_ENGINE: "lexical", PLAYBOOK_REFINE_CACHE: scratch() };
    const { seconds, cpuSeconds, megabytes } = cli(dir, ["retro", "--dry-run"], { env });
    const name = `  ${entries} entries in ${commits} commits${onTop ? ", the newest on top" : ""}`;
    report(name, cpuSeconds, `${megabytes.toFixed(0)} MB, ${seconds.toFixed(2)} s by the clock`);
    if (cpuSeconds > COLD_BARS.seconds) overBar(`${COLD_BARS.seconds} s`);
    if (megabytes > COLD_BARS.megabytes) overBar(`${COLD_BARS.megabytes} MB`);
    return cpuSeconds;
  };
  console.log("A cold retro on a Jules journal, CPU time:");
  for (const entries of [500, 2500]) {
    const [single, double] = [cold(entries), cold(2 * entries)];
    console.log(`  Twice as much costs ${ratio(double, single, 2)}.`);
    if (double > COLD_BARS.doubled * single) overBar(`${COLD_BARS.doubled}×`);
  }
  cold(5000, true);
}
