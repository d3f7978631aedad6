import { unique } from "../../domain/collections.js";
import { oneLine } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import { clausesOf, isInDoubt, type Place, placesOf, spaced } from "./clauses.js";
import type { Task } from "./input.js";
import type { Finding } from "./result.js";

type Note = Task["events"][number];

const MEMORY = /\b(?:memory|shared (?:\w+ )?(?:context|notes|state)|blackboard|scratchpad)\b/i;
const WRITES = "wr[io]te|writes|written|stored?|saved?|posted|added";
const READS = "reads?|access(?:ed)?|check(?:ed|s)?|consult(?:ed)?|retrieved?|queried";
const CONFLICT = String.raw`conflict\w*|disagree\w*`;
const TROUBLE = String.raw`fail(?:ed|ures?)|deadlock(?:ed|s)?|timed out|duplicate[ds]?|lost|dropped|ignored|overwr[io]t\w+`;
const MENDED = /\b(?:fixed|mended|repaired|resolved|recovered|restored|avoided|prevented|removed)\b/;

/** What may stand between an agent and its verb, if it did the thing and if it did not. `memory_read` is a type of event. */
const DID = /^(?:(?:has|had|did|also|first|already|successfully|shared|working|memory) )*$/;
const DID_NOT = /^(?:(?:has|had|did|does|do|could) )?(?:not|never|failed to|forgot to) (?:(?:even|ever|once|yet) )?$/;
/** "Read no notes", "lost nothing". */
const NO_OBJECT = /^ (?:no|0|zero|none|nothing) /;

/** Callers describe events and conflicts in their own shapes, so any text in one counts. */
const textsOf = (note: Note): string[] =>
  (typeof note === "string" ? [note] : Object.values(note).flat()).filter((value) => typeof value === "string");

const textOf = (note: Note): string => oneLine(textsOf(note).join(", "));
const placesIn = (note: Note, words: string): Place[] => placesOf(words, textsOf(note).flatMap(clausesOf));

function conflictOf(conflict: Note): Finding {
  const said = textOf(conflict);
  const stated =
    typeof conflict === "string" ? undefined : (conflict.resolved ?? (conflict.resolution ? true : undefined));
  const resolved = stated ?? placesIn(conflict, "resolved|reconciled").some(({ before }) => !isInDoubt(before));
  const subject = truncate(said, 200);
  if (resolved === true) return { successfulPatterns: [`A conflict was reconciled: ${subject}`] };
  return {
    ...issueOf(`A conflict was left unresolved: ${subject}`),
    suggestedChanges: [`Name who decides when agents disagree, as they did on: ${subject}`],
  };
}

export const issueOf = (issue: string): Finding => ({ coordinationIssues: [issue], failurePatterns: [issue] });

/** A record names its agent in one field and the deed in another, so the agent is put before each. */
function clausesAbout(id: string, event: Note): string[] {
  const texts = textsOf(event);
  const isActor = typeof event !== "string" && texts.some((text) => spaced(text) === spaced(id));
  if (!isActor) return texts.flatMap(clausesOf);
  const mayHaveFailed = Object.values(event).includes(false) || isTrouble(event);
  return mayHaveFailed ? [] : texts.flatMap((text) => clausesOf(`${id} ${text}`));
}

/** Whether an agent did to shared memory what the verb at this place says. Undefined unless the words are plain. */
function didAt({ before, after }: Place, id: string): boolean | undefined {
  const at = before.lastIndexOf(spaced(id));
  if (at < 0 || isInDoubt(before.slice(0, at + 1))) return undefined;
  const between = before.slice(at + spaced(id).length);
  const memory = MEMORY.exec(after);
  if (!memory) return after === " " && DID.test(between) ? true : undefined;
  if (DID.test(between) && NO_OBJECT.test(after)) return false;
  if (isInDoubt(after.slice(0, memory.index))) return undefined;
  if (DID.test(between)) return true;
  // "Did not read it twice" and "did not read it until noon" say that it was read.
  const isUnqualified = /^ (?:at all |first |yet )?$/.test(after.slice(memory.index + memory[0].length));
  return DID_NOT.test(between) && isUnqualified ? false : undefined;
}

/** Who used what the others shared. An agent is said to have missed it only if the events show that, or log others' reads. */
function memoryUseIn({ agents, events }: Task): Finding[] {
  const ids = unique(agents.map(({ id }) => id));
  const uses = events.filter((event) => MEMORY.test(spaced(textOf(event))));
  const who = (verbs: string, did: boolean) =>
    ids.filter((id) =>
      uses.some((event) => placesOf(verbs, clausesAbout(id, event)).some((place) => didAt(place, id) === did)),
    );
  const [writers, readers, skippers] = [who(WRITES, true), who(READS, true), who(READS, false)];
  const isNamed = (id: string) => uses.some((event) => spaced(textOf(event)).includes(spaced(id)));
  const isLeftOut = (id: string) => readers.length > 0 && writers.length > 0 && !isNamed(id);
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

/** "Did not resolve the conflict" tells of one, and "did not disagree" of none. */
const isConflict = (event: Note): boolean =>
  placesIn(event, CONFLICT).some(
    ({ before, after }) =>
      !/ (?:(?:no|0|zero|without|avoided|prevented)(?: \w+)?|not|never|nobody|not \w+ any?) $/.test(before) &&
      !/^ (?:free|0|none|(?:was )?(?:avoided|prevented)) /.test(after),
  );

function isTrouble(event: Note): boolean {
  if (MENDED.test(spaced(textOf(event)))) return false;
  return placesIn(event, TROUBLE).some(({ before, word, after }) => {
    const isDenied = isInDoubt(before) || NO_OBJECT.test(after) || /^ (?:free|never|(?:did|was|were) not) /.test(after);
    // "Reran the failed test" tells of something else.
    const isAdjective = /ed$|^lost$/.test(word) && / (?:the|its|their|reran|\w{3,}ed)(?: an?| \d+)? $/.test(before);
    return !isDenied && !isAdjective;
  });
}

/** What a task's events and conflicts show of how its agents worked together. */
export function coordinationIn(task: Task): Finding[] {
  // Events tell of one conflict step by step, so the last one says how it ended. The task's own list says it better.
  const conflicts = task.conflicts.length ? task.conflicts : task.events.filter(isConflict).slice(-1);
  const troubles = task.events.filter((event) => !isConflict(event) && isTrouble(event));
  return [
    ...conflicts.map(conflictOf),
    ...memoryUseIn(task),
    ...troubles.slice(0, 10).map((event) => issueOf(`An event reports trouble: ${truncate(textOf(event), 200)}`)),
  ];
}
