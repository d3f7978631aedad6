export const id = 395;
export const ids = [395];
export const modules = {

/***/ 2395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readCommits: () => (/* binding */ readCommits)
});

// EXTERNAL MODULE: ./src/evidence/past.ts
var past = __webpack_require__(38569);
// EXTERNAL MODULE: ./src/git/base.ts
var base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/git/commits.ts

/** The newest commits, newest first, at a cost that does not grow with the history behind them. It reads no blob. */
async function listCommits(repo, tip, most) {
    const format = "--format=%x00%H%x00%P%x00%aI%x00%an <%ae>%x00%cn%x00%B";
    const flags = ["-z", "--name-only", "--relative", "--no-renames", "--no-show-signature", "--encoding=UTF-8"];
    const fields = (await (0,run/* git */.$Y)(repo, ["log", format, ...flags, `--max-count=${most}`, tip, "--"])).toString().split("\0");
    const commits = [];
    // An empty field opens each commit, and no path is empty.
    for (let at = 1; at < fields.length; at++) {
        const [sha = "", parents = "", date = "", author = "", committer = "", message = ""] = fields.slice(at, (at += 6));
        const files = [];
        for (; fields[at]; at++)
            files.push(fields[at]?.replace(/^\n/, "") ?? "");
        if (sha)
            commits.push({ sha, isMerge: parents.includes(" "), date, author, committer, message, files });
    }
    return commits;
}

// EXTERNAL MODULE: ./src/git/objects.ts
var objects = __webpack_require__(23644);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/project/tasks.ts
var project_tasks = __webpack_require__(90831);
// EXTERNAL MODULE: ./src/text/encoding.ts + 14 modules
var encoding = __webpack_require__(27024);
// EXTERNAL MODULE: ./src/sources/reading.ts + 1 modules
var reading = __webpack_require__(73749);
// EXTERNAL MODULE: ./src/sources/commits/follow-ups.ts
var follow_ups = __webpack_require__(66849);
// EXTERNAL MODULE: ./src/domain/remedy.ts
var domain_remedy = __webpack_require__(19558);
// EXTERNAL MODULE: ./src/project/tools.ts
var project_tools = __webpack_require__(59598);
;// CONCATENATED MODULE: ./src/sources/commits/hooks.ts


function sees(text, { remedy }) {
    const tools = (0,project_tools/* toolsNamedIn */.oG)(text).map(project_tools/* choreOf */.NJ);
    const staged = text.includes("lint-staged") ? ["format js", "lint js"] : [];
    return ((0,domain_remedy/* commandsOf */.K)(remedy).some((command) => text.includes(command)) ||
        remedy.chores?.every((chore) => [...tools, ...staged].includes(chore)) === true);
}
/** A chore has ended if a hook has taken it over since. One that was forgotten despite its hook has not. */
function endedByHook(lesson, hooks) {
    if (hooks.some(({ then }) => sees(then, lesson)))
        return undefined;
    const hook = hooks.find(({ now }) => sees(now, lesson));
    return hook && { type: "stale", detail: `a hook in ${hook.path} has seen to it since` };
}

// EXTERNAL MODULE: ./src/sources/commits/lessons.ts + 1 modules
var lessons = __webpack_require__(68543);
// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
// EXTERNAL MODULE: ./src/sources/commits/artefacts.ts
var commits_artefacts = __webpack_require__(21620);
// EXTERNAL MODULE: ./src/sources/commits/choice.ts
var choice = __webpack_require__(2224);
// EXTERNAL MODULE: ./src/sources/commits/messages.ts
var messages = __webpack_require__(65743);
// EXTERNAL MODULE: ./src/sources/commits/steps.ts
var steps = __webpack_require__(89176);
;// CONCATENATED MODULE: ./src/sources/commits/occasions.ts







