// Finding logs in a large monorepo. CPU time, since the clock mostly measures the disk.
import { execFileSync } from "node:child_process";
import { settingsSchema } from "../src/settings/schema.js";
import { logFinder } from "../src/sources/logs/discovery.js";
import { folderWith, JOURNAL, journalSections } from "./logs.js";
import { cli, report } from "./measure.js";

const FILES = 200_000;
const FOLDERS = ["src", "src/components/forms", "test", "docs", "config/locales"];
/** Two files in five have an ending that a log could have. */
const ENDINGS = ["ts", "ts", "tsx", "js", "css", "png", "md", "md", "json", "yml"];

function pathOf(at: number): string {
  const folder = FOLDERS[Math.floor(at / 40) % FOLDERS.length];
  return `packages/part-${Math.floor(at / 200)}/${folder}/file-${at}.${ENDINGS[at % ENDINGS.length]}`;
}

function cpuSecondsOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const leastOf = (times: number, measure: () => number) => Math.min(...Array.from({ length: times }, measure));

export function discovery() {
  const paths = Array.from({ length: FILES }, (_, at) => pathOf(at));
  const matching = () => {
    const finder = logFinder(settingsSchema.parse({}));
    for (const path of paths) finder.logAt(path);
  };
  report(
    `discovery: matching ${FILES} paths`,
    leastOf(3, () => cpuSecondsOf(matching)),
    "CPU",
  );

  const empty = Object.fromEntries(paths.map((path) => [path, ""]));
  const dir = folderWith({ ...empty, [JOURNAL]: journalSections(3).join("") });
  execFileSync("git", ["init", "-q"], { cwd: dir });
  execFileSync("git", ["add", "."], { cwd: dir });
  const env = { PLAYBOOK_REFINE_ENGINE: "lexical" };
  for (const args of [["reflections"], ["init", "--dry-run"]])
    report(`discovery: ${args.join(" ")} among ${FILES} files`, cli(dir, args, { env }).cpuSeconds, "CPU, with git's");
}
