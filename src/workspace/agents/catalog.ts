import type { AgentName } from "../../domain/agents.js";
import type { AgentFile } from "../../domain/results.js";
import { readPackageFile } from "../../files/package.js";
import { lineEndingOf } from "../../text/encoding.js";
import { shortHash } from "../../text/hash.js";
import { HOOK_AT_ROOT, HOOK_COMMAND, LAUNCHER, MCP_COMMAND, startsHook } from "./commands.js";
import type { Edit } from "./edit.js";
import { type JsonEntry, withJson } from "./json.js";
import { withTomlTable } from "./toml.js";

/** A file that an agent reads, and how we get into it. */
export interface Registration extends Pick<AgentFile, "path" | "purpose"> {
  edit: (before: string | undefined) => Edit;
}

const SERVER = "playbook-refine";
const HOOK_SECONDS = 15;

/** What releases have written, and so is ours to replace. Add to it when a template or an entry changes. */
const FORMER_START = `require(require.resolve('./${LAUNCHER}',{paths:module.paths.map(path.dirname)}))`;
const FORMER = {
  launcherHashes: ["a7f7a50e4503", "9c12edd89633"],
  skillHashes: ["a9a453f33948"],
  mcp: { command: "node", args: ["-e", FORMER_START, "mcp"] },
  claudeHook: `node "\${CLAUDE_PROJECT_DIR:-.}/${LAUNCHER}" hook`,
  codexHook: `node -e "${FORMER_START}" hook`,
};

const fromTemplate = (
  path: string,
  purpose: AgentFile["purpose"],
  template: string,
  former: string[],
): Registration => ({
  path,
  purpose,
  edit(before) {
    const text = readPackageFile(`templates/${template}`).replaceAll("\r\n", "\n");
    if (before === undefined) return { change: { text, added: text, replaces: false }, edited: [] };
    const held = before.replaceAll("\r\n", "\n");
    if (held === text) return { edited: [] };
    if (!former.includes(shortHash(held))) return { edited: [path] };
    return { change: { text: text.replaceAll("\n", lineEndingOf(before)), added: text, replaces: true }, edited: [] };
  },
});

const skillIn = (folder: string) =>
  fromTemplate(
    `${folder}/skills/playbook-retro/SKILL.md`,
    "skill",
    "skills/playbook-retro/SKILL.md",
    FORMER.skillHashes,
  );

const json = (path: string, purpose: AgentFile["purpose"], entries: JsonEntry[]): Registration => ({
  path,
  purpose,
  edit: (before) => withJson(path, before, entries),
});

const stdio = (command: object) => ({ type: "stdio", ...command });
const mcpIn = (path: string, command: object, former: object[] = []) =>
  json(path, "mcp", [{ at: ["mcpServers", SERVER], value: stdio(command), former: former.map(stdio) }]);
const SHARED_MCP = mcpIn(".mcp.json", MCP_COMMAND, [FORMER.mcp]);

const hookOn = (event: string, value: object, ...former: object[]): JsonEntry => ({
  at: ["hooks", event],
  value,
  former,
  isInList: startsHook,
});

/** In the form that Claude Code and Codex share. */
const group = (command: string, matcher?: string) => ({
  ...(matcher && { matcher }),
  hooks: [{ type: "command", command, timeout: HOOK_SECONDS }],
});

const CLAUDE_SHELLS = "Bash|PowerShell";
const CURSOR_HOOK = { command: HOOK_AT_ROOT, timeout: HOOK_SECONDS };
const COPILOT_HOOK = { type: "command", command: HOOK_AT_ROOT, timeoutSec: HOOK_SECONDS };

const REGISTRATIONS: Record<AgentName, Registration[]> = {
  claude: [
    SHARED_MCP,
    json(".claude/settings.json", "hooks", [
      hookOn("SessionStart", group(HOOK_COMMAND, "compact")),
      hookOn("UserPromptSubmit", group(HOOK_COMMAND), group(FORMER.claudeHook)),
      hookOn("PostToolUse", group(HOOK_COMMAND, CLAUDE_SHELLS)),
      hookOn("PostToolUseFailure", group(HOOK_COMMAND, CLAUDE_SHELLS), group(FORMER.claudeHook, "Bash")),
      hookOn("Stop", group(HOOK_COMMAND)),
    ]),
    skillIn(".claude"),
  ],
  codex: [
    {
      path: ".codex/config.toml",
      purpose: "mcp",
      edit: (before) =>
        withTomlTable(".codex/config.toml", before ?? "", ["mcp_servers", SERVER], MCP_COMMAND, [FORMER.mcp]),
    },
    json(".codex/hooks.json", "hooks", [
      hookOn("SessionStart", group(HOOK_COMMAND, "compact")),
      hookOn("UserPromptSubmit", group(HOOK_COMMAND), group(FORMER.codexHook)),
      hookOn("PostToolUse", group(HOOK_COMMAND, "Bash"), group(FORMER.codexHook, "Bash")),
      hookOn("Stop", group(HOOK_COMMAND)),
    ]),
    skillIn(".agents"),
  ],
  cursor: [
    mcpIn(".cursor/mcp.json", {
      command: "node",
      args: [`\${workspaceFolder}/${LAUNCHER}`, "-C", "${workspaceFolder}", "mcp"],
    }),
    json(".cursor/hooks.json", "hooks", [
      { at: ["version"], value: 1 },
      hookOn("preCompact", CURSOR_HOOK),
      hookOn("beforeSubmitPrompt", CURSOR_HOOK),
      hookOn("afterShellExecution", CURSOR_HOOK),
      hookOn("postToolUseFailure", { matcher: "Shell", ...CURSOR_HOOK }),
      hookOn("stop", CURSOR_HOOK),
    ]),
    skillIn(".cursor"),
  ],
  copilot: [
    SHARED_MCP,
    json(".github/hooks/playbook-refine.json", "hooks", [
      { at: ["version"], value: 1 },
      hookOn("PreCompact", COPILOT_HOOK),
      hookOn("UserPromptSubmit", COPILOT_HOOK),
      // To Copilot, a command that exits with an error is a tool that succeeded.
      hookOn("PostToolUse", { matcher: "Bash", ...COPILOT_HOOK }),
      hookOn("Stop", COPILOT_HOOK),
    ]),
    skillIn(".agents"),
  ],
};

export const registrationsFor = (agents: readonly AgentName[]): Registration[] => [
  ...agents.flatMap((agent) => REGISTRATIONS[agent]),
  fromTemplate(LAUNCHER, "launcher", "agent.cjs", FORMER.launcherHashes),
];
