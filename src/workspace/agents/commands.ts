import { parseArgsStringToArgv } from "string-argv";
import { isRecord } from "../../domain/collections.js";

export const LAUNCHER = ".playbook-refine/agent.cjs";

/**
 * For `node -e`, as an agent may run a command in any folder. It has no character that sh, PowerShell or cmd would
 * change between double quotes. The project that the person trusted comes first, so that an agent which enters
 * another's clone does not run the launcher there.
 */
const START = `require(require.resolve('./${LAUNCHER}',{paths:[process.env.CLAUDE_PROJECT_DIR??'.',...module.paths.map(path.dirname)]}))`;
const NOT_FOUND = "Start playbook-refine in its repository, or set cwd in this entry.";

export const HOOK_COMMAND = `node -e "try{${START}}catch{}" hook`;
/** For the agents that run a hook at the root. */
export const HOOK_AT_ROOT = `node ${LAUNCHER} hook`;
export const MCP_COMMAND = {
  command: "node",
  args: ["-e", `try{${START}}catch(e){console.error('${NOT_FOUND}',e.message);process.exit(1)}`, "mcp"],
};

/** The last part of a path or of a package's address, with any version. */
const PROGRAM = /(?:^|\/)playbook-refine(?:[@#][^/]*|\.cmd|\/dist\/cli\.js)?$/;

/** Whether an entry in a list of hooks, or one in its group, starts our hook, even as a person registered it. */
export function startsHook(entry: unknown): boolean {
  if (!isRecord(entry)) return false;
  if (Array.isArray(entry.hooks)) return entry.hooks.some(startsHook);
  const args = Array.isArray(entry.args) ? entry.args.map(String) : [];
  return [entry.command, entry.bash, entry.powershell]
    .flatMap((line) => (typeof line === "string" ? line.split(/&&|\|\||[;|\n]/) : []))
    .some((command) => {
      const words = [...parseArgsStringToArgv(command), ...args].map((word) => word.replaceAll("\\", "/"));
      const program = words.findIndex((word) => word.includes(LAUNCHER) || PROGRAM.test(word));
      return program >= 0 && words.includes("hook", program + 1);
    });
}
