import { byFrequency } from "../../domain/collections.js";
import type { Commit } from "../../git/commits.js";
import { type Project, type Task, WORKFLOW } from "../../project/tasks.js";
import { languageOf, toolsNamedIn } from "../../project/tools.js";
import { ARTEFACTS, artefactsAmong, isSourceLanguage, isToolSetup, translates } from "./artefacts.js";
import { type Generator, generatorsAmong } from "./choice.js";
import { type Chore, choresIn, isRelease, regenerates } from "./messages.js";
import { isByBot, type Step, stepsOf, subjectOf } from "./steps.js";

/** One time that a chore was made up for. */
export interface Occasion extends Step {
  chore: Chore;
  /** Tells one chore from another of its kind: a language, a generator, a kind of file. */
  variety: string;
  /** Those of the commit's files that the chore keeps up. */
  artefacts: string[];
  /** The commits just before it, newest first. */
  earlier: readonly Commit[];
}

/** How far back the change is looked for that left a chore undone. */
const NEAR = 5;
/** To format more files than this at once is to adopt or upgrade the formatter. */
const MOST_TOUCHED_UP = 30;

/** The occasions among some commits that changed files. Both are newest first. */
export function occasionsIn(commits: readonly Commit[], project: Project, tasks: readonly Task[]): Occasion[] {
  const generators = generatorsAmong(tasks);
  const workflows = [...project.texts].flatMap(([path, text]) => (WORKFLOW.test(path) ? text.split("\n") : []));
  const messages = workflows.filter((line) => /commit|message|title/i.test(line));
  const isAutomatic = ({ subject }: Step) => subject.includes(" ") && messages.some((line) => line.includes(subject));
  const languages = byFrequency(commits.flatMap(({ files }) => languagesOf(files.slice(0, MOST_TOUCHED_UP))));
  return commits.flatMap((commit, at) => {
    const earlier = commits.slice(at + 1, at + 1 + NEAR);
    return stepsOf(commit).flatMap((step) => {
      const done = [
        ...namedIn(step, earlier, languages),
        ...generatedIn(step, generators),
        ...translatedIn(step, earlier),
      ];
      return done.length && !isAutomatic(step) ? done.map((each) => ({ ...step, ...each, earlier })) : [];
    });
  });
}

type Done = Pick<Occasion, "chore" | "variety" | "artefacts">;

/** The words say which chore it may be, and the files must agree. */
function namedIn(step: Step, earlier: readonly Commit[], languages: readonly string[]): Done[] {
  const { commit, subject, isSquashed } = step;
  return choresIn(subject).flatMap((chore): Done | [] => {
    if (chore === "generated" || chore === "translations") return [];
    if (chore === "format" || chore === "lint" || chore === "types") {
      const language = languageIn(step, chore, languages);
      const isSetup = !isSquashed && (commit.files.length > MOST_TOUCHED_UP || commit.files.some(isToolSetup));
      return language && !isSetup ? { chore, variety: language, artefacts: [] } : [];
    }
    const artefacts = artefactsAmong(commit.files, chore);
    const [first] = artefacts;
    if (first === undefined) return [];
    if (!isSquashed && (artefacts.length * 2 < commit.files.length || isRelease(subject))) return [];
    if (chore === "lockfile") return wasLeftBehind(first, step, earlier) ? { chore, variety: first, artefacts } : [];
    return { chore, variety: byFrequency(artefacts.map(kindOf))[0] ?? "", artefacts };
  });
}

/** Cassettes and golden files are written by different commands, whatever a message calls them. */
const kindOf = (file: string) =>
  ARTEFACTS.changelog.test(file)
    ? (/(?:^|\/)(\.change\w+|changelog\.d|newsfragments)\//.exec(file)?.[1] ?? "")
    : (/\.\w+$/.exec(file)?.[0] ?? "");

const languagesOf = (files: readonly string[]) => byFrequency(files.flatMap((file) => languageOf(file) ?? []));

/** That of the tool that it names, or of its files, which must agree. A squash has other steps' files too, so there the `usual` ones go first. */
function languageIn({ commit, subject, isSquashed }: Step, chore: Chore, usual: readonly string[]): string | undefined {
  const named = toolsNamedIn(subject.toLowerCase()).find((tool) => tool.chore === chore)?.language;
  // The formatters for scripts see to their settings too.
  const ofData = chore === "format" && commit.files.some((file) => file.endsWith(".json")) ? "js" : undefined;
  const own = languagesOf(commit.files);
  const language = named ?? (isSquashed ? usual.find((each) => own.includes(each)) : own[0]) ?? ofData;
  return language && [...own, ofData].includes(language) ? language : undefined;
}

const MANIFEST =
  /(?:^|\/)(?:(?:package|composer)\.json|go\.mod|(?:Cargo|pyproject)\.toml|Gemfile|pubspec\.yaml|mix\.exs)$/;

/** Most changes to a lock file alone are upgrades, or follow a merge or a release. This one follows a person's change. */
function wasLeftBehind(lock: string, { isSquashed }: Step, earlier: readonly Commit[]): boolean {
  const cause = earlier.find(({ files }) => files.some((file) => MANIFEST.test(file) || file === lock));
  return !isSquashed && !!cause && !cause.files.includes(lock) && !isByBot(cause) && !isRelease(subjectOf(cause));
}

function generatedIn({ subject, isSquashed, commit }: Step, generators: readonly Generator[]): Done[] {
  // A commit of its own that says "update docs" is mostly written by hand.
  const mayBe = regenerates(subject) || isSquashed;
  const named = mayBe ? generators.filter(({ topic }) => topic && regenerates(subject, topic)) : [];
  const isOther = () => choresIn(subject).length > 0 || commit.files.every((file) => ARTEFACTS.lockfile.test(file));
  const varieties = named.length ? named.map(({ task }) => task.name) : regenerates(subject) && !isOther() ? [""] : [];
  return varieties.slice(0, 1).map((variety) => ({ chore: "generated", variety, artefacts: [] }));
}

/**
 * A commit of translations alone, just after its author changed the source language without them, needs no words. What
 * others translate later is their contribution, and nobody forgot it.
 */
function translatedIn({ commit: { files, author }, subject }: Step, earlier: readonly Commit[]): Done[] {
  const artefacts = artefactsAmong(files, "translations").filter((file) => !isSourceLanguage(file));
  const follows = (file: string, cause: readonly string[]) =>
    cause.some((each) => isSourceLanguage(each) && translates(file, each));
  const isBehind = (file: string) =>
    follows(file, files) ||
    earlier.some((cause) => cause.author === author && !cause.files.includes(file) && follows(file, cause.files));
  const isAboutThem = () => artefacts.length === files.length || choresIn(subject).includes("translations");
  return artefacts.some(isBehind) && isAboutThem() ? [{ chore: "translations", variety: "", artefacts }] : [];
}
