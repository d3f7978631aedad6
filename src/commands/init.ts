import { parseDocument, visit } from "yaml";
import { makePlan } from "../amendments/plan.js";
import { recurringIn } from "../amendments/recurring.js";
import { isWatched } from "../amendments/run-result.js";
import type { AgentName } from "../domain/agents.js";
import { isPending } from "../domain/amendment.js";
import { unique } from "../domain/collections.js";
import { DEFAULT_ROLE } from "../domain/reflection.js";
import type { InitResult } from "../domain/results.js";
import { readPackageFile } from "../files/package.js";
import { createFile, replaceFile, writeFiles } from "../files/write.js";
import { requireCheckedOut } from "../git/worktree.js";
import { playbookChange, textOf } from "../playbooks/library.js";
import { passedOver, readLimitOf } from "../playbooks/visibility.js";
import { cutWarning, withCopilot } from "../render/init.js";
import { findLookalikes } from "../sources/logs/lookalikes.js";
import { amountsRead } from "../sources/lookup.js";
import { coverageOf } from "../sources/reading.js";
import { lineEndingOf, plainText } from "../text/encoding.js";
import { agentsInUse } from "../workspace/agents/in-use.js";
import { discover } from "../workspace/discover.js";
import { gather, type World } from "../workspace/gather.js";
import { type Options, withoutModel } from "../workspace/options.js";
import { inSession, type Session } from "../workspace/session.js";
import { withInstruction } from "./init-instruction.js";

const WORKFLOW = ".github/workflows/playbook-refine.yml";
const CHECK_WORKFLOW = ".github/workflows/playbook-check.yml";

/** Says what is worth acting on here, and writes the workflows. It overwrites nothing of yours. */
export function init(options: Options & { addInstruction?: boolean; agents?: AgentName[] } = {}): Promise<InitResult> {
  return inSession({ ...withoutModel(options), github: undefined }, async (session) => {
    const world = await gather(session, "all");
    const { files } = world.reading;
    const reflections = world.reading.reflections.filter(({ origin }) => "file" in origin || "url" in origin);
    const retro = await discover(session, world, { expectsLog: false });
    const plan = makePlan({ ...world, decisions: [], retro }, world.context);
    // First, so that a refusal leaves nothing behind.
    const agentSetup = options.agents?.length
      ? await (await import("./init-agent.js")).setUpAgents(session, options.agents)
      : undefined;
    if (agentSetup && options.copilot)
      session.logger.warn('--agent writes no workflow. For one with Copilot, run "playbook-refine init --copilot".');
    const instruction =
      !reflections.length || options.addInstruction
        ? await offerInstruction(session, world, options.addInstruction)
        : undefined;
    const present = new Set(files.map(({ path }) => path));
    const isKnown = (path: string) => present.has(path) || world.playbooks.files.has(path);
    return {
      logs: files,
      formerLogs: unique(reflections.flatMap(({ origin }) => ("file" in origin ? origin.file : []))).filter(
        (path) => !present.has(path),
      ),
      lookalikes: await findLookalikes(session.worktree, session.settings, isKnown),
      reflections: reflections.length,
      read: amountsRead(world.reading),
      ...coverageOf(world.reading),
      playbooks: [...world.playbooks.files.keys()],
      isAudited: retro.audit !== undefined,
      findings: retro.findings,
      ...recurringIn(retro.candidates, plan.skipped),
      proposals: plan.proposed,
      watched: plan.skipped.filter(isWatched).length,
      pending: plan.state.amendments.filter(isPending).length - plan.proposed.length,
      agents: agentsInUse(session.worktree.paths),
      ...(await ensureWorkflow(session, Boolean(options.copilot) && !agentSetup, !agentSetup)),
      checkWorkflow: agentSetup ? undefined : await ensureCheckWorkflow(session),
      instruction,
      agentSetup,
      warnings: session.logger.warnings,
    };
  });
}

