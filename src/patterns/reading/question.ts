import { z } from "zod";
import { unique } from "../../domain/collections.js";
import type { Passage } from "../../evidence/passages.js";
import { LONGEST_RULE } from "../../rules/model-rule.js";
import type { ShownNote } from "./notes.js";

const TASK = `"rules" holds what the agents' playbook says already, and proposals that are pending or were rejected. Read a rule with its "under", the headings above it, which may forbid or limit it.

Find every lesson that recurs. Notes belong to one lesson if a single specific rule would cover them all, however differently they are worded; a mistake belongs with its fix. Sharing a topic or a file is not enough, and neither is a rule so broad that it tells nobody what to do. List every note that teaches the lesson, and no note that only touches on it. Give each lesson once. A note may belong to more than one.`;

const WHOLE = `Give only lessons that three or more episodes teach. Leave "singles" empty.`;

const PART = `These notes are one part of a longer log, and the parts are compared afterwards. So give lessons that two or more episodes teach, and under "singles" the numbers of the other notes that hold advice which could recur elsewhere. Leave out status reports and facts.`;

const FORM = `Answer with JSON alone: {"lessons": [...], "singles": [numbers]}, the most valuable lesson first. Each lesson has:
"notes": their numbers.
"rule": what to do and when, as one imperative sentence, two at most, under ${LONGEST_RULE - 100} characters, in the notes' language and as far as possible in their words. It must stand without the log, so no story, PR or "I". Say only what several notes say. Name a command, path, flag or number only exactly as these notes do. Where notes disagree, the later one wins.
"worth": "yes" if a maintainer would add it to a playbook that agents read before every task: it will keep applying to future work here, and an agent would otherwise get it wrong. "no" for a status report, a fact that the code shows anyway, a one-off task or a fix that is finished, advice that any competent agent follows unprompted, and what a reviewer's reason rules out. "maybe" if in doubt.
"why": one short sentence on its worth.
"relation": "same" if one of "rules" says it already, "opposite" if one contradicts it, "extends" if a written one nearly says it (then "rule" is that one reworded to keep all it says and add the lesson), else "new".
"ruleId": the id of that rule, or "".
"check": a lint rule, test or hook that could enforce it, in a few words, or "".`;

export const instructionsFor = (isWhole: boolean, ofEpisodes: string): string =>
  [`${ofEpisodes} ${TASK}`, isWhole ? WHOLE : PART, FORM].join("\n\n");

const lesson = z.object({
  notes: z.array(z.int()),
  rule: z.string(),
  worth: z.enum(["yes", "maybe", "no"]),
  why: z.string(),
  relation: z.enum(["new", "same", "opposite", "extends"]),
  ruleId: z.string(),
  check: z.string(),
});

export const answerShape = z.object({ lessons: z.array(lesson), singles: z.array(z.int()) });

/** What is asked for, less strictly: a server may ignore the schema, and one bad lesson must not spoil the others. */
const lenientLesson = lesson.extend({
  notes: z.array(z.coerce.number()),
  worth: z.string().toLowerCase().pipe(lesson.shape.worth),
  why: z.string().catch(""),
  relation: lesson.shape.relation.catch("new"),
  ruleId: z.string().catch(""),
  check: z.string().catch(""),
});
const lenientAnswer = z.object({ lessons: z.array(z.unknown()), singles: z.array(z.coerce.number()).catch([]) });

/** A lesson as the model gave it: not yet checked against the evidence. */
export interface ReadLesson extends Omit<z.infer<typeof lesson>, "notes"> {
  passages: Passage[];
}

export interface PartAnswer {
  lessons: ReadLesson[];
  singles: ShownNote[];
  /** For each lesson that was malformed or cited a note that does not exist, the real passages that it named. */
  malformed: Passage[][];
}

/** Throws if it is no answer at all. */
export function answerTo(notes: readonly ShownNote[], value: unknown): PartAnswer {
  const answer = lenientAnswer.safeParse(value).data;
  if (!answer) throw new Error("it is not the JSON that was asked for");
  const named = (numbers: number[]) => unique(numbers).flatMap((number) => notes[number - 1] ?? []);
  const passagesIn = (numbers: number[]) => unique(named(numbers).flatMap(({ passages }) => passages));
  const lessons: ReadLesson[] = [];
  const malformed: Passage[][] = [];
  for (const each of answer.lessons) {
    const given = lenientLesson.safeParse(each).data;
    if (given?.notes.every((number) => notes[number - 1])) {
      const { notes: numbers, ...rest } = given;
      lessons.push({ ...rest, passages: passagesIn(numbers) });
    } else malformed.push(passagesIn(lenientLesson.pick({ notes: true }).safeParse(each).data?.notes ?? []));
  }
  if (malformed.length && !lessons.length)
    throw new Error("none of its lessons has the right form and cites real entries");
  return { lessons, singles: named(answer.singles), malformed };
}
