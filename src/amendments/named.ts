import { posix } from "node:path";
import { commandsOf, namesCommand, type Remedy } from "../domain/remedy.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { instructs, moodOf } from "../rules/mood.js";
import { codeIn, sentencesOf } from "../text/code-spans.js";
import { type Reach, reaches, similarLine, type Standing } from "./written.js";

const NEGATION = /\b(?:never|not|avoid)\b|n['’]t\b/i;

/** A file goes by its name, and a changelog or a changeset by that word too. */
const namesOf = ({ after = [], change = [] }: Remedy) =>
  [
    ...after.filter((glob) => /\.(?:json|ya?ml|po)$/.test(glob) && !change.some((each) => each.includes("lock"))),
    ...change,
  ].map((glob) => (/change(?:log|set)/i.exec(glob)?.[0] ?? posix.basename(glob.replace(/\/?\*.*/, ""))).toLowerCase());

const isAboutFiles = (remedy: Remedy, text: string) =>
  namesOf(remedy).some((name) => text.toLowerCase().includes(name));

const WHO_WRITES_IT = /\bby hand\b|\bmanual|\bgenerat|\bautomatic/i;

/** For a chore that is done by hand: it says who writes the file, or stands in a section on keeping such a pair in step. */
function hasOwnPolicy(remedy: Remedy, { leads, text }: WrittenRule): boolean {
  if (remedy.run !== undefined || !remedy.change) return false;
  const namesChore = (lead: string) => remedy.chores?.some((chore) => lead.toLowerCase().includes(chore));
  if (remedy.after) return leads.some(namesChore);
  return sentencesOf(text).some((each) => isAboutFiles(remedy, each) && WHO_WRITES_IT.test(each));
}

function asksFor(remedy: Remedy, sentence: string): boolean {
  if (isAboutFiles(remedy, sentence) && instructs(moodOf(sentence).mood) && !NEGATION.test(sentence)) return true;
  // Any playbook says how to install, and that says nothing of the lock file.
  if (remedy.after && remedy.change) return false;
  return codeIn(sentence).some((code) => commandsOf(remedy).some((command) => namesCommand(code, command)));
}

/**
 * The line that gives a chore's command, if only in a list of commands, or tells agents to change its file. A second
 * line would not help. One that may forbid the command, or has its own way with the file, is for a person to compare.
 */
export function standingOfRemedy(remedy: Remedy, target: Reach | undefined, lines: readonly WrittenRule[]): Standing {
  const naming = lines.flatMap((line) => {
    const sentence = sentencesOf(line.text).find((each) => asksFor(remedy, each));
    if (sentence === undefined && !hasOwnPolicy(remedy, line)) return [];
    if (reaches(line, target) === false) return [];
    if (sentence === undefined) return { line, isSure: false };
    return { line, isSure: reaches(line, target) === true && !NEGATION.test([...line.leads, sentence].join(" ")) };
  });
  const covered = naming.find(({ isSure }) => isSure)?.line;
  return covered ? { covered } : { similar: naming[0] && similarLine(naming[0].line, target) };
}
