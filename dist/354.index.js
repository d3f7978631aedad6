export const id = 354;
export const ids = [354,443];
export const modules = {

/***/ 95677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ standIn)
/* harmony export */ });
/* harmony import */ var _files_inside_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92019);

/** Moves to the folder that the agent works in, from which the root is found as for a person there. `-C` goes over it. */
function standIn(folder, { dir }) {
    if (dir === undefined && folder && (0,_files_inside_js__WEBPACK_IMPORTED_MODULE_0__/* .statOf */ ._N)((0,_files_inside_js__WEBPACK_IMPORTED_MODULE_0__/* .realPath */ .Ye)(folder))?.isDirectory())
        process.chdir(folder);
}


/***/ }),

/***/ 59354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runHook: () => (/* binding */ runHook)
});

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/files/package.ts
var files_package = __webpack_require__(41271);
;// CONCATENATED MODULE: ./src/files/background.ts



/** Starts our own command line so that it outlives this process. Nobody learns how it ends. */
function startInBackground(args) {
    const cli = (0,external_node_path_.join)((0,files_package/* packageRoot */.Zl)(), "dist", "cli.js");
    (0,external_node_child_process_.spawn)(process.execPath, [cli, ...args], { detached: true, stdio: "ignore", windowsHide: true })
        .on("error", () => undefined)
        .unref();
}

// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
;// CONCATENATED MODULE: ./src/render/hook.ts

const LEADS = {
    prompt: "From this repository's logs, lessons that may bear on this task:",
    failure: "This repository's logs have met this error before. What was learned:",
};
function line({ text, approved, file }) {
    return `- ${(0,text_escape/* inertForAgents */.Ub)(text)} (${approved ? "an approved rule" : "not approved by a person"}; ${(0,text_escape/* inertForAgents */.Ub)(file)})`;
}
/** What a hook adds to a conversation. */
const hookContext = (occasion, lessons) => [LEADS[occasion], ...lessons.map(line)].join("\n");

// EXTERNAL MODULE: ./src/text/clean.ts + 1 modules
var clean = __webpack_require__(79583);
// EXTERNAL MODULE: ./src/agent/folder.ts
var folder = __webpack_require__(95677);
// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
;// CONCATENATED MODULE: ./src/agent/hook/event.ts


/** Turns that a program started, and that carry no task. */
const NO_TASK = ["system", "poll_event", "loop_wakeup"];
/** Codex gives no exit status, and what these print is the text of files, errors and all. */
const ONLY_READS = /^\s*(?:cd \S+ && )?(?:cat|sed|nl|head|tail|rg|grep|git (?:diff|show|log|grep|blame))\b/;
const textIn = (value) => (typeof value === "string" && value ? value : undefined);
/** An event of Claude Code, Codex or Copilot. Undefined if it is none that we answer. */
function parseEvent(json) {
    const fields = fieldsIn(json);
    const name = fields.hook_event_name;
    if (name !== "UserPromptSubmit" && name !== "PostToolUse" && name !== "PostToolUseFailure")
        return undefined;
    const text = name === "UserPromptSubmit" ? promptIn(fields) : failureIn(fields);
    if (text === undefined)
        return undefined;
    const session = textIn(fields.session_id) ?? textIn(fields.transcript_path);
    return {
        name,
        text,
        cwd: textIn(fields.cwd),
        conversation: session && `${session} ${textIn(fields.agent_id) ?? ""}`,
        // It takes on the others' names for events and fields, but only it stamps them.
        isCopilot: "timestamp" in fields,
    };
}
function fieldsIn(json) {
    try {
        const value = JSON.parse(json.trim());
        if ((0,collections/* isRecord */.u4)(value))
            return value;
    }
    catch {
        // Reported below.
    }
    const example = '{"hook_event_name": "UserPromptSubmit", "prompt": "Add a migration"}';
    throw new errors/* InputError */.dz(`Standard input holds no hook event. Give one JSON object, such as ${example}`);
}
const promptIn = ({ prompt, source }) => (NO_TASK.includes(textIn(source) ?? "") ? undefined : textIn(prompt));
function failureIn(fields) {
    const command = (0,collections/* isRecord */.u4)(fields.tool_input) ? textIn(fields.tool_input.command) : undefined;
    if (!/^(?:bash|powershell|shell)$/i.test(textIn(fields.tool_name) ?? "") || fields.is_interrupt)
        return undefined;
    if (fields.hook_event_name === "PostToolUseFailure")
        return textIn(fields.error);
    const response = (0,collections/* isRecord */.u4)(fields.tool_result) ? fields.tool_result.text_result_for_llm : fields.tool_response;
    if ((0,collections/* isRecord */.u4)(response)) {
        // Claude Code sends this event only after a success, and so with no status.
        const printed = [response.stdout, response.stderr, response.output].flatMap((each) => textIn(each) ?? []);
        return (response.exit_code ?? response.exitCode) ? printed.join("\n") : undefined;
    }
    const output = textIn(response);
    const status = output && exitStatusIn(output);
    if (status === undefined)
        return ONLY_READS.test(command ?? "") ? undefined : output;
    return status === "0" ? undefined : output;
}
const exitStatusIn = (output) => /exit code (-?\d+)>\s*$/.exec(output.slice(-100))?.[1] ??
    /^(?:Exit code:?|Process exited with code) (-?\d+)$/m.exec(output.slice(0, 200))?.[1];
