// Questions for `guide`, made from the keyed logs, and how it does on them.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Lesson } from "../../src/coaching/guide/lessons.js";
import { placeOf, type Reflection } from "../../src/domain/reflection.js";
import { sentencesOf } from "../../src/text/code-spans.js";
import { tokensOf } from "../../src/text/tokens.js";

type Entry = [file: string, from: number, to: number];

export interface Key {
  groups: { worth: boolean; agreed: number[]; possible: number[] }[];
  entries: Entry[];
}

export interface Trial {
  task: string;
  /** The corpus calls a lesson recurring from three entries on. A group of two leaves just one to find. */
  recurs: boolean;
  /** The log without the hidden entry. */
  reflections: Reflection[];
  isMember: (lesson: Lesson) => boolean;
}

/** Every second log, by name, was kept out of tuning. */
export function keyedLogs(folder: string): { name: string; key: Key; heldOut: boolean }[] {
  return readdirSync(folder)
    .sort()
    .map((file, at) => ({
      name: basename(file, ".json"),
      key: JSON.parse(readFileSync(join(folder, file), "utf8")),
      heldOut: at % 2 === 1,
    }));
}

const holds = ([file, from, to]: Entry, place: { file: string; line?: number }) =>
  place.file === file && from <= (place.line ?? 0) && (place.line ?? 0) <= to;

const isIn = (entry: Entry) => (reflection: Reflection) =>
  reflection.statements.some(({ line }) => holds(entry, placeOf(reflection.origin, line)));

/**
 * What an entry is about, without its advice: its title, else the first sentence of its problem, else the first line
 * above its lessons, where a story says what was built. An entry that is only advice has none.
 */
function taskOf(dir: string, [file, from]: Entry, { title, statements }: Reflection): string | undefined {
  const hasAdvice = statements.some(({ advice }) => advice);
  const problem = statements.find(({ kind, advice }) => hasAdvice && !advice && kind !== "worked");
  const above = readFileSync(join(dir, file), "utf8")
    .split("\n")
    .slice(from - 1, Math.min(...statements.map(({ line }) => line)) - 1)
    .filter((line) => !line.includes("://"))
    .map((line) => line.replace(/^[\s#*-]+/, ""))
    .filter((line) => tokensOf(line).length >= 4);
  return [title, problem && sentencesOf(problem.text)[0], ...above].find((text) => text && tokensOf(text).length >= 2);
}

/** For each group that is worth a rule: its newest entry is hidden, and gives the task. */
export function trialsOf(dir: string, { groups, entries }: Key, reflections: readonly Reflection[]): Trial[] {
  return groups
    .filter(({ worth, agreed }) => worth && agreed.length > 1)
    .flatMap(({ agreed, possible }) => {
      const members = agreed.map((index) => entries[index]);
      const newest = reflections.findLast((reflection) => members.some((entry) => isIn(entry)(reflection)));
      const hidden = newest && members.find((entry) => isIn(entry)(newest));
      const task = hidden && taskOf(dir, hidden, newest);
      if (!task) return [];
      const others = [...members, ...possible.map((index) => entries[index])].filter((entry) => entry !== hidden);
      return {
        task,
        recurs: agreed.length >= 3,
        reflections: reflections.filter((reflection) => !isIn(hidden)(reflection)),
        isMember: (lesson: Lesson) => others.some((entry) => holds(entry, lesson)),
      };
    });
}
