import type { AgentName } from "../domain/agents.js";
import { type InitResult, reflectionsAmong } from "../domain/results.js";
import { INSTALL_COPILOT } from "../models/copilot.js";
import { plural } from "../text/format.js";
import { agentSetupText } from "./agent-setup.js";
import { overviewText } from "./overview.js";
import { filled, hanging, paragraphs } from "./tables.js";

const PERMISSION = "copilot-requests: write";
const WHO_PAYS = "its calls are billed to the owner's Copilot seat or organisation";
const COPILOT: Partial<Record<InitResult["copilot"], string>> = {
  on: filled(`The workflow has GitHub Copilot as its model; ${WHO_PAYS}.`),
  "needs-edit": [
    filled(`To have GitHub Copilot as the model (${WHO_PAYS}), add these to the workflow:`),
    `  to the job's permissions:  ${PERMISSION}`,
    `  before our step:           - run: ${INSTALL_COPILOT}`,
    `  to our step:               with: { copilot: true }`,
  ].join("\n"),
};

const AGENT_TITLES: Record<AgentName, string> = {
  claude: "Claude Code",
  codex: "Codex",
  cursor: "Cursor",
  copilot: "Copilot CLI",
};

/** Our workflow, with Copilot as its model. */
export const withCopilot = (workflow: string): string =>
  workflow
    .replace(/^( +)pull-requests: write.*\n/m, `$&$1${PERMISSION} # Ask Copilot. The repository's owner is billed.\n`)
    .replace(/^( +)- id: refine\n/m, `$1- run: ${INSTALL_COPILOT}\n$&`)
    .replace(/^( +)learn-from: .*\n/m, "$&$1copilot: true\n");

export function cutWarning(file: string, loses: "instruction" | "other-lines"): string {
  const what = loses === "instruction" ? "lies" : "pushes other lines";
  return `The instruction ${what} past the first 32 KiB of ${file}, which is all that Codex reads. Shorten the file.`;
}

function workflowsText({ workflow, checkWorkflow }: InitResult): string {
  const lineOf = (file: InitResult["checkWorkflow"], purpose: string) => {
    if (!file) return [];
    if (file.status === "exists") return `${file.path} exists already, and was left as it is.`;
    return `${file.status === "written" ? "Wrote" : "Would write"} ${file.path}, ${purpose}.`;
  };
  return [
    lineOf(workflow, "for a retro twice a week, on reviews and CI too"),
    lineOf(checkWorkflow, "to check pull requests. It blocks no merge"),
    workflow.status === "written"
      ? filled(
          'Commit what was written. For proposals as pull requests, turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General.',
        )
      : [],
  ]
    .flat()
    .join("\n");
}

function instructionText({ instruction }: InitResult, { addInstruction }: Asked): string | false {
  if (!instruction || !addInstruction) return false;
  const { text, file, status } = instruction;
  if (status === "offered") return `Would add this to ${file}:\n\n${text.trim()}`;
  return `${file} ${status === "added" ? "now tells" : "already tells"} agents to record reflections.`;
}

type Step = [command: string, what: string];

function firstStep({ proposals, pending, findings, watched, lessons }: InitResult): Step | false {
  if (proposals.length) return ["retro", `makes ${plural(proposals.length, "proposal")}, for you to approve or reject`];
  if (pending) return ["amendments list", `shows ${plural(pending, "proposal")} to approve or reject`];
  if (findings.length) return ["audit", "shows each stale line, and the commit behind it"];
  return watched > 0 && lessons.length > 0 && ["detect", "lists what recurs, and says how to propose it"];
}

/** The model that is nearest: a coding agent that is in use, or else Copilot in the workflow. */
function modelStep({ agents, copilot }: InitResult): Step | false {
  if (agents.isSetUp || copilot !== "offered") return false;
  const [agent] = agents.found;
  return agent
    ? [
        `init --agent ${agent}`,
        `lets ${AGENT_TITLES[agent]} record lessons, and be the model that finds them, with no API key`,
      ]
    : ["init --copilot", `gives the workflow a model, which finds more; ${WHO_PAYS}`];
}

/** An agent that is set up records its lessons without being told to. */
function logStep({ instruction, agents, read }: InitResult, { addInstruction }: Asked): Step | false {
  const isWanted = !addInstruction && !agents.found.length && !agents.isSetUp && !reflectionsAmong(read);
  return (
    isWanted &&
    instruction?.status === "offered" && [
      "init --add-instruction",
      `tells agents, in ${instruction.file}, to record their lessons`,
    ]
  );
}

function nextText(result: InitResult, asked: Asked): string | false {
  const steps = [firstStep(result), logStep(result, asked), modelStep(result)].filter((step) => step !== false);
  const lines = [
    steps.length > 0 && (asked.isThroughNpx ? "Next, through npx as before:" : "Next:"),
    steps.length > 0 && hanging(steps.map(([command, what]) => [`playbook-refine ${command}`, what])),
    result.agents.isSetUp && 'Your coding agent can be the model, and find more: tell it to "run a retro".',
  ];
  return lines.filter(Boolean).join("\n");
}

/** How `init` was called. */
interface Asked {
  addInstruction?: boolean;
  /** Then there may be no `playbook-refine` on the PATH. */
  isThroughNpx?: boolean;
}

export function initText(result: InitResult, asked: Asked = {}): string {
  if (result.agentSetup) return paragraphs(agentSetupText(result.agentSetup), instructionText(result, asked));
  return paragraphs(
    overviewText(result),
    workflowsText(result),
    COPILOT[result.copilot],
    instructionText(result, asked),
    nextText(result, asked),
  );
}
