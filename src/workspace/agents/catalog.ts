import type { AgentName } from "../../domain/agents.js";
import type { AgentFile } from "../../domain/results.js";
import { readPackageFile } from "../../files/package.js";
import { lineEndingOf } from "../../text/encoding.js";
import { shortHash } from "../../text/hash.js";
import { type JsonAddition, withJson } from "./json.js";
import { withTomlTable } from "./toml.js";

/** A file that an agent reads, and how we get into it. */
export interface Registration extends Pick<AgentFile, "path" | "purpose"> {
  /** The text with our part in it, and that part. Undefined if it is there. */
  edit: (before: string | undefined) => { text: string; added: string; replaces?: boolean } | undefined;
}

const SERVER = "playbook-refine";
const LAUNCHER = ".playbook-refine/agent.cjs";
/** For `node -e`. Agents start a server in the folder that they were started in, which may lie below the root. */
const FIND_LAUNCHER = `require(require.resolve('./${LAUNCHER}',{paths:module.paths.map(path.dirname)}))`;
const MCP_COMMAND = { command: "node", args: ["-e", FIND_LAUNCHER, "mcp"] };
const HOOK_SECONDS = 15;
/** The `shortHash` of each launcher that we have written before. Add to it when the template changes. */
const FORMER_LAUNCHERS = ["a7f7a50e4503"];

/** A file that is there is left alone, unless it is a `former` template: a person may have made it their own. */
const fromTemplate = (
  path: string,
  purpose: AgentFile["purpose"],
  template: string,
  former: readonly string[] = [],
): Registration => ({
  path,
  purpose,
  edit(before) {
    const text = readPackageFile(`templates/${template}`);
    if (before === undefined) return { text, added: text };
    if (!former.includes(shortHash(before.replaceAll("\r\n", "\n")))) return undefined;
    return { text: text.replace(/\r?\n/g, lineEndingOf(before)), added: text, replaces: true };
  },
});

const skillIn = (folder: string) =>
  fromTemplate(`${folder}/skills/playbook-retro/SKILL.md`, "skill", "skills/playbook-retro/SKILL.md");

const json = (path: string, purpose: AgentFile["purpose"], additions: JsonAddition[]): Registration => ({
  path,
  purpose,
  edit: (before) => withJson(path, before, additions),
});

const mcpIn = (path: string, command: object) =>
  json(path, "mcp", [{ at: ["mcpServers", SERVER], value: { type: "stdio", ...command } }]);

/** A hook that a person registered by hand counts, however it starts us. */
const hookOn = (event: string, value: object): JsonAddition => ({
  at: ["hooks", event],
  value,
  isInList: (item) => /playbook-refine[^]*\bhook\b/.test(JSON.stringify(item)),
});

/** In the form that Claude Code and Codex share. */
function hooksIn(path: string, command: string, afterCommand: readonly string[], matcher: string): Registration {
  const hooks = [{ type: "command", command, timeout: HOOK_SECONDS }];
  return json(path, "hooks", [
    hookOn("UserPromptSubmit", { hooks }),
    ...afterCommand.map((event) => hookOn(event, { matcher, hooks })),
    hookOn("Stop", { hooks }),
  ]);
}

/** Cursor runs it at the root. */
const CURSOR_HOOK = { command: `node ${LAUNCHER} hook`, timeout: HOOK_SECONDS };

/** Copilot runs it at the root. To Copilot, a command that exits with an error is a tool that succeeded. */
const COPILOT_HOOK = { type: "command", command: `node ${LAUNCHER} hook`, timeoutSec: HOOK_SECONDS };

const REGISTRATIONS: Record<AgentName, Registration[]> = {
  claude: [
    mcpIn(".mcp.json", MCP_COMMAND),
    hooksIn(
      ".claude/settings.json",
      `node "\${CLAUDE_PROJECT_DIR:-.}/${LAUNCHER}" hook`,
      ["PostToolUse", "PostToolUseFailure"],
      "Bash|PowerShell",
    ),
    skillIn(".claude"),
  ],
  codex: [
    {
      path: ".codex/config.toml",
      purpose: "mcp",
      edit: (before) => withTomlTable(".codex/config.toml", before ?? "", ["mcp_servers", SERVER], MCP_COMMAND),
    },
    hooksIn(".codex/hooks.json", `node -e "${FIND_LAUNCHER}" hook`, ["PostToolUse"], "Bash"),
    skillIn(".agents"),
  ],
  cursor: [
    mcpIn(".cursor/mcp.json", {
      command: "node",
      args: [`\${workspaceFolder}/${LAUNCHER}`, "-C", "${workspaceFolder}", "mcp"],
    }),
    json(".cursor/hooks.json", "hooks", [
      { at: ["version"], value: 1 },
      ...["beforeSubmitPrompt", "afterShellExecution", "stop"].map((event) => hookOn(event, CURSOR_HOOK)),
    ]),
    skillIn(".cursor"),
  ],
  copilot: [
    mcpIn(".mcp.json", MCP_COMMAND),
    json(".github/hooks/playbook-refine.json", "hooks", [
      { at: ["version"], value: 1 },
      hookOn("UserPromptSubmit", COPILOT_HOOK),
      hookOn("PostToolUse", { matcher: "Bash", ...COPILOT_HOOK }),
      hookOn("Stop", COPILOT_HOOK),
    ]),
    skillIn(".agents"),
  ],
};

export const registrationsFor = (agents: readonly AgentName[]): Registration[] => [
  ...agents.flatMap((agent) => REGISTRATIONS[agent]),
  fromTemplate(LAUNCHER, "launcher", "agent.cjs", FORMER_LAUNCHERS),
];
