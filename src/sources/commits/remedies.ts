import { posix } from "node:path";
import { byFrequency, maxBy, unique } from "../../domain/collections.js";
import type { Remedy } from "../../domain/remedy.js";
import type { Commit } from "../../git/commits.js";
import { packageManagerOf, type Project, type Task, WORKFLOW } from "../../project/tasks.js";
import { languageOf, type Tool, toolsNamedIn } from "../../project/tools.js";
import { isSourceLanguage, translates } from "./artefacts.js";
import { type Checker, generatorsAmong, taskForSnapshots, tasksForCheck } from "./choice.js";
import { type Chore, isRelease, regenerates } from "./messages.js";
import type { Occasion } from "./occasions.js";
import { isByBot, subjectOf } from "./steps.js";

/** What is known of a repository. */
export interface Facts {
  project: Project;
  tasks: readonly Task[];
  /** Those that changed a file, newest first. */
  commits: readonly Commit[];
}

/** A rule in our words, with the repository's names. */
export interface Worded {
  rule: string;
  remedy: Remedy;
}

/** Undefined where the facts make no rule. */
type Wording = (variety: string, occasions: readonly Occasion[], facts: Facts) => Worded | undefined;

const code = (text: string) => `\`${text}\``;
const listed = (items: readonly string[]) => new Intl.ListFormat("en-GB").format(items.map(code));

/** A path that needs no quoting in Markdown, a glob or a shell. */
export const isPlainPath = (path: string): boolean => /^[\w.@][\w./@-]{0,100}$/.test(path);

function running(tasks: readonly Pick<Task, "spellings">[], rest: string, more?: Remedy): Worded | undefined {
  const [run, ...equivalents] = unique(tasks.flatMap(({ spellings }) => spellings));
  return run === undefined ? undefined : { rule: `Run ${code(run)} ${rest}`, remedy: { run, equivalents, ...more } };
}

/** "Lint" is said of any tool, and a project may keep the settings of several. This one is named by commits, or else by CI. */
function linterInUse(
  able: readonly Checker[],
  occasions: readonly Occasion[],
  { texts }: Project,
): Checker | undefined {
  const workflows = [...texts].flatMap(([path, text]) => (WORKFLOW.test(path) ? text : []));
  const signsOf = ({ body }: Task) => {
    const names = (text: string) => toolsNamedIn(body).some(({ name }) => name.test(text.toLowerCase()));
    return occasions.filter(({ subject }) => names(subject)).length + Number(workflows.some(names));
  };
  return maxBy(
    able.filter((each) => each.isBuiltIn && signsOf(each)),
    signsOf,
  );
}

const check =
  (chore: Tool["chore"]): Wording =>
  (language, occasions, { tasks, project }) => {
    const able = tasksForCheck(chore, language, tasks);
    const own = able.find(({ isBuiltIn }) => !isBuiltIn);
    const best = able[0]?.isBuiltIn && chore === "lint" ? (linterInUse(able, occasions, project) ?? own) : able[0];
    if (!best || best.isIncidental) return undefined;
    const lints = tasksForCheck("lint", language, tasks).some(({ body }) => body === best.body);
    const onlyFormats = chore === "format" && !best.onlyReports && !lints;
    const files = [...project.paths].filter((path) => languageOf(path) === language);
    const reads = byFrequency(files.map((path) => posix.extname(path).slice(1)));
    const rest = onlyFormats ? "before you commit." : "before you commit, and fix what it reports.";
    return running([best, ...able], rest, { reads });
  };

const MOST = 0.8;

/** The deepest of some folders that changed on most occasions, or just before, though most commits leave it alone. */
function scopeAmong(
  folders: readonly string[],
  occasions: readonly Occasion[],
  { commits }: Facts,
): string | undefined {
  const causes = occasions.map(({ commit, isSquashed, earlier, artefacts }) =>
    [commit, ...(isSquashed ? [] : earlier)].flatMap(({ files }) => files).filter((file) => !artefacts.includes(file)),
  );
  const shareIn = (folder: string, changes: readonly string[][]) =>
    changes.filter((files) => files.some((file) => file.startsWith(folder))).length / changes.length;
  const usual = commits.map(({ files }) => files);
  const [scope] = folders
    .filter((folder) => isPlainPath(folder) && shareIn(folder, causes) >= MOST && shareIn(folder, usual) <= 0.5)
    .sort((a, b) => b.length - a.length);
  return scope && `${scope}**`;
}

