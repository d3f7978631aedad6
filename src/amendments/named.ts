import { posix } from "node:path";
import { commandGiven } from "../checks/remedy.js";
import type { Remedy } from "../domain/remedy.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { CHORE_NAMES, choreOf, stepsIn, toolsNamedIn } from "../project/tools.js";
import { instructs, moodOf } from "../rules/mood.js";
import { codeIn, sentencesOf } from "../text/code-spans.js";
import { type Reach, reaches, similarLine, type Standing } from "./written.js";

const NEGATION = /\b(?:never|not|avoid)\b|n['’]t\b/i;

/** A file goes by its name, with its folder where only that tells it from its source. A changelog goes by that word. */
const namesOf = ({ after = [], change = [] }: Remedy) =>
  change.map((glob) => {
    const parts = glob.replace(/\/?\*.*/, "").split("/");
    const hasNamesake = after.some((source) => posix.basename(source) === posix.basename(glob));
    return (/change(?:log|set)/i.exec(glob)?.[0] ?? parts.slice(hasNamesake ? -2 : -1).join("/")).toLowerCase();
  });

const isAboutFiles = (remedy: Remedy, text: string) =>
  namesOf(remedy).some((name) => text.toLowerCase().includes(name));

const WHO_WRITES_IT = /\bby hand\b|\bmanual|\bgenerat|\bautomatic/i;
/** With its last word or the name of its script, before any options or comment. */
const SHORT_COMMAND =
  /^(?:[a-z.][\w./-]* ){0,3}?(?:(?<= )|(?:\.\/)?(?:scripts?|tools|bin)\/)(\w+)(?:\.\w+)?(?: +[-#].*)?$/;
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
  const names = Object.entries(CHORE_NAMES).filter(([chore]) => chores.some((each) => each.startsWith(`${chore} `)));
  // A command that we do not know, such as `nox -s lint`, may be the way to run it here.
  const isNamedForIt = (step: string) =>
    !toolsNamedIn(step).length && names.some(([, name]) => name.test(SHORT_COMMAND.exec(step)?.[1] ?? ""));
  const namesTool = (words: string) => toolsNamedIn(words.toLowerCase()).some((tool) => chores.includes(choreOf(tool)));
  const comments = codeIn(text).flatMap((code) => code.split(" # ").slice(1));
  return codeIn(text).flatMap(stepsIn).some(isNamedForIt) || comments.some(namesTool) || orders(namesTool);
}

/** An order, or what stands under one. */
export const isOrdered = ({ leads, text }: WrittenRule): boolean =>
  [...leads, ...sentencesOf(text)].some((each) => instructs(moodOf(each).mood));

/** That, or a line of a code block, or what follows "run". */
const plainlyAsks = (rule: WrittenRule) =>
  /^`[^`]*`$/.test(rule.passage) ||
  isOrdered(rule) ||
  [...rule.leads, ...sentencesOf(rule.text)].some((each) => /\brun:?$/i.test(each));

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
    const given = sentence === undefined ? undefined : commandGiven(sentence, remedy);
    const reach =
      sentence !== undefined || (!line.isReferred && speaksOf(remedy, line)) ? reaches(line, target) : false;
    if (reach === false) return [];
    const isAsked = sentence !== undefined && !NEGATION.test([...line.leads, sentence].join(" "));
    const isSure = reach === true && isAsked && (!line.isReferred || plainlyAsks(line));
    // A document that is only referred to may be about anything, so there a doubtful line must give the command.
    return line.isReferred && !isSure && !given ? [] : { line, isSure, rank: given?.rank ?? 0 };
  });
  const [covered] = naming
    .filter(({ isSure }) => isSure)
    .sort(
      (a, b) =>
        Number(!!a.line.isReferred) - Number(!!b.line.isReferred) || a.rank - b.rank || a.line.line - b.line.line,
    );
  return covered ? { covered: covered.line } : { similar: naming[0] && similarLine(naming[0].line, target) };
}