async function ensureWorkflow(
  session: Session,
  copilot: boolean,
  mayWrite: boolean,
): Promise<Pick<InitResult, "workflow" | "copilot">> {
  const { dir, prefix, worktree, options } = session;
  const plain = readPackageFile("templates/workflow.yml");
  const text = copilot ? withCopilot(plain) : plain;
  const found = await findWorkflow(session, WORKFLOW, (command) => command !== "check" && command !== "audit");
  // So that the offer which follows a first `init` can be taken up with a second.
  const isOursToChange = copilot && found?.text.replaceAll("\r\n", "\n") === plain;
  if (found && !isOursToChange)
    return { workflow: { path: found.path, status: "exists" }, copilot: copilotIn(found.text, copilot) };

  const path = found?.path ?? WORKFLOW;
  if (options.dryRun || !mayWrite)
    return { workflow: { path, status: "not-written" }, copilot: copilotIn(text, copilot) };
  if (found) {
    requireCheckedOut(worktree, [path], prefix);
    await replaceFile(dir, path, text.replaceAll("\n", lineEndingOf(found.text)));
  } else if (!(await createFile(dir, path, text))) {
    return { workflow: { path, status: "exists" }, copilot: copilotIn("", copilot) };
  }
  return { workflow: { path, status: "written" }, copilot: copilotIn(text, copilot) };
}

async function ensureCheckWorkflow(session: Session): Promise<InitResult["workflow"]> {
  if (session.prefix)
    session.logger.warn(
      `GitHub runs no workflow in ${session.prefix}/, and the Action works only on a repository's root. For this project, run the command line in a job of your own.`,
    );
  const found = await findWorkflow(session, CHECK_WORKFLOW, (command) => command === "check");
  if (found) return { path: found.path, status: "exists" };
  if (session.options.dryRun) return { path: CHECK_WORKFLOW, status: "not-written" };
  const isNew = await createFile(session.dir, CHECK_WORKFLOW, readPackageFile("templates/check.yml"));
  return { path: CHECK_WORKFLOW, status: isNew ? "written" : "exists" };
}

/** The workflow with the usual name, or else one that runs this action with such a command. */
async function findWorkflow(
  { worktree }: Session,
  usual: string,
  isWanted: (command: string) => boolean,
): Promise<{ path: string; text: string } | undefined> {
  for (const path of [...worktree.paths].filter((each) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(each))) {
    const text = plainText((await worktree.read(path)) ?? Buffer.alloc(0));
    if (path === usual || commandsIn(text).some(isWanted)) return { path, text };
  }
  return undefined;
}

/** The `command` of each step that uses this action. */
function commandsIn(workflow: string): string[] {
  const commands: string[] = [];
  visit(parseDocument(workflow), {
    Map(_, step) {
      if (String(step.get("uses")).includes("/playbook-refine@"))
        commands.push(String(step.getIn(["with", "command"])));
    },
  });
  return commands;
}

function copilotIn(workflow: string, isWanted: boolean): InitResult["copilot"] {
  if (/^ *copilot: *["']?true/m.test(workflow)) return "on";
  if (isWanted) return "needs-edit";
  return /^ *(?:openai-api-key|openai-base-url|model-command):/m.test(workflow) ? "other-model" : "offered";
}

async function offerInstruction(
  { dir, prefix, worktree, options, logger }: Session,
  { playbooks, targetOf }: World,
  add = false,
): Promise<InitResult["instruction"]> {
  const text = readPackageFile("templates/agent-instruction.md");
  const file = targetOf({ type: "cross_role", roles: [DEFAULT_ROLE] })?.file;
  if (file === undefined) {
    for (const warning of passedOver(playbooks)) logger.warn(warning);
    return undefined;
  }
  const before = textOf(playbooks, file);
  if (/playbook-refine\S* reflect/.test(before)) return { text, file, status: "exists" };
  if (!add || options.dryRun) return { text, file, status: "offered" };
  requireCheckedOut(worktree, [file], prefix);
  const edited = withInstruction(before, text, readLimitOf(playbooks, file));
  await writeFiles(dir, [playbookChange(playbooks, file, edited.text)]);
  if (edited.loses) logger.warn(cutWarning(file, edited.loses));
  return { text, file, status: "added" };
}
