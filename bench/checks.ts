// The back-test, in each repository that is named and has checks, against git printing the same commits.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { CHECKS_FILE } from "../src/domain/check.js";
import { cli, fastestOf, ratio, report } from "./measure.js";

const [COMMITS, BAR] = [300, 3];

export async function backTest(repositories: readonly string[]): Promise<void> {
  const checked = repositories.filter((dir) => existsSync(join(dir, CHECKS_FILE)));
  console.log(`check --last ${COMMITS}:${checked.length ? "" : ` name a repository that has ${CHECKS_FILE}.`}`);
  for (const dir of checked) {
    const log = ["-C", dir, "log", "-p", "--first-parent", `-${COMMITS}`];
    const baseline = await fastestOf(3, () => execFileSync("git", log, { stdio: "ignore" }));
    const ours = await fastestOf(3, () => {
      // A failure exits with 1 too.
      const { error } = JSON.parse(cli(dir, ["check", "--last", String(COMMITS)], { status: [0, 1] }).stdout);
      if (error) throw new Error(`${dir}: ${error}`);
    });
    report(`  ${basename(resolve(dir))}`, ours, `${ratio(ours, baseline)} git log -p`);
    if (ours <= BAR * baseline) continue;
    console.error(`  That is over the bar of ${BAR}×.`);
    process.exitCode = 1;
  }
}
