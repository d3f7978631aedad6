// Starts playbook-refine for a coding agent, with no network.
// "playbook-refine init --agent" wrote this, and put the program in
// node_modules beside it. The project's own dependency serves as well.
const args = process.argv.slice(require.main === module ? 2 : 1);

import("playbook-refine").then(
  async ({ runCli }) => {
    process.exitCode = await runCli(args);
  },
  (error) => {
    // A hook never fails the agent.
    if (args.includes("hook")) return;
    const init =
      "npx --yes --allow-git=all github:org/playbook-refine#v1 init --agent NAME";
    console.error(`playbook-refine cannot start: ${error.message}`);
    console.error(`It needs Node.js 20 or later, and once in a clone: ${init}`);
    process.exitCode = 1;
  },
);
