import type { Reflection } from "../../domain/reflection.js";
import { orWithoutHistory, type Past } from "../../evidence/past.js";
import { defaultLine } from "../../git/base.js";
import { listCommits } from "../../git/commits.js";
import { prefetch, readObjects } from "../../git/objects.js";
import { listTree } from "../../git/trees.js";
import { describesProject, HOOKS, type Project, tasksOf } from "../../project/tasks.js";
import { plainText } from "../../text/encoding.js";
import { NOTHING_READ, type Reading, type Repository } from "../reading.js";
import { followUpsIn } from "./follow-ups.js";
import { endedByHook } from "./hooks.js";
import { type Lesson, lessonsIn, ORIGIN, reflectionsOf } from "./lessons.js";
import { occasionsIn } from "./occasions.js";
import { isByBot, keepsOnlyTitles } from "./steps.js";

const NEWEST = 1000;
const LARGEST_FILE = 2 ** 18;

const ONLY_TITLES =
  "Commits: this history keeps only the titles of squashed pull requests, so it cannot show the chores that were made up for within one.";

export const readCommits = (repository: Repository): Promise<Reading> =>
  repository.past && !repository.past.isShallow
    ? orWithoutHistory(read(repository.past, repository), NOTHING_READ, repository.logger)
    : Promise.resolve(NOTHING_READ);

async function read(past: Past, { hasModel }: Repository): Promise<Reading> {
  const tip = await defaultLine(past);
  const [all, project] = await Promise.all([listCommits(past, tip, NEWEST), readProject(past, tip)]);
  const commits = all.filter(({ files }) => files.length);
  const tasks = tasksOf(project);
  const occasions = occasionsIn(commits, project, tasks);
  const reflections: Reflection[] = hasModel ? followUpsIn(commits, occasions) : [];
  for (const lesson of lessonsIn(occasions, { project, tasks, commits }))
    reflections.push(...reflectionsOf({ ...lesson, flag: lesson.flag ?? (await hookFlag(past, lesson, project)) }));
  return {
    ...NOTHING_READ,
    reflections,
    occasions: commits
      .filter((commit) => !isByBot(commit))
      .map(({ sha, date }) => ({ source: ORIGIN.source, id: sha, at: date }))
      .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
      .reverse(),
    coverage: keepsOnlyTitles(all) ? [ONLY_TITLES] : [],
  };
}

/** As the default branch has it: a rule must not name what only this checkout defines. */
async function readProject(past: Past, tip: string): Promise<Project> {
  const tree = await listTree(past, tip);
  const files = tree.flatMap(({ path, blob }) => (blob && describesProject(path) ? { path, blob } : []));
  const blobs = files.map(({ blob }) => blob);
  await prefetch(past, blobs);
  const texts = await textsOf(past, blobs);
  return {
    paths: new Set(tree.map(({ path }) => path)),
    texts: new Map(files.map(({ path }, at) => [path, texts[at] ?? ""])),
  };
}

async function hookFlag(past: Past, lesson: Lesson, { texts }: Project) {
  const paths = [...texts.keys()].filter((path) => HOOKS.test(path));
  const then = await textsOf(
    past,
    paths.map((path) => `${lesson.occasions[0]?.commit.sha ?? "HEAD"}^:./${path}`),
  );
  return endedByHook(
    lesson,
    paths.map((path, at) => ({ path, now: texts.get(path) ?? "", then: then[at] ?? "" })),
  );
}

async function textsOf(past: Past, names: readonly string[]): Promise<(string | undefined)[]> {
  const texts: (string | undefined)[] = [];
  await readObjects(past, names, LARGEST_FILE, (at, _, content) => (texts[at] = content && plainText(content)));
  return texts;
}
