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
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _coaching_guide_lessons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67342);
/* harmony import */ var _domain_amendment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90967);
/* harmony import */ var _domain_handover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26129);
/* harmony import */ var _domain_reflection_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(47687);
/* harmony import */ var _evidence_passages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29868);
/* harmony import */ var _files_background_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60031);
/* harmony import */ var _patterns_lexical_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25439);
/* harmony import */ var _text_clean_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79583);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25823);
/* harmony import */ var _workspace_handover_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53270);
/* harmony import */ var _workspace_kept_reflections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14494);
/* harmony import */ var _workspace_session_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(59632);
/* harmony import */ var _workspace_written_rules_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(25648);














const MOST_FOR_PROMPT = 3;
const MOST_FIXES = 2;
const MOST_ENTRIES_TRIED = 3;
/** `guide`'s choice, by words alone so that nothing is downloaded. Of the playbooks it takes only our own rules. */
function openLogs(options) {
    return (0,_workspace_session_js__WEBPACK_IMPORTED_MODULE_11__/* .inSession */ .Cp)({ ...options, github: undefined }, async (session) => {
        const state = (0,_domain_handover_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnsafeEntries */ .b)(session.loaded.state, await (0,_workspace_handover_js__WEBPACK_IMPORTED_MODULE_9__/* .handoverIn */ .P)(session.loaded.tree, session.logger));
        const written = state.amendments.some(_domain_amendment_js__WEBPACK_IMPORTED_MODULE_2__/* .isLiveRule */ .nH) ? await (0,_workspace_written_rules_js__WEBPACK_IMPORTED_MODULE_12__/* .rulesInPlaybooks */ .v)(session) : [];
        const ours = written.filter(({ amendmentId }) => amendmentId !== undefined);
        const reflections = await (0,_workspace_kept_reflections_js__WEBPACK_IMPORTED_MODULE_10__/* .keptReflections */ .d)(session, options.deferHistory);
        const choose = async (task) => {
            const { lessons, worked } = await (0,_coaching_guide_lessons_js__WEBPACK_IMPORTED_MODULE_1__/* .relevantLessons */ .B)({ task }, reflections, state, _patterns_lexical_js__WEBPACK_IMPORTED_MODULE_6__/* .lexicalEngine */ .b, ours);
            return [...lessons, ...worked];
        };
        return { state, reflections, choose };
    });
}
/** Reads history for the events to come, unless another process is at it. */
function prepareHook(options) {
    return (0,_workspace_session_js__WEBPACK_IMPORTED_MODULE_11__/* .inSession */ .Cp)({ ...options, github: undefined }, (session) => (0,_files_background_js__WEBPACK_IMPORTED_MODULE_5__/* .runAlone */ .l)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(session.cache, "locks", (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_8__/* .shortHash */ .B)(session.dir, 24)), () => (0,_workspace_kept_reflections_js__WEBPACK_IMPORTED_MODULE_10__/* .keptReflections */ .d)(session)));
}
async function lessonsForPrompt(prompt, options) {
    const { choose } = await openLogs(options);
    return (await choose((0,_text_clean_js__WEBPACK_IMPORTED_MODULE_7__/* .cleanText */ .X5)(prompt))).slice(0, MOST_FOR_PROMPT);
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
        .flatMap(_evidence_passages_js__WEBPACK_IMPORTED_MODULE_4__/* .passagesOf */ .T5)
        .map((passage) => ({ passage, match: matchOf(passage.text) }))
        .filter(({ match }) => match > 0)
        // A long entry may mention the error only in passing.
        .sort((a, b) => b.match - a.match || a.passage.text.length - b.passage.text.length)
        .map(({ passage }) => passage);
    const rules = state.amendments.filter((each) => (0,_domain_amendment_js__WEBPACK_IMPORTED_MODULE_2__/* .isLiveRule */ .nH)(each) && met.some(({ id }) => each.passageIds?.includes(id)));
    const isFix = (lesson) => rules.some(({ id }) => id === lesson.amendmentId) || met.some((passage) => cameFrom(lesson, passage));
    for (const { text } of met.slice(0, MOST_ENTRIES_TRIED)) {
        const fixes = (await choose(text)).filter(isFix);
        if (fixes.length)
            return fixes.slice(0, MOST_FIXES);
    }
    return [];
}
/** One line of a log may hold several passages, so the words must be this one's too. */
function cameFrom({ file, line, text }, { reflection, statements }) {
    const isHere = file === (0,_domain_reflection_js__WEBPACK_IMPORTED_MODULE_13__/* .placeOf */ .$t)(reflection.origin).file && statements.some((each) => each.line === line);
    const isAlone = reflection.statements.every((each) => each.line !== line || statements.includes(each));
    return isHere && (isAlone || statements.some((each) => text.includes(each.text)));
}


