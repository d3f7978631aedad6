import { join } from "node:path";
import { mayRemoveMoreThanNames, namesRemoved } from "../audit/at-risk.js";
import type { CompiledCheck } from "../checks/compile.js";
import { filesFor, violationsIn } from "../checks/engine.js";
import { parseChecks } from "../checks/file.js";
import { runs } from "../checks/ran.js";
import { type Notice, untold } from "../checks/untold.js";
import { CHECKS_FILE, type FilePatch, type Violation } from "../domain/check.js";
import { readInside, statOf } from "../files/inside.js";
import { type Position, positionOf } from "../git/own-commits.js";
import { stopMessage } from "../render/hook.js";
import { wholeText } from "../text/encoding.js";
import { loadAudited } from "../workspace/audited.js";
import { Conversation, type Work } from "../workspace/conversation.js";
import type { Options } from "../workspace/options.js";
import { inCheckout } from "../workspace/session.js";
import { staleReferences } from "./check.js";

/**
 * At a conversation's first prompt, records what is not the agent's. At a later one, forgets what has been mended, so
 * that it is told again if it comes back. Nothing else forgets, so no stop can follow from a stop.
 */
export async function notePrompt(id: string, options: Options, isPersons = true): Promise<void> {
  const conversation = await Conversation.open(options, id);
  if (!isPersons) await enter(conversation, options);
  await conversation.notePrompt();
  if (!conversation.hasBegun()) return begin(conversation, options, await positionOf(conversation.root), () => true);
  const checks = await checksOf(conversation).catch(() => undefined);
  if (!checks) return;
  if (checks.some(({ check }) => check.also)) await conversation.beginTurn();
  await conversation.forgetMended(async () => marksOf(await noticesIn(conversation, checks, options, () => false)));
}

/** The agent has entered another project or worktree. It may have committed there, and people may have left work. */
async function enter(conversation: Conversation, options: Options): Promise<void> {
  const time = conversation.promptedAt();
  if (conversation.hasBegun() || time === undefined) return;
  const position = await positionOf(conversation.root, time);
  await begin(conversation, options, position, (path) => conversation.predatesPrompt(path));
}

async function begin(conversation: Conversation, options: Options, at: Position, isEarlier: (path: string) => boolean) {
  // The agent may be about to mend the file.
  const checks = await checksOf(conversation).catch(() => []);
  const { diff, bases } = await conversation.workSince({ ...at, earlier: [] }, isAboutAny(checks));
  const work = { diff: diff.filter(({ path }) => isEarlier(path)), bases };
  await conversation.begin(at, work.diff);
  await conversation.settle(marksOf(untold(await staleAfter(work, conversation, options), () => false)));
}

/** After a command, marks the files as it left them for each check that asks for it. So a formatter satisfies its own. */
export async function noteCommand(id: string, command: string, options: Options): Promise<void> {
  const conversation = await Conversation.open(options, id);
  await enter(conversation, options);
  // No prompt was seen, and its later commits count too.
  if (!conversation.hasBegun()) await conversation.begin(await positionOf(conversation.root), []);
  const checks = await checksOf(conversation);
  const met = checks.filter(({ check: { ran } }) => ran !== undefined && runs(command, ran));
  if (!met.length) return;
  const { diff } = await conversation.work(isAboutAny(checks));
  await conversation.settle(marksOf(await commandsAsked(met, diff, conversation)));
}

/** What to tell an agent that is about to stop. Nothing is said unless the cache has recorded that it was. */
export async function checkAtStop(id: string, options: Options): Promise<string | undefined> {
  const conversation = await Conversation.open(options, id);
  await enter(conversation, options);
  const checks = await checksOf(conversation);
  const notices = await noticesIn(conversation, checks, options, (mark) => conversation.hasMark(mark));
  if (!notices.length) return undefined;
  const { text, shown } = stopMessage(
    notices.map(({ violation }) => violation),
    checks.map(({ check }) => check),
    conversation.root.prefix,
  );
  const marks = marksOf(notices.slice(0, shown));
  // An agent that reads two agents' settings runs the hook twice at once, and only one may answer.
  if (!(await conversation.tell(`answer ${marks.join("\n")}`))) return undefined;
  await Promise.all(marks.map((mark) => conversation.tell(mark)));
  return text;
}

const marksOf = (notices: readonly Notice[]) => notices.flatMap(({ marks }) => marks);

async function noticesIn(
  conversation: Conversation,
  checks: readonly CompiledCheck[],
  options: Options,
  hasMark: (mark: string) => boolean,
): Promise<Notice[]> {
  const work = await conversation.work(isAboutAny(checks));
  const violations = [...violationsIn(checks, work.diff), ...(await staleAfter(work, conversation, options))];
  // A companion that was committed for an earlier prompt does not answer for a later change.
  const met = checks.filter(
    (each) =>
      each.check.also && filesFor(each, work.diff).length && !violations.some(({ check }) => check === each.check.id),
  );
  const latest = met.length ? await conversation.latestWork(isAboutAny(met)) : undefined;
  return [
    ...(await commandsAsked(checks, work.diff, conversation)).filter(({ marks }) => !marks.some(hasMark)),
    ...untold([...violations, ...violationsIn(met, latest?.diff ?? [])], hasMark),
  ];
}

async function checksOf({ root }: Conversation): Promise<CompiledCheck[]> {
  const bytes = await readInside(root.dir, CHECKS_FILE);
  return bytes ? parseChecks(wholeText(bytes, CHECKS_FILE)).checks : [];
}

const isAboutAny = (checks: readonly CompiledCheck[]) => (path: string) => checks.some(({ isAbout }) => isAbout(path));

/** The commands that a diff calls for, each with a mark for its check's files as they are now. */
async function commandsAsked(checks: readonly CompiledCheck[], diff: readonly FilePatch[], conversation: Conversation) {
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
    due.push({ violation, marks: [mark] });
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
