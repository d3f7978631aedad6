import type { Command } from "commander";
import {
  type AmendmentList,
  approveAmendment,
  listAmendments,
  rejectAmendment,
  rollbackAmendment,
  showAmendment,
} from "../commands/amendments.js";
import { proposeAmendments } from "../commands/retro.js";
import { amendmentStatus } from "../commands/status.js";
import type { Amendment } from "../domain/amendment.js";
import type { Status } from "../effects/status.js";
import { paragraphs } from "../render/tables.js";
import { amendmentsText, amendmentText, ruleOf, runText, statsText } from "../render/terminal.js";
import { examples, responding, someText } from "./io.js";
import { statusText } from "../render/status.js";

const decidedText = (amendment: Amendment) =>
  `${amendment.id} is ${amendment.dismissed ? "dismissed" : `${amendment.status.replace("_", " ")} (${amendment.targetFile})`}:\n  ${ruleOf(amendment)}`;

const listText = ({ pending, history, stats }: AmendmentList) =>
  paragraphs(amendmentsText([...pending, ...history]), statsText(stats));

const standingText = (status: Status) =>
  status.stats.totalProposed ? paragraphs(statsText(status.stats), statusText(status)) : amendmentsText([]);

export function addAmendmentCommands(program: Command): void {
  const amendments = program
    .command("amendments")
    .description("list, propose and decide on amendments")
    .addHelpText("after", examples("amendments list", "amendments approve amend-12-dev-001"));

  amendments
    .command("list")
    .description("list pending and past amendments")
    .addHelpText("after", examples("amendments list --json"))
    .action(responding(listAmendments, listText));

  amendments
    .command("propose [PATTERN_ID]")
    .description("propose one pattern, even a watched one, or all that a retro would")
    .option("--text <T>", "the rule in your own words", someText)
    .option("--allow-unsafe", "overrule the safety check for this pattern; the proposal says so")
    .option("--dry-run", "show the plan and write nothing")
    .addHelpText(
      "after",
      examples("amendments propose pat-1a2b3c4d", 'amendments propose pat-1a2b3c4d --text "Lint before you push."'),
    )
    .action(responding(proposeAmendments, runText, "patternId"));

  amendments
    .command("show <ID>")
    .description("show an amendment with its diff and evidence")
    .addHelpText("after", examples("amendments show amend-12-dev-001"))
    .action(responding(showAmendment, amendmentText, "id"));

  amendments
    .command("approve <ID>")
    .description("put the rule in its playbook")
    .option("--text <T>", "the rule in your own words", someText)
    .addHelpText(
      "after",
      examples(
        "amendments approve amend-12-dev-001",
        'amendments approve amend-12-dev-001 --text "Lint before you push."',
      ),
    )
    .action(responding(approveAmendment, decidedText, "id"));

  amendments
    .command("reject <ID>")
    .description("turn down a proposal, or a watched pattern by its id, and start its cooldown")
    .requiredOption("--reason <R>", "why", someText)
    .option("--never", "never propose it again")
    .addHelpText(
      "after",
      examples(
        'amendments reject amend-12-dev-001 --reason "CI checks this" --never',
        'amendments reject pat-1a2b3c4d --reason "It is a status line"',
      ),
    )
    .action(responding(rejectAmendment, decidedText, "id"));

  amendments
    .command("rollback <ID>")
    .description("take an applied rule out, and start its cooldown")
    .requiredOption("--reason <R>", "why", someText)
    .addHelpText("after", examples('amendments rollback amend-12-dev-001 --reason "It slows every task down"'))
    .action(responding(rollbackAmendment, decidedText, "id"));

  amendments
    .command("status")
    .description("show the stats, the metrics and each rule's verdict")
    .addHelpText("after", examples("amendments status --json"))
    .action(responding(amendmentStatus, standingText));
}
