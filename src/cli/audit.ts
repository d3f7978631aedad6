import type { Command } from "commander";
import { audit } from "../commands/audit.js";
import { auditText } from "../render/audit.js";
import { examples, respond } from "./io.js";

export function addAuditCommands(program: Command): void {
  program
    .command("audit")
    .description("find the paths, commands and symbols that a playbook names and that git shows are gone")
    .addHelpText("after", examples("audit", "audit --json"))
    .action(async (_: unknown, command: Command) => {
      const { findings } = await respond(command, audit, auditText);
      if (findings.length) process.exitCode = 1;
    });
}