const foldersOf = (file: string) => [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index + 1));

const writing = (tasks: readonly Task[], scope: string | undefined): Worded | undefined =>
  scope
    ? running(tasks, `after you change ${code(scope)}, and commit what it writes.`, { after: [scope] })
    : running(tasks, "when your change affects the files that it writes, and commit them.");

const snapshots: Wording = (_, occasions, facts) => {
  const homeOf = (file: string) =>
    /^.*?(?:testdata|snap\w*|cassettes|golden\w*)\//.exec(file)?.[0] ?? posix.dirname(file);
  const [home = ""] = byFrequency(occasions.flatMap(({ artefacts }) => unique(artefacts.map(homeOf))));
  const task = taskForSnapshots(home, facts.tasks);
  return task && writing([task], scopeAmong(foldersOf(home).slice(0, -1), occasions, facts));
};

/** "Regenerate the docs" is no work for `gen` where there is a task `docs` that it does not call. */
function isAnothersWork(generator: Task, occasions: readonly Occasion[], tasks: readonly Task[]): boolean {
  const others = tasks.map(({ name }) => name).filter((name) => !`${generator.name} ${generator.body}`.includes(name));
  const naming = occasions.filter(({ subject }) => subject.split(/[^\w-]+/).some((word) => others.includes(word)));
  return naming.length * 2 > occasions.length;
}

const generated: Wording = (name, occasions, facts) => {
  const able = generatorsAmong(facts.tasks).filter(({ task, topic }) =>
    name ? task.name === name : !topic && !isAnothersWork(task, occasions, facts.tasks),
  );
  // "Update docs" may as well be by hand, so it only adds to what says that a generator ran.
  if (occasions.filter(({ subject }) => regenerates(subject)).length < 3) return undefined;
  const squashes = occasions.filter(({ isSquashed }) => isSquashed);
  // Only a squash shows what was changed together, and it takes many to tell a cause from what it generates.
  const folders =
    squashes.length >= 10 ? unique(squashes.flatMap(({ commit }) => commit.files.flatMap(foldersOf))) : [];
  return writing(
    able.map(({ task }) => task),
    scopeAmong(
      folders.filter((folder) => !able[0]?.topic?.test(folder)),
      squashes,
      facts,
    ),
  );
};

const LOCKERS: Record<string, [manifest: string, command: string]> = {
  "package-lock.json": ["package.json", "npm install"],
  "pnpm-lock.yaml": ["package.json", "pnpm install"],
  "yarn.lock": ["package.json", "yarn install"],
  "bun.lock": ["package.json", "bun install"],
  "go.sum": ["go.mod", "go mod tidy"],
  "Cargo.lock": ["Cargo.toml", "cargo check"],
  "uv.lock": ["pyproject.toml", "uv lock"],
  "poetry.lock": ["pyproject.toml", "poetry lock"],
  "Gemfile.lock": ["Gemfile", "bundle install"],
  "composer.lock": ["composer.json", "composer update --lock"],
};

const lockfile: Wording = (lock, _, { project }) => {
  const folder = lock.slice(0, lock.lastIndexOf("/") + 1);
  const [manifest, command] = LOCKERS[posix.basename(lock)] ?? [];
  if (!manifest || !command || !project.paths.has(lock) || !isPlainPath(lock)) return undefined;
  const rest = `after you change the dependencies in ${code(folder + manifest)}, and commit ${code(lock)} too.`;
  return running([{ spellings: [command] }], rest, { after: [folder + manifest], change: [lock] });
};

const NOTICED = "each change that users will notice.";
const WRITES_CHANGELOG = /^\.?(?:changeset\/config|release-please|releaserc|cliff\.toml|release-plz|goreleaser)/;

/** So many of a changelog's newest edits show how it is kept now. */
const LATEST_EDITS = 10;

