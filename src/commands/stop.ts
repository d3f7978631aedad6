import { join } from "node:path";
import { mayRemoveMoreThanNames, namesRemoved } from "../audit/at-risk.js";
import type { CompiledCheck } from "../checks/compile.js";
import { filesFor, violationsIn } from "../checks/engine.js";
import { parseChecks } from "../checks/file.js";
import { runs } from "../checks/ran.js";
import { type Notice, untold } from "../checks/untold.js";
import { CHECKS_FILE, type FilePatch, type Violation } from "../domain/check.js";
import { readInside, statOf } from "../files/inside.js";
import { stopMessage } from "../render/hook.js";
import { wholeText } from "../text/encoding.js";
import { loadAudited } from "../workspace/audited.js";
import { Conversation, type Work } from "../workspace/conversation.js";
import type { Options } from "../workspace/options.js";
import { inCheckout } from "../workspace/session.js";
import { staleReferences } from "./check.js";

/** At a conversation's first prompt, records what is not the agent's. */
export async function notePrompt(id: string, options: Options): Promise<void> {
  const conversation = await Conversation.open(options, id);
  await conversation.notePrompt();
  if (!conversation.hasBegun()) await begin(conversation, options, () => true);
}

/** The agent has entered another project or worktree, where people may have left work of their own. */
async function enter(conversation: Conversation, options: Options): Promise<void> {
  if (!conversation.hasBegun() && conversation.wasPrompted())
    await begin(conversation, options, ({ path }) => conversation.predatesPrompt(path));
}

async function begin(conversation: Conversation, options: Options, isEarlier: (file: FilePatch) => boolean) {
  // The agent may be about to mend the file.
  const checks = await checksOf(conversation).catch(() => []);
  const { diff, bases } = await conversation.work(isAboutAny(checks));
  const work = { diff: diff.filter(isEarlier), bases };
  await conversation.begin(work.diff);
  const stale = untold(await staleAfter(work, conversation, options), () => false);
  for (const mark of stale.flatMap(({ marks }) => marks)) await conversation.mark(mark);
}

/** After a command, marks the files as it left them for each check that asks for it. So a formatter satisfies its own. */
export async function noteCommand(id: string, command: string, options: Options): Promise<void> {
  const conversation = await Conversation.open(options, id);
  await enter(conversation, options);
  // No prompt was seen, and its later commits count too.
  if (!conversation.hasBegun()) await conversation.begin([]);
  const checks = await checksOf(conversation);
  const met = checks.filter(({ check: { ran } }) => ran !== undefined && runs(command, ran));
  if (!met.length) return;
  const { diff } = await conversation.work(isAboutAny(checks));
  for (const { marks } of await commandsDue(met, diff, conversation))
    for (const mark of marks) await conversation.mark(mark);
}

/** What to tell an agent that is about to stop. Nothing is said unless the cache has recorded that it was. */
export async function checkAtStop(id: string, options: Options): Promise<string | undefined> {
  const conversation = await Conversation.open(options, id);
  await enter(conversation, options);
  const checks = await checksOf(conversation);
  const work = await conversation.work(isAboutAny(checks));
  const violations = [...violationsIn(checks, work.diff), ...(await staleAfter(work, conversation, options))];
  const notices = [
    ...(await commandsDue(checks, work.diff, conversation)),
    ...untold(violations, (mark) => conversation.hasMark(mark)),
  ];
  if (!notices.length) return undefined;
  const { text, shown } = stopMessage(
    notices.map(({ violation }) => violation),
    checks.map(({ check }) => check),
    conversation.root.prefix,
  );
  const marks = notices.slice(0, shown).flatMap((notice) => notice.marks);
  // An agent that reads two agents' settings runs the hook twice at once, and only one may answer.
  if (!(await conversation.mark(`answer ${marks.join("\n")}`))) return undefined;
  await Promise.all(marks.map((mark) => conversation.mark(mark)));
  return text;
}

async function checksOf({ root }: Conversation): Promise<CompiledCheck[]> {
  const bytes = await readInside(root.dir, CHECKS_FILE);
  return bytes ? parseChecks(wholeText(bytes, CHECKS_FILE)).checks : [];
}

const isAboutAny = (checks: readonly CompiledCheck[]) => (path: string) => checks.some(({ isAbout }) => isAbout(path));

/** The commands that were neither run nor asked for with their checks' files as they are now. */
async function commandsDue(checks: readonly CompiledCheck[], diff: readonly FilePatch[], conversation: Conversation) {
  const digests = new Map<string, string>();
  const due: Notice[] = [];
  for (const compiled of checks) {
    const { id, rule, ran } = compiled.check;
    const files = ran === undefined ? [] : filesFor(compiled, diff);
    const [first] = files;
    if (!first) continue;
    for (const { path } of files) if (!digests.has(path)) digests.set(path, await conversation.digestOf(path));
    const mark = JSON.stringify([id, ran, files.map(({ path }) => `${path} ${digests.get(path) ?? ""}`).sort()]);
    const violation = { check: id, rule, file: first.path, line: first.added[0]?.line ?? 1 };
    if (!conversation.hasMark(mark)) due.push({ violation, marks: [mark] });
  }
  return due;
}

/** Most diffs show that they made no reference stale, with no playbook read. */
async function staleAfter({ diff, bases }: Work, { root }: Conversation, options: Options): Promise<Violation[]> {
  const isWide = mayRemoveMoreThanNames(diff, (path) => statOf(join(root.dir, path)) !== undefined);
  const names = namesRemoved(diff);
  if (!isWide && !names.length) return [];
  const found = inCheckout(options, async (session) => {
    const texts = isWide ? [] : [...(await loadAudited(session, session.worktree)).files.values()];
    if (!isWide && !texts.some(({ text }) => names.some((name) => text.includes(name)))) return [];
    const lists = await Promise.all(bases.map((base) => staleReferences(session, base)));
    return lists.reduce((all, list) => all.filter(({ rule }) => list.some((each) => each.rule === rule)));
  });
  // Wrong settings or a missing object must not silence the checks, which need neither.
  return found.catch(() => []);
}
