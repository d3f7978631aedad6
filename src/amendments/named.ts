import { posix } from "node:path";
import { commandGiven } from "../checks/remedy.js";
import { maxBy } from "../domain/collections.js";
import type { Remedy } from "../domain/remedy.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { choreOf, toolsNamedIn } from "../project/tools.js";
import { instructs, moodOf } from "../rules/mood.js";
import { sentencesOf } from "../text/code-spans.js";
import { type Reach, reaches, similarLine, type Standing } from "./written.js";

const NEGATION = /\b(?:never|not|avoid)\b|n['’]t\b/i;

/** A file goes by its name, with its folder where only that tells it from its source. A changelog goes by that word. */
const namesOf = ({ after = [], change = [] }: Remedy) =>
  change.map((glob) => {
    const parts = glob.replace(/\/?\*.*/, "").split("/");
    const hasNamesake = after.some((source) => posix.basename(source) === parts.at(-1));
    return (/change(?:log|set)/i.exec(glob)?.[0] ?? parts.slice(hasNamesake ? -2 : -1).join("/")).toLowerCase();
  });

const isAboutFiles = (remedy: Remedy, text: string) =>
  namesOf(remedy).some((name) => text.toLowerCase().includes(name));

const WHO_WRITES_IT = /\bby hand\b|\bmanual|\bgenerat|\bautomatic/i;
const LANGUAGES = /translat|i18n|\blocal(?:es?\b|i[sz])/i;

/** A line that may ask for a chore in its own words, or have its own way with it. */
function speaksOf(remedy: Remedy, { leads, text }: WrittenRule): boolean {
  const { chores = [], run, change } = remedy;
  const orders = (isAbout: (sentence: string) => boolean) =>
    sentencesOf(text).some((each) => isAbout(each) && instructs(moodOf(each).mood));
  if (chores.includes("translations"))
    return leads.some((lead) => LANGUAGES.test(lead)) || orders((each) => LANGUAGES.test(each));
  if (run === undefined && change)
    return sentencesOf(text).some((each) => isAboutFiles(remedy, each) && WHO_WRITES_IT.test(each));
  return orders((each) => toolsNamedIn(each.toLowerCase()).some((tool) => chores.includes(choreOf(tool))));
}

function asksFor(remedy: Remedy, sentence: string): boolean {
  if (isAboutFiles(remedy, sentence) && instructs(moodOf(sentence).mood) && !NEGATION.test(sentence)) return true;
  // Any playbook says how to install, and that says nothing of the lock file.
  if (remedy.after && remedy.change) return false;
  return commandGiven(sentence, remedy) !== undefined;
}

/**
 * The line that gives a chore's command, if only in a list of commands, or tells agents to change its file. A second
 * line would not help. One that may forbid the command, or has its own way with the file, is for a person to compare.
 */
export function standingOfRemedy(remedy: Remedy, target: Reach | undefined, lines: readonly WrittenRule[]): Standing {
  const naming = lines.flatMap((line) => {
    const sentence = sentencesOf(line.text).find((each) => asksFor(remedy, each));
    if (sentence === undefined && !speaksOf(remedy, line)) return [];
    if (reaches(line, target) === false) return [];
    if (sentence === undefined) return { line, isSure: false };
    return { line, isSure: reaches(line, target) === true && !NEGATION.test([...line.leads, sentence].join(" ")) };
  });
  const sure = naming.filter(({ isSure }) => isSure).map(({ line }) => line);
  const own = sure.filter(({ isReferred }) => !isReferred);
  const covered = maxBy(own.length ? own : sure, ({ text }) => -(commandGiven(text, remedy)?.rank ?? 0));
  // Such a document may be about anything, so it counts only where it plainly asks.
  const close = naming.find(({ line }) => !line.isReferred)?.line;
  return covered ? { covered } : { similar: close && similarLine(close, target) };
}
