import type { Command } from "commander";
import { audit } from "../commands/audit.js";
import { check, type CheckOptions } from "../commands/check.js";
import { auditText } from "../render/audit.js";
import { checkText } from "../render/check.js";
import { examples, positiveInteger, respond, someText } from "./io.js";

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
    .description("find what the working tree's changes break: the checks, and the playbooks' references")
    .option("--base <REF>", "compare with the point where HEAD left REF (default: the default branch)", someText)
    .option("--staged", "check what is staged, as a pre-commit hook does (default base: the last commit)")
    .option("--last <N>", "try the checks on each of the newest N commits instead", positiveInteger)
    .addHelpText("after", examples("check", "check --base HEAD --json", "check --staged", "check --last 300"))
    .action(async ({ base, staged, last }: CheckOptions, command: Command) => {
      const { violations } = await respond(command, (options) => check({ ...options, base, staged, last }), checkText);
      if (violations.length) process.exitCode = 1;
    });
}