/** A changelog that is written at each release, or now and then in a commit of its own, asks nothing of each change. */
function isKeptWithChanges(file: string, commits: readonly Commit[]): boolean {
  const edits = commits.filter(({ files }) => files.includes(file));
  const latest = edits.slice(0, LATEST_EDITS);
  const byPeople = latest.filter((commit) => !isByBot(commit) && !isRelease(subjectOf(commit)));
  const withCode = byPeople.filter(({ files }) => files.some(languageOf));
  const isUsual = withCode.length * 4 >= latest.length || edits.length * 10 >= commits.length;
  return byPeople.length * 2 >= latest.length && isUsual;
}

const changelog: Wording = (kind, occasions, { project, tasks, commits }) => {
  const [file = ""] = byFrequency(occasions.flatMap(({ artefacts }) => artefacts));
  if (kind === ".changeset" && project.paths.has(".changeset/config.json")) {
    const manager = packageManagerOf(project);
    const own = `${{ npm: "npx", bun: "bunx" }[manager] ?? manager} changeset`;
    const able = [...tasks.filter(({ name }) => name === "changeset"), { spellings: [own, "npx changeset"] }];
    return running(able, `to add a changeset for ${NOTICED}`, { change: [".changeset/*.md"] });
  }
  const folder = `${posix.dirname(file)}/`;
  if (kind)
    return isPlainPath(folder)
      ? { rule: `Add a file to ${code(folder)} for ${NOTICED}`, remedy: { change: [`${folder}*`] } }
      : undefined;
  const isByHand = project.paths.has(file) && ![...project.paths].some((path) => WRITES_CHANGELOG.test(path));
  return isByHand && isKeptWithChanges(file, commits) && isPlainPath(file)
    ? { rule: `Add an entry to ${code(file)} with ${NOTICED}`, remedy: { change: [file] } }
    : undefined;
};

/** More are not listed by name. */
const MOST_LANGUAGES = 6;
/** A translation keeps up if whoever changes its source changes it within so many commits. */
const FOLLOWING = 3;

const translations: Wording = (_, occasions, { project, commits }) => {
  const changed = unique(occasions.flatMap(({ artefacts }) => artefacts));
  const sources = commits.flatMap(({ files }) =>
    files.filter((file) => isSourceLanguage(file) && project.paths.has(file)),
  );
  const source = byFrequency(sources).find((file) => changed.some((other) => translates(other, file)));
  if (source === undefined || !isPlainPath(source)) return undefined;
  // Languages that change in one commit were not left behind.
  const late = occasions.filter(({ commit, isSquashed }) => isSquashed || !commit.files.some(isSourceLanguage));
  if (late.length < 2) return undefined;
  const places = commits.flatMap(({ files }, at) => (files.includes(source) ? at : []));
  const keepsUp = (file: string) => {
    const added = commits.findLastIndex(({ files }) => files.includes(file));
    const since = places.filter((at) => at <= added + FOLLOWING);
    const followed = since.filter((at) =>
      commits
        .slice(Math.max(0, at - FOLLOWING), at + 1)
        .some(({ files, author }) => files.includes(file) && author === commits[at]?.author),
    );
    return followed.length >= Math.max(2, since.length / 2);
  };
  const all = [...project.paths].filter((file) => translates(file, source));
  const change = all.filter(keepsUp);
  // Where most languages are left to translators, so is the rest.
  if (!change.length || change.length * 2 < all.length) return undefined;
  const isOneOfMany =
    !isSourceLanguage(posix.basename(source)) &&
    sources.some((file) => file !== source && posix.dirname(file) === posix.dirname(source));
  const [after = source, ...globs] = [source, ...change].map((file) =>
    isOneOfMany ? `${posix.dirname(file)}/**` : file,
  );
  const others = change.length > MOST_LANGUAGES || isOneOfMany ? "the other languages' files" : listed(change);
  return { rule: `When you change ${code(after)}, change ${others} too.`, remedy: { after: [after], change: globs } };
};

export const WORDINGS: Record<Chore, Wording> = {
  format: check("format"),
  lint: check("lint"),
  types: check("types"),
  generated,
  snapshots,
  lockfile,
  changelog,
  translations,
};
