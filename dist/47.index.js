export const id = 47;
export const ids = [47];
export const modules = {

/***/ 31047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openCheckHistory: () => (/* binding */ openCheckHistory)
});

// EXTERNAL MODULE: ./src/checks/file.ts
var file = __webpack_require__(24347);
// EXTERNAL MODULE: ./src/domain/check.ts
var check = __webpack_require__(10692);
// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/effects/check-history.ts
var check_history = __webpack_require__(86131);
// EXTERNAL MODULE: ./src/git/base.ts
var base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/git/first-parents.ts

async function logLines(repo, args) {
    const listed = await (0,run/* git */.$Y)(repo, ["log", "--first-parent", "--no-show-signature", ...args]);
    return listed.toString().split("\n").filter(Boolean);
}
/** The commits of a branch itself that changed a file, oldest first. */
const commitsChanging = (repo, tip, path) => logLines(repo, ["--no-follow", "--format=%H", "--reverse", tip, "--", path]);
async function authorsIn(repo, { most, tip = "HEAD" }) {
    const lines = await logLines(repo, ["--format=%H %an <%ae>", `--max-count=${most}`, tip, "--"]);
    return lines.map((line) => ({ sha: line.slice(0, line.indexOf(" ")), author: line.slice(line.indexOf(" ") + 1) }));
}

// EXTERNAL MODULE: ./src/git/objects.ts
var objects = __webpack_require__(23644);
// EXTERNAL MODULE: ./src/sources/commits/steps.ts
var steps = __webpack_require__(89176);
// EXTERNAL MODULE: ./src/text/encoding.ts + 14 modules
var encoding = __webpack_require__(27024);
// EXTERNAL MODULE: ./src/workspace/checks.ts
var workspace_checks = __webpack_require__(43028);
;// CONCATENATED MODULE: ./src/workspace/check-history.ts











const LARGEST_FILE = 2 ** 20;
/** Reads the checks now, and back-tests them at the first call. That gives undefined if either cannot be read. */
async function openCheckHistory(session, tree, most) {
    const warned = (error) => {
        if (!(error instanceof errors/* InputError */.dz || error instanceof errors/* RunError */.e4))
            throw error;
        session.logger.warn(`No commit was checked for the verdicts or the most broken rules: ${(0,errors/* messageOf */.bD)(error)}`);
        return undefined;
    };
    const checks = (await (0,workspace_checks/* loadChecks */.o)(tree, session.logger).catch(warned))?.filter(({ check }) => (0,check_history/* isCountable */.uO)(check));
    return (0,collections/* once */.Oo)(async () => {
        if (!checks?.length)
            return checks && check_history/* NO_CHECKS */.c;
        const { past } = await session.logs();
        return past && historyOf(session, past, checks, most).catch(warned);
    });
}
async function historyOf(session, past, checks, most) {
    const stretch = { most, tip: await (0,base/* defaultLine */.OM)(past) };
    const [tested, authors, arrivals] = await Promise.all([
        (0,workspace_checks/* backTest */.I)(session, checks, stretch),
        authorsIn(past, stretch),
        arrivalsOn(past, stretch.tip),
    ]);
    const byBots = new Set(authors.filter(steps/* isByBot */.Tf).map(({ sha }) => sha));
    return {
        checks: checks.map(({ check }) => check),
        commits: tested.map((commit) => ({ ...commit, isByBot: byBots.has(commit.sha) })).reverse(),
        isWhole: !past.isShallow && authors.length < most,
        arrivals,
    };
}
/** For each check, the commit since which the file has had it without a break. */
async function arrivalsOn(past, tip) {
    const commits = await commitsChanging(past, tip, check/* CHECKS_FILE */.fK);
    const texts = [];
    const names = commits.map((sha) => `${sha}:./${check/* CHECKS_FILE */.fK}`);
    await (0,objects/* readObjects */.$I)(past, names, LARGEST_FILE, (at, _, content) => (texts[at] = content ? (0,encoding/* plainText */.wh)(content) : ""));
    let arrivals = new Map();
    for (const [at, sha] of commits.entries()) {
        const ids = idsIn(texts[at] ?? "");
        if (ids)
            arrivals = new Map(ids.map((id) => [id, arrivals.get(id) ?? sha]));
    }
    return arrivals;
}
/** Undefined for a revision that is no valid file: a slip that was mended takes no check out. */
function idsIn(text) {
    try {
        return (0,file/* parseChecks */.B2)(text).checks.map(({ check }) => check.id);
    }
    catch (error) {
        if (error instanceof errors/* InputError */.dz)
            return undefined;
        throw error;
    }
}


/***/ })

};