/***/ }),

/***/ 60031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ startInBackground),
/* harmony export */   l: () => (/* binding */ runAlone)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41271);





/** Starts our own command line so that it outlives this process. Nobody learns how it ends. */
function startInBackground(args, where) {
    const cli = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_package_js__WEBPACK_IMPORTED_MODULE_4__/* .packageRoot */ .Zl)(), "dist", "cli.js");
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [cli, ...args], { ...where, detached: true, stdio: "ignore", windowsHide: true })
        .on("error", () => undefined)
        .unref();
}
/** After this long, the number in a lock is more likely that of another process. */
const LOCK_LIFE_MS = 3_600_000;
/** Does the work unless a living process holds the lock, or the cache that it is in cannot be written. */
async function runAlone(lock, work) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(lock), { recursive: true });
        if (await isAbandoned(lock))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(lock);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(lock, String(process.pid), { flag: "wx" });
    }
    catch {
        return;
    }
    await work().finally(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(lock, { force: true }));
}
async function isAbandoned(lock) {
    try {
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(lock)).mtimeMs > LOCK_LIFE_MS)
            return true;
        const holder = Number(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(lock, "utf8"));
        // Signal 0 only asks whether the process is there. A lock with no number yet is just being written.
        if (holder > 0)
            process.kill(holder, 0);
        return false;
    }
    catch (error) {
        return (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === "ESRCH";
    }
}


/***/ }),

/***/ 14494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ keptReflections)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_reflection_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47687);
/* harmony import */ var _evidence_index_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37553);
/* harmony import */ var _files_inside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92019);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73073);
/* harmony import */ var _sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77411);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25823);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82288);








/**
 * The logs' reflections as the last call left them, unless a log or the settings have changed since. It is for the
 * hook, which runs at every prompt. With `deferHistory`, the files and the index answer, and unread commits are left
 * to that.
 */
async function keptReflections(session, deferHistory) {
    const store = (0,_evidence_index_store_js__WEBPACK_IMPORTED_MODULE_1__/* .indexStore */ .g)(session.cache, session.dir, "kept");
    const loading = Promise.all([(0,_git_run_js__WEBPACK_IMPORTED_MODULE_3__/* .inspectCheckout */ .dX)(session), store.load()]);
    const stamp = stampOf(session);
    const [checkout, stored] = await loading;
    const now = JSON.stringify(checkout);
    let kept = stored;
    if (kept?.stamp !== stamp || (kept.read !== now && !deferHistory)) {
        const { reflections, head, isCutShort } = await (0,_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .readLogs */ .o_)(session, "local", deferHistory ? "indexed" : "all");
        // Only the unread commits can tell whether what has left since was trimmed or taken back.
        const isSure = ({ origin }) => !isCutShort || (0,_domain_reflection_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(origin).commit !== head;
        kept = { stamp, read: isCutShort ? undefined : now, reflections: reflections.filter(isSure) };
        await store.save(kept);
    }
    if (kept.read !== now && session.settings.history)
        await deferHistory?.();
    return kept.reflections;
}
function stampOf({ dir, logTree, settings }) {
    const finder = (0,_sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_4__/* .logFinder */ .bx)(settings, logTree.paths);
    const logs = [...logTree.paths]
        .filter((path) => finder.logAt(path))
        // SQLite writes to a second file first.
        .flatMap((path) => (path.endsWith(".db") ? [path, `${path}-wal`] : [path]))
        .map((path) => {
        const { size, mtimeMs, ctimeMs } = (0,_files_inside_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, path)) ?? {};
        return [path, size, mtimeMs, ctimeMs];
    });
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .shortHash */ .B)(JSON.stringify([settings, finder.identity(), logs]), 40);
}


/***/ })

};
