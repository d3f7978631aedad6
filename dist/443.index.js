export const id = 443;
export const ids = [443];
export const modules = {

/***/ 68443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   knownFixes: () => (/* binding */ knownFixes),
/* harmony export */   lessonsForPrompt: () => (/* binding */ lessonsForPrompt),
/* harmony export */   prepareHook: () => (/* binding */ prepareHook)
/* harmony export */ });
/* harmony import */ var _coaching_guide_lessons_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34940);
/* harmony import */ var _domain_amendment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(90967);
/* harmony import */ var _domain_reflection_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(47687);
/* harmony import */ var _evidence_passages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29868);
/* harmony import */ var _patterns_lexical_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25439);
/* harmony import */ var _text_clean_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79583);
/* harmony import */ var _text_tokens_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15274);
/* harmony import */ var _workspace_kept_reflections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14494);
/* harmony import */ var _workspace_session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38683);









const MOST_FOR_PROMPT = 3;
const MOST_FIXES = 2;
const MOST_ENTRIES_TRIED = 3;
/** `guide`'s choice, by words alone so that nothing is downloaded. The agent has read the playbooks already. */
function openLogs(options) {
    return (0,_workspace_session_js__WEBPACK_IMPORTED_MODULE_6__/* .inSession */ .C)({ ...options, github: undefined }, async (session) => {
        const { state, settings } = await session.load();
        const reflections = await (0,_workspace_kept_reflections_js__WEBPACK_IMPORTED_MODULE_5__/* .keptReflections */ .d)(session, settings, options.deferHistory);
        const choose = async (task) => {
            const { lessons, worked } = await (0,_coaching_guide_lessons_js__WEBPACK_IMPORTED_MODULE_0__/* .relevantLessons */ .B)({ task }, reflections, state, _patterns_lexical_js__WEBPACK_IMPORTED_MODULE_2__/* .lexicalEngine */ .b);
            return [...lessons, ...worked];
        };
        return { state, reflections, choose };
    });
}
/** Reads all of history, so that the next event need not. */
async function prepareHook(options) {
    await openLogs(options);
}
async function lessonsForPrompt(prompt, options) {
    const { choose } = await openLogs(options);
    return (await choose((0,_text_clean_js__WEBPACK_IMPORTED_MODULE_3__/* .cleanText */ .X5)(prompt))).slice(0, MOST_FOR_PROMPT);
}
/**
 * What the logs learned when they met an error. `matchOf` says how surely a text tells of it, with 0 for not at all.
 * Each such entry is put as a task, so only what `guide` would pass on comes back.
 */
async function knownFixes(matchOf, options) {
    const { state, reflections, choose } = await openLogs(options);
    const met = reflections
        .filter(({ title = "", statements }) => matchOf([title, ...statements.map(({ text }) => text)].join(" ")) > 0)
        .reverse()
        .flatMap(_evidence_passages_js__WEBPACK_IMPORTED_MODULE_1__/* .passagesOf */ .T5)
        .map((passage) => ({ passage, match: matchOf(passage.text) }))
        .filter(({ match }) => match > 0)
        // A long entry may mention the error only in passing.
        .sort((a, b) => b.match - a.match || a.passage.text.length - b.passage.text.length)
        .map(({ passage }) => passage);
    const rules = state.amendments.filter((each) => (0,_domain_amendment_js__WEBPACK_IMPORTED_MODULE_7__/* .isLiveRule */ .nH)(each) && met.some(({ id }) => each.passageIds?.includes(id)));
    const isFix = (lesson) => rules.some(({ proposedText }) => proposedText === lesson.text) || met.some((passage) => cameFrom(lesson, passage));
    for (const { text } of met.slice(0, MOST_ENTRIES_TRIED)) {
        const fixes = (await choose(text)).filter(isFix);
        if (fixes.length)
            return fixes.slice(0, MOST_FIXES);
    }
    return [];
}
/** One entry may teach many things, so its line is not enough. A lesson is cut and tidied, so its text may differ. */
function cameFrom({ file, text }, passage) {
    const words = (0,_text_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .tokensOf */ .k8)(text);
    const own = new Set((0,_text_tokens_js__WEBPACK_IMPORTED_MODULE_4__/* .tokensOf */ .k8)(passage.text));
    const shared = words.filter((word) => own.has(word));
    return file === (0,_domain_reflection_js__WEBPACK_IMPORTED_MODULE_8__/* .placeOf */ .$t)(passage.reflection.origin).file && shared.length >= 0.9 * words.length;
}


/***/ }),

/***/ 14494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ keptReflections)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _evidence_index_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37553);
/* harmony import */ var _files_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70973);
/* harmony import */ var _files_inside_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92019);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73073);
/* harmony import */ var _git_worktree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38704);
/* harmony import */ var _sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28167);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25823);








/** A commit may take 10 ms to read, where it changes a long log. */
const MOST_NEW_COMMITS = 100;
/**
 * The logs' reflections as the last call left them, unless a log, the commit or the settings have changed since. It is
 * for the hook, which runs at every prompt. With `deferHistory`, many unread commits are left to that, and the files
 * alone answer.
 */
async function keptReflections(session, settings, deferHistory) {
    const store = (0,_evidence_index_store_js__WEBPACK_IMPORTED_MODULE_1__/* .indexStore */ .g)((0,_files_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .cacheFolder */ .nF)(process.env), session.dir, "kept");
    const [stamp, kept] = await Promise.all([stampOf(session, settings), store.load()]);
    if (kept?.stamp === stamp)
        return kept.reflections;
    if (deferHistory && settings.history && (await hasManyCommits(session.dir, kept?.head))) {
        await deferHistory();
        return (await session.logs({ ...settings, history: false })).reflections;
    }
    const { reflections, past } = await session.logs(settings);
    await store.save({ stamp, head: past?.head, reflections });
    return reflections;
}
async function hasManyCommits(dir, since) {
    const range = ["--ignore-missing", "HEAD", ...(since ? [`^${since}`] : []), "--"];
    const count = await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ["rev-list", "--count", `--max-count=${MOST_NEW_COMMITS + 1}`, ...range]).catch(() => 0);
    return Number(count.toString()) > MOST_NEW_COMMITS;
}
async function stampOf({ dir, worktree }, settings) {
    const checkout = (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectCheckout */ .d)(dir);
    // A named source may lie in an ignored folder, which the session's list leaves out.
    const { paths } = settings.sources.length ? await (0,_git_worktree_js__WEBPACK_IMPORTED_MODULE_5__/* .openWorktree */ .Gc)(dir, (0,_sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_6__/* .logFinder */ .bx)(settings).namesFolder) : worktree;
    const finder = (0,_sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_6__/* .logFinder */ .bx)(settings, paths);
    const logs = [...paths]
        .filter((path) => finder.logAt(path))
        // SQLite writes to a second file first.
        .flatMap((path) => (path.endsWith(".db") ? [path, `${path}-wal`] : [path]))
        .map((path) => {
        const { size, mtimeMs, ctimeMs } = (0,_files_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, path)) ?? {};
        return [path, size, mtimeMs, ctimeMs];
    });
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_7__/* .shortHash */ .B)(JSON.stringify([await checkout, settings, finder.identity(), logs]), 40);
}


/***/ })

};