/** How far back the change is looked for that left a chore undone. */
const NEAR = 5;
/** To format more files than this at once is to adopt or upgrade the formatter. */
const MOST_TOUCHED_UP = 30;
/** The occasions among some commits that changed files. Both are newest first. */
function occasionsIn(commits, project, tasks) {
    const generators = (0,choice/* generatorsAmong */.lK)(tasks);
    const workflows = [...project.texts].flatMap(([path, text]) => (project_tasks/* WORKFLOW */.Ep.test(path) ? text.split("\n") : []));
    const messages = workflows.filter((line) => /commit|message|title/i.test(line));
    const isAutomatic = ({ subject }) => subject.includes(" ") && messages.some((line) => line.includes(subject));
    const languages = (0,collections/* byFrequency */.qb)(commits.flatMap(({ files }) => languagesOf(files.slice(0, MOST_TOUCHED_UP))));
    return commits.flatMap((commit, at) => {
        const earlier = commits.slice(at + 1, at + 1 + NEAR);
        return (0,steps/* stepsOf */.B_)(commit).flatMap((step) => {
            const done = [
                ...namedIn(step, earlier, languages),
                ...generatedIn(step, generators),
                ...translatedIn(step, earlier),
            ];
            return done.length && !isAutomatic(step) ? done.map((each) => ({ ...step, ...each, earlier })) : [];
        });
    });
}
/** The words say which chore it may be, and the files must agree. */
function namedIn(step, earlier, languages) {
    const { commit, subject, isSquashed } = step;
    return (0,messages/* choresIn */.w$)(subject).flatMap((chore) => {
        if (chore === "generated" || chore === "translations")
            return [];
        if (chore === "format" || chore === "lint" || chore === "types") {
            const language = languageIn(step, chore, languages);
            const isSetup = !isSquashed && (commit.files.length > MOST_TOUCHED_UP || commit.files.some(commits_artefacts/* isToolSetup */.Ux));
            return language && !isSetup ? { chore, variety: language, artefacts: [] } : [];
        }
        const artefacts = (0,commits_artefacts/* artefactsAmong */.SM)(commit.files, chore);
        const [first] = artefacts;
        if (first === undefined)
            return [];
        if (!isSquashed && (artefacts.length * 2 < commit.files.length || (0,messages/* isRelease */.MU)(subject)))
            return [];
        if (chore === "lockfile")
            return wasLeftBehind(first, step, earlier) ? { chore, variety: first, artefacts } : [];
        return { chore, variety: (0,collections/* byFrequency */.qb)(artefacts.map(kindOf))[0] ?? "", artefacts };
    });
}
/** Cassettes and golden files are written by different commands, whatever a message calls them. */
const kindOf = (file) => commits_artefacts/* ARTEFACTS */.KO.changelog.test(file)
    ? (/(?:^|\/)(\.change\w+|changelog\.d|newsfragments)\//.exec(file)?.[1] ?? "")
    : (/\.\w+$/.exec(file)?.[0] ?? "");
const languagesOf = (files) => (0,collections/* byFrequency */.qb)(files.flatMap((file) => (0,project_tools/* languageOf */.eX)(file) ?? []));
/** That of the tool that it names, or of its files, which must agree. A squash has other steps' files too, so there the `usual` ones go first. */
function languageIn({ commit, subject, isSquashed }, chore, usual) {
    const named = (0,project_tools/* toolsNamedIn */.oG)(subject.toLowerCase()).find((tool) => tool.chore === chore)?.language;
    // The formatters for scripts see to their settings too.
    const ofData = chore === "format" && commit.files.some((file) => file.endsWith(".json")) ? "js" : undefined;
    const own = languagesOf(commit.files);
    const language = named ?? (isSquashed ? usual.find((each) => own.includes(each)) : own[0]) ?? ofData;
    return language && [...own, ofData].includes(language) ? language : undefined;
}
const MANIFEST = /(?:^|\/)(?:(?:package|composer)\.json|go\.mod|(?:Cargo|pyproject)\.toml|Gemfile|pubspec\.yaml|mix\.exs)$/;
/** Most changes to a lock file alone are upgrades, or follow a merge or a release. This one follows a person's change. */
function wasLeftBehind(lock, { isSquashed }, earlier) {
    const cause = earlier.find(({ files }) => files.some((file) => MANIFEST.test(file) || file === lock));
    return !isSquashed && !!cause && !cause.files.includes(lock) && !(0,steps/* isByBot */.Tf)(cause) && !(0,messages/* isRelease */.MU)((0,steps/* subjectOf */.et)(cause));
}
function generatedIn({ subject, isSquashed, commit }, generators) {
    // A commit of its own that says "update docs" is mostly written by hand.
    const mayBe = (0,messages/* regenerates */.C4)(subject) || isSquashed;
    const named = mayBe ? generators.filter(({ topic }) => topic && (0,messages/* regenerates */.C4)(subject, topic)) : [];
    const isOther = () => (0,messages/* choresIn */.w$)(subject).length > 0 || commit.files.every((file) => commits_artefacts/* ARTEFACTS */.KO.lockfile.test(file));
    const varieties = named.length ? named.map(({ task }) => task.name) : (0,messages/* regenerates */.C4)(subject) && !isOther() ? [""] : [];
    return varieties.slice(0, 1).map((variety) => ({ chore: "generated", variety, artefacts: [] }));
}
/**
 * A commit of translations alone, just after its author changed the source language without them, needs no words. What
 * others translate later is their contribution, and nobody forgot it.
 */
function translatedIn({ commit: { files, author }, subject }, earlier) {
    const artefacts = (0,commits_artefacts/* artefactsAmong */.SM)(files, "translations").filter((file) => !(0,commits_artefacts/* isSourceLanguage */.Kd)(file));
    const follows = (file, cause) => cause.some((each) => (0,commits_artefacts/* isSourceLanguage */.Kd)(each) && (0,commits_artefacts/* translates */.Cp)(file, each));
    const isBehind = (file) => follows(file, files) ||
        earlier.some((cause) => cause.author === author && !cause.files.includes(file) && follows(file, cause.files));
    const isAboutThem = () => artefacts.length === files.length || (0,messages/* choresIn */.w$)(subject).includes("translations");
    return artefacts.some(isBehind) && isAboutThem() ? [{ chore: "translations", variety: "", artefacts }] : [];
}

;// CONCATENATED MODULE: ./src/sources/commits/read.ts













const NEWEST = 1000;
const LARGEST_FILE = 2 ** 18;
const ONLY_TITLES = "Commits: this history keeps only the titles of squashed pull requests, so it cannot show the chores that were made up for within one.";
const readCommits = (repository) => repository.past && !repository.past.isShallow
    ? (0,past/* orWithoutHistory */.a)(read(repository.past, repository), reading/* NOTHING_READ */.pp, repository.logger)
    : Promise.resolve(reading/* NOTHING_READ */.pp);
async function read(past, { hasModel }) {
    const tip = await (0,base/* defaultLine */.OM)(past);
    const [all, project] = await Promise.all([listCommits(past, tip, NEWEST), readProject(past, tip)]);
    const commits = all.filter(({ files }) => files.length);
    const tasks = (0,project_tasks/* tasksOf */.a4)(project);
    const occasions = occasionsIn(commits, project, tasks);
    const reflections = hasModel ? (0,follow_ups/* followUpsIn */.T)(commits, occasions) : [];
    for (const lesson of (0,lessons/* lessonsIn */.Zu)(occasions, { project, tasks, commits }))
        reflections.push(...(0,lessons/* reflectionsOf */.sz)({ ...lesson, flag: lesson.flag ?? (await hookFlag(past, lesson, project)) }));
    return {
        ...reading/* NOTHING_READ */.pp,
        reflections,
        occasions: commits
            .filter((commit) => !(0,steps/* isByBot */.Tf)(commit))
            .map(({ sha, date }) => ({ source: lessons/* ORIGIN */.VT.source, id: sha, at: date }))
            .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
            .reverse(),
        coverage: (0,steps/* keepsOnlyTitles */.y)(all) ? [ONLY_TITLES] : [],
    };
}
/** As the default branch has it: a rule must not name what only this checkout defines. */
async function readProject(past, tip) {
    const tree = await (0,trees/* listTree */.nT)(past, tip);
    const files = tree.flatMap(({ path, blob }) => (blob && (0,project_tasks/* describesProject */.CB)(path) ? { path, blob } : []));
    const blobs = files.map(({ blob }) => blob);
    await (0,objects/* prefetch */.yj)(past, blobs);
    const texts = await textsOf(past, blobs);
    return {
        paths: new Set(tree.map(({ path }) => path)),
        texts: new Map(files.map(({ path }, at) => [path, texts[at] ?? ""])),
    };
}
async function hookFlag(past, lesson, { texts }) {
    const paths = [...texts.keys()].filter((path) => project_tasks/* HOOKS */.r.test(path));
    const then = await textsOf(past, paths.map((path) => `${lesson.occasions[0]?.commit.sha ?? "HEAD"}^:./${path}`));
    return endedByHook(lesson, paths.map((path, at) => ({ path, now: texts.get(path) ?? "", then: then[at] ?? "" })));
}
async function textsOf(past, names) {
    const texts = [];
    await (0,objects/* readObjects */.$I)(past, names, LARGEST_FILE, (at, _, content) => (texts[at] = content && (0,encoding/* plainText */.wh)(content)));
    return texts;
}


/***/ })

};
