// Starts playbook-refine for a coding agent, with no network.
// "playbook-refine init --agent" wrote this, and put the program in
// node_modules beside it. The project's own dependency serves as well.
const { execFileSync } = require("node:child_process");
const { dirname, join } = require("node:path");
const { pathToFileURL } = require("node:url");

const args = process.argv.slice(require.main === module ? 2 : 1);

// A new worktree has no copy, and uses that of the main checkout.
function fromMainCheckout() {
  // In the repository, Windows would look for git there first.
  const options = { cwd: dirname(process.execPath), stdio: "pipe" };
  const git = (...words) =>
    String(execFileSync("git", ["-C", __dirname, ...words], options));
  const here = git("rev-parse", "--show-prefix").trim();
  const list = git("worktree", "list", "--porcelain");
  const paths = [join(/^worktree (.+)/.exec(list)[1], here)];
  return pathToFileURL(require.resolve("playbook-refine", { paths })).href;
}

import("playbook-refine")
  .catch(async (error) => {
    try {
      return await import(fromMainCheckout());
    } catch {
      throw error;
    }
  })
  .then(
    async ({ runCli }) => {
      process.exitCode = await runCli(args);
    },
    (error) => {
      // A hook never fails the agent.
      if (args.includes("hook")) return;
      const init =
        "npx --yes --allow-git=all github:org/playbook-refine#v1 init --agent NAME";
      console.error(`playbook-refine cannot start: ${error.message}`);
      console.error(
        `It needs Node.js 20 or later, and once in a clone: ${init}`,
      );
      process.exitCode = 1;
    },
  );
