import type { Command } from "commander";
import { audit } from "../commands/audit.js";
import { check } from "../commands/check.js";
import { auditText, checkText } from "../render/audit.js";
import { examples, respond, someText } from "./io.js";

export function addAuditCommands(program: Command): void {
  program
    .command("audit")
    .description("find the paths, commands and symbols that a playbook names and that git shows are gone")
    .addHelpText("after", examples("audit", "audit --json"))
    .action(async (_: unknown, command: Command) => {
      const { findings } = await respond(command, audit, auditText);
      if (findings.length) process.exitCode = 1;
    });

  program
    .command("check")
    .description("find the lines of a playbook that the working tree's changes make stale")
    .option("--base <REF>", "compare with the point where HEAD left REF (default: the default branch)", someText)
    .addHelpText("after", examples("check", "check --base origin/release", "check --base HEAD --json"))
    .action(async ({ base }: { base?: string }, command: Command) => {
      const { violations } = await respond(command, (options) => check({ ...options, base }), checkText);
      if (violations.length) process.exitCode = 1;
    });
}
