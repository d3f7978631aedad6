import { unique } from "../../domain/collections.js";
import { oneLine } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import type { Task } from "./input.js";
import type { Finding } from "./result.js";

type Note = Task["events"][number];

const MEMORY = /\b(?:memory|shared (?:\w+ )?(?:context|notes|state)|blackboard|scratchpad)\b/i;
const WRITES = /\b(?:wr[io]te|writes|written|stored?|saved?|posted|added)\b/i;
const READS = /\b(?:reads?|access(?:ed)?|check(?:ed|s)?|consult(?:ed)?|retrieved?|queried)\b/i;
const DENIES = /\b(?:not|never|no|without|neither|nobody|0)\b|n['’]t\b/i;
const CONFLICT = /\b(?:conflict|disagree)/i;
const TROUBLE = /\b(?:fail(?:ed|ure)|deadlock(?:ed)?|timed out|duplicated?|lost|dropped|ignored|overwr[io]t)/i;

/** Callers describe events and conflicts in their own shapes, so any text in one counts. */
function textOf(note: Note): string {
  const values = typeof note === "string" ? [note] : Object.values(note).flat();
  return oneLine(values.filter((value) => typeof value === "string").join(", "));
}

const spaced = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}'’]+/gu, " ")} `;

function conflictOf(conflict: Note): Finding {
  const said = textOf(conflict);
  const stated =
    typeof conflict === "string" ? undefined : (conflict.resolved ?? (conflict.resolution ? true : undefined));
  const resolved =
    stated ??
    (/\b(?:resolved|reconciled)\b/.test(spaced(said)) &&
      !/\b(?:not|never) (?:been )?(?:resolved|reconciled)/i.test(said));
  const subject = truncate(said, 200);
  if (resolved === true) return { successfulPatterns: [`A conflict was reconciled: ${subject}`] };
  return {
    ...issueOf(`A conflict was left unresolved: ${subject}`),
    suggestedChanges: [`Name who decides when agents disagree, as they did on: ${subject}`],
  };
}

const issueOf = (issue: string): Finding => ({ coordinationIssues: [issue], failurePatterns: [issue] });

/** Who used what the others shared. An agent is said to have missed it only if the events show that, or log others' reads. */
function memoryUseIn({ agents, events }: Task): Finding[] {
  const ids = unique(agents.map(({ id }) => id));
  const uses = events.map((event) => spaced(textOf(event))).filter((text) => MEMORY.test(text));
  const who = (did: RegExp, denied: boolean) =>
    ids.filter((id) =>
      uses.some((text) => text.includes(spaced(id)) && did.test(text) && DENIES.test(text) === denied),
    );
  const [writers, readers, skippers] = [who(WRITES, false), who(READS, false), who(READS, true)];
  const isLeftOut = (id: string) => readers.length > 0 && writers.length > 0 && !writers.includes(id);
  const missed = ids.filter((id) => !readers.includes(id) && (skippers.includes(id) || isLeftOut(id)));
  return [
    ...readers
      .filter((id) => writers.some((writer) => writer !== id))
      .map((id) => ({ successfulPatterns: [`${id} read what others had put in shared memory.`] })),
    ...missed.map((id): Finding => ({
      ...issueOf(`${id} did not read shared memory.`),
      suggestedChanges: [`Have ${id} check shared memory before starting.`],
      suggestedSettings: [{ type: "share-context", agents: unique([...writers, id]) }],
    })),
  ];
}

/** What a task's events and conflicts show of how its agents worked together. */
export function coordinationIn(task: Task): Finding[] {
  const isConflict = (event: Note) => CONFLICT.test(spaced(textOf(event)));
  const affirmed = task.events.filter((event) => !/^ (?:no|0) /.test(spaced(textOf(event))));
  // Events tell of one conflict step by step, so the last one says how it ended. The task's own list says it better.
  const conflicts = task.conflicts.length ? task.conflicts : affirmed.filter(isConflict).slice(-1);
  const troubles = affirmed.filter((event) => !isConflict(event) && TROUBLE.test(spaced(textOf(event))));
  return [
    ...conflicts.map(conflictOf),
    ...memoryUseIn(task),
    ...troubles.slice(0, 10).map((event) => issueOf(`An event reports trouble: ${truncate(textOf(event), 200)}`)),
  ];
}
