import type { Plan } from "../amendments/plan.js";
import { unapprovedIds } from "../amendments/unapproved.js";
import { movedBetween, type State } from "../domain/amendment.js";
import { RunError } from "../domain/errors.js";
import type { FileChange } from "../domain/files.js";
import { throughLink } from "../domain/paths.js";
import { metricsOf } from "../effects/metrics.js";
import { playbookChanges } from "../playbooks/library.js";
import { APPLY_SUBJECT } from "../render/proposal.js";
import { metricsLine } from "../render/status.js";
import { bankSection, handKeptLines, withBankSection } from "../state/bank.js";
import { changelogLines, withChangelogLines } from "../state/changelog.js";
import { serializeState } from "../state/file.js";
import { decode, encode } from "../text/encoding.js";
import type { World } from "./gather.js";

/** Only this counts as a change. Cursors are saved along with one, never for their own sake. */
export function hasChanged(before: State, after: State): boolean {
  const facts = ({ amendments, rollbacks, dashboard, unsafeEntries }: State) =>
    JSON.stringify([amendments, rollbacks, dashboard, unsafeEntries]);
  return facts(before) !== facts(after);
}

/** The files that carry a plan out. The state comes last: if a run is killed before it, the next sees what was done. */
export async function changesFor(world: World, plan: Plan, state: State): Promise<FileChange[]> {
  const { layout, stateTree, context, playbooks } = world;
  const edits = playbookChanges(playbooks, plan.playbooks);

  const linked = [layout.state, layout.bank, layout.changelog].find((path) => throughLink(path, stateTree.links));
  if (linked)
    throw new RunError(`Refusing to write ${linked} through a symbolic link. Make it a plain file in a plain folder.`);
  // When the state moves to its own branch, the files that do not change must move with it.
  const moving = !world.canEdit && stateTree === world.tree;
  const rewritten = async (path: string, change: (text: string) => string): Promise<FileChange[]> => {
    const old = decode((await stateTree.read(path)) ?? Buffer.alloc(0));
    const text = change(old.text);
    return text === old.text && !(moving && text) ? [] : [{ path, content: encode({ ...old, text }, path) }];
  };
  // Agents load the bank, and a dashboard alone gives them nothing to read there.
  const keepsBank = context.settings.bank && state.amendments.length > 0;
  const oldBank = keepsBank ? handKeptLines(decode((await stateTree.read(layout.bank)) ?? Buffer.alloc(0)).text) : [];
  const carried = oldBank.map(
    (line) => `- ${context.now.toISOString().slice(0, 10)} From the bank: ${line.replace(/^[-*] /, "")}`,
  );
  return [
    ...edits,
    ...(await rewritten(layout.changelog, (text) =>
      withChangelogLines(text, [...carried, ...changelogLines(world.state, state, context.now)]),
    )),
    ...(keepsBank
      ? await rewritten(layout.bank, (text) =>
          withBankSection(text, bankSection(state, unapprovedIds(state), [metricsLine(metricsOf(state))])),
        )
      : []),
    { path: layout.state, content: serializeState(state) },
  ];
}

/** Ids and statuses only: text from a log could close an issue or mention someone. */
export function commitMessage(world: World, plan: Plan): string {
  const moved = movedBetween(world.state, plan.state);
  const edited = plan.playbooks !== world.playbooks;
  const rolledBack = plan.state.rollbacks.length > world.state.rollbacks.length;
  const subject = !edited
    ? "chore(agents): update playbook amendments"
    : rolledBack
      ? "docs(agents): roll back playbook amendment"
      : APPLY_SUBJECT;
  const lines = moved.map(({ id, status }) => `${id.replace(/[^\p{L}\p{N}_.-]/gu, "")}: ${status}`);
  return `${[subject, lines.join("\n")].filter(Boolean).join("\n\n")}\n`;
}