/** The answer that adds `additionalContext` to the conversation. Copilot looks for it only at the top. */
function answerTo({ name, isCopilot }, additionalContext) {
    const answer = { hookSpecificOutput: { hookEventName: name, additionalContext } };
    return isCopilot ? { ...answer, additionalContext } : answer;
}

// EXTERNAL MODULE: ./src/commands/hook.ts
var hook = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/text/tokens.ts + 1 modules
var tokens = __webpack_require__(15274);
;// CONCATENATED MODULE: ./src/agent/hook/known-error.ts



const COMPLAINT = /error|exception|fatal|panic|fail|cannot|can't|could ?n[o']t|unable to|not (?:found|defined|allowed|supported|a \w+)|no such|no module|denied|refused|rejected|invalid|missing|unknown|unexpected|unresolved|undefined|timed out|already|is locked|out of memory/i;
const CODE = /\b(?:ERR_[A-Z_]{3,}|E(?!RROR)[A-Z]{5,}|[A-Z]{1,6}\d{3,5}|[A-Z]\w{2,40}(?:Error|Exception))\b/g;
/** These name one cause. Any other code, such as ENOENT or TypeError, has a hundred. */
const TELLING_CODE = /^(?:ERR_\w+|EADDRINUSE|ERESOLVE|EMFILE|ENOSPC|EBADENGINE|EINTEGRITY)$/;
const NO_ERROR = /^\s*(?:at |File "|✓|✔|ok |PASS\b|(?:npm )?warn(?:ing)?\b)|\b(?:0|no) (?:errors?|fail(?:ed|ures?))\b/i;
/** Every failure is told in these words. */
const STOCK = new Set(`error errors err fatal fail fails failed failure failing exit exited code status command process run running test
  tests build npm pnpm yarn found cannot unable file files directory line expected received passed enoent
  sh bash zsh bin usr typeerror read reading properties undefined null function`.split(/\s+/));
/** Tools put the first error on top and the summary at the end. */
const AT_EACH_END = 20;
const LONGEST_LINE = 400;
/** So many words in a row are a quotation. */
const QUOTATION = 4;
/** The lines of a command's output that tell of an error. */
function errorLinesIn(output) {
    const lines = (0,clean/* removeInvisible */.i)(output)
        .split(/[\r\n]+/)
        .map((line) => line.slice(0, LONGEST_LINE))
        .filter((line) => (COMPLAINT.test(line) || line.match(CODE)) && !NO_ERROR.test(line));
    return (0,collections/* unique */.Am)([...lines.slice(0, AT_EACH_END), ...lines.slice(-AT_EACH_END)]);
}
/** Numbers are ports, counts and lines, which differ each time. */
const wordsOf = (text) => [...text.matchAll(/((?<![\p{L}\p{N}])['"`‘“][@./]{0,3})?([\p{L}\p{N}_]+)/gu)].map(([, quote, word = ""]) => ({
    text: /^\d+$/.test(word) ? "0" : word.toLowerCase(),
    isQuoted: quote !== undefined,
}));
const isTelling = (word) => word.length > 1 && !STOCK.has(word) && !(0,tokens/* isFunctionWord */.R4)(word);
/** How surely a text tells of one of these errors: 0 unless it quotes the message, or names the code. */
function errorMatcher(lines) {
    const errors = lines.map((line) => {
        const words = wordsOf(line);
        const telling = (0,collections/* unique */.Am)(words.map(({ text }) => text).filter(isTelling));
        return { words, telling, codes: line.match(CODE) ?? [] };
    });
    return (text) => {
        const lower = text.toLowerCase();
        let words;
        const scores = errors.map((error) => {
            const codes = error.codes.filter((code) => text.includes(code));
            const present = error.telling.filter((word) => lower.includes(word));
            if (!present.length || (!codes.length && present.length < Math.min(2, error.telling.length)))
                return 0;
            words ??= wordsOf(text);
            const own = new Set(words.map((word) => word.text));
            const shared = error.telling.filter((word) => own.has(word)).length;
            if (codes.some((code) => TELLING_CODE.test(code)))
                return shared;
            const quotation = quotationOf(error.words, words);
            if (quotation === "of-another")
                return 0;
            return quotation === "of-this" || (codes.length && shared - codes.length >= 2) ? shared : 0;
        });
        return Math.max(0, ...scores);
    };
}
/** Whether the text has the words of the complaint in a row, and whether it then names something else. */
function quotationOf(error, text) {
    const runs = error.flatMap((_, from) => text.flatMap((__, at) => runAt(error, from, text, at) ?? []));
    if (runs.some(isQuotation))
        return "of-this";
    return runs.some(({ words, namesAnother }) => namesAnother && words.length >= 3) ? "of-another" : "none";
}
/** Two signs of three will do: "database is locked" is short, and "protoc: command not found" has one telling word. */
function isQuotation({ words, endsError, namesAnother }) {
    const telling = words.filter(isTelling).length;
    const signs = [words.length >= QUOTATION, telling >= 2, endsError].filter(Boolean);
    const isEnough = words.length > 2 && telling > 0 && signs.length >= 2;
    return isEnough && !namesAnother && COMPLAINT.test(words.join(" "));
}
/** The words that both have from these places on, if the run starts here. */
function runAt(error, from, text, at) {
    const agrees = (offset) => error[from + offset] && error[from + offset]?.text === text[at + offset]?.text;
    if (!agrees(0) || agrees(-1))
        return undefined;
    let length = 1;
    while (agrees(length))
        length++;
    return {
        words: error.slice(from, from + length).map((word) => word.text),
        endsError: from + length === error.length,
        namesAnother: Boolean(error[from + length]?.isQuoted && text[at + length]?.isQuoted),
    };
}

;// CONCATENATED MODULE: ./src/agent/hook/lessons.ts



/** What follows is pasted material, which has words in common with everything. */
const LONGEST_TASK = 1500;
/** "Yes", "go on" and "fix it" are no task. */
const FEWEST_WORDS = 2;
/** The few lessons that bear on an event, the best first. */
async function lessonsFor({ name, text }, options) {
    if (name === "UserPromptSubmit") {
        const task = text.slice(0, LONGEST_TASK);
        return (0,tokens/* tokensOf */.k8)(task).length < FEWEST_WORDS ? [] : (0,hook.lessonsForPrompt)(task, options);
    }
    const errors = errorLinesIn(text);
    return errors.length ? (0,hook.knownFixes)(errorMatcher(errors), options) : [];
}

// EXTERNAL MODULE: ./src/files/cache.ts
var cache = __webpack_require__(70973);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
;// CONCATENATED MODULE: ./src/agent/hook/marks.ts



/** Agents keep a conversation to resume for about a month. */
const KEPT_MS = 31 * 86_400_000;
/**
 * True only the first time that a thing comes up in a scope, even among hooks that run at once. Each mark is an empty
 * file named by hashes, so no prompt or lesson is stored.
 */
async function isFirstTime(scope, thing) {
    const mark = (0,external_node_path_.join)((0,cache/* cacheFolder */.nF)(process.env), "marks", (0,hash/* shortHash */.B)(scope, 24), (0,hash/* shortHash */.B)(thing, 24));
    // Where the cache cannot be written, a lesson that is said twice is better than none.
    return (await (0,cache/* leaveMark */.FM)(mark, KEPT_MS)) !== "exists";
}

;// CONCATENATED MODULE: ./src/agent/hook/main.ts










/** Under the time-out that `init --agent` registers, of which an agent would complain. */
const DEADLINE_MS = 12_000;
const BETWEEN_INDEXINGS_MS = 600_000;
/** Answers the event on standard input, and ends the process with status 0 whatever happens. */
async function runHook({ dir, config }) {
    // In a partial clone, git would fetch what it lacks.
    process.env.GIT_ALLOW_PROTOCOL = "none";
    const options = { dir, config };
    try {
        const answer = await Promise.race([answerInput(options), (0,promises_.setTimeout)(DEADLINE_MS)]);
        if (answer)
            await writeOut(process.stdout, JSON.stringify(answer));
    }
    catch (error) {
        await writeOut(process.stderr, `playbook-refine hook: ${(0,clean/* redact */.E$)((0,errors/* messageOf */.bD)(error))}`);
    }
    // What the deadline cut short may still be going.
    process.exit(0);
}
const writeOut = (stream, line) => new Promise((resolve) => stream.write(`${line}\n`, resolve));
async function answerInput(options) {
    const event = parseEvent(process.stdin.isTTY ? "" : await (0,consumers_.text)(process.stdin));
    if (!event)
        return undefined;
    (0,folder/* standIn */.u)(event.cwd, options);
    const fresh = [];
    for (const lesson of await lessonsFor(event, { ...options, deferHistory: () => indexInBackground(options) })) {
        if (event.conversation === undefined || (await isFirstTime(event.conversation, lesson.text)))
            fresh.push(lesson);
    }
    const occasion = event.name === "UserPromptSubmit" ? "prompt" : "failure";
    return fresh.length ? answerTo(event, hookContext(occasion, fresh)) : undefined;
}
async function indexInBackground({ dir, config }) {
    const period = Math.floor(Date.now() / BETWEEN_INDEXINGS_MS);
    if (!(await isFirstTime(`indexing ${dir ?? process.cwd()}`, String(period))))
        return;
    const flags = [...(dir ? ["-C", dir] : []), ...(config ? ["--config", config] : [])];
    startInBackground([...flags, "hook", "--prepare"]);
}


/***/ }),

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
