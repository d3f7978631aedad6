import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lesson } from "../../coaching/guide/lessons.js";
import { checkAtStop, noteCommand, notePrompt } from "../../commands/stop.js";
import { messageOf } from "../../domain/errors.js";
import { startInBackground } from "../../files/background.js";
import { hookContext } from "../../render/hook.js";
import { redact } from "../../text/clean.js";
import type { Options } from "../../workspace/options.js";
import { standingIn } from "../folder.js";
import { answerTo, answerToStop, type HookEvent, parseEvent } from "./event.js";
import { lessonsFor } from "./lessons.js";
import { forget, isFirstTime } from "./marks.js";

/** Under the time-out that `init --agent` registers, of which an agent would complain. */
const DEADLINE_MS = 12_000;
const BETWEEN_INDEXINGS_MS = 60_000;

/** Answers the event on standard input, and ends the process with status 0 whatever happens. */
export async function runHook({ dir, config, env }: Options): Promise<void> {
  // In a partial clone, git would fetch what it lacks.
  const options = { dir, config, env: { ...env, GIT_ALLOW_PROTOCOL: "none" } };
  try {
    const answer = await Promise.race([answerInput(options), sleep(DEADLINE_MS)]);
    if (answer) await writeOut(process.stdout, JSON.stringify(answer));
  } catch (error) {
    await complain(error);
  }
  // What the deadline cut short may still be going.
  process.exit(0);
}

const writeOut = (stream: NodeJS.WriteStream, line: string) =>
  new Promise((resolve) => stream.write(`${line}\n`, resolve));

const complain = (error: unknown) => writeOut(process.stderr, `playbook-refine hook: ${redact(messageOf(error))}`);

async function answerInput(given: Options): Promise<object | undefined> {
  const event = parseEvent(process.stdin.isTTY ? "" : await text(process.stdin));
  if (!event) return undefined;
  const options = standingIn(event.cwd, given);
  if (event.name === "Stop") {
    const reason = await checkAtStop(event.session ?? "", options);
    return reason === undefined ? undefined : answerToStop(event, reason);
  }
  if (event.name === "Compaction") {
    if (event.conversation !== undefined) await forget(options, event.conversation);
    return undefined;
  }
  // A folder without git has no changes to note, and may still have lessons.
  await note(event, options).catch(complain);
  return answerWithLessons(event, options);
}

async function note({ name, session, command, isPersons }: HookEvent, options: Options): Promise<void> {
  if (session === undefined) return;
  if (name === "UserPromptSubmit") await notePrompt(session, options, isPersons);
  else if (command !== undefined) await noteCommand(session, command, options);
}

async function answerWithLessons(event: HookEvent, options: Options): Promise<object | undefined> {
  const fresh: Lesson[] = [];
  for (const lesson of await lessonsFor(event, { ...options, deferHistory: () => indexInBackground(options) })) {
    if (event.conversation === undefined || (await isFirstTime(options, event.conversation, lesson.text)))
      fresh.push(lesson);
  }
  const occasion = event.name === "UserPromptSubmit" ? "prompt" : "failure";
  return fresh.length ? answerTo(event, hookContext(occasion, fresh)) : undefined;
}

async function indexInBackground(options: Options): Promise<void> {
  const { dir, config, env, cwd = process.cwd() } = options;
  const period = Math.floor(Date.now() / BETWEEN_INDEXINGS_MS);
  if (!(await isFirstTime(options, `indexing ${dir ?? cwd}`, String(period)))) return;
  const flags = [...(dir ? ["-C", dir] : []), ...(config ? ["--config", config] : [])];
  startInBackground([...flags, "hook", "--prepare"], { cwd, env });
}
