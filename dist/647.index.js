export const id = 647;
export const ids = [647];
export const modules = {

/***/ 84307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ branchesUnder),
/* harmony export */   NG: () => (/* binding */ pathsChanged),
/* harmony export */   SN: () => (/* binding */ deleteBranch),
/* harmony export */   Sq: () => (/* binding */ pushCommit),
/* harmony export */   Ul: () => (/* binding */ readFiles),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   av: () => (/* binding */ readTip),
/* harmony export */   eI: () => (/* binding */ pushesTo),
/* harmony export */   kN: () => (/* binding */ readCommit),
/* harmony export */   kt: () => (/* binding */ createCommit)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21841);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23644);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25823);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73116);
/* harmony import */ var _people_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8280);






/** A branch as it stands now. */
async function readTip(github, branch, checkout) {
    const commit = await headOf(github, branch);
    return commit === undefined ? undefined : readFiles(github, commit, checkout);
}
/** A commit's files. One that the checkout has with the same content costs no request. */
async function readFiles(github, commit, checkout) {
    const { api, repo } = github;
    const blobs = new Map((await listBlobs(github, commit, "")).map((blob) => [blob.path, blob]));
    const read = (0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)(async (path) => {
        const sha = blobs.get(path)?.sha;
        if (sha === undefined)
            return undefined;
        const local = checkout.paths.has(path) ? await checkout.read(path) : undefined;
        if (local && (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .blobSha */ .w)(local) === sha)
            return local;
        const { data } = await api.rest.git.getBlob({ ...repo, file_sha: sha });
        return Buffer.from(data.content, data.encoding === "base64" ? "base64" : "utf8");
    });
    const links = new Set([...blobs.values()].filter(({ mode }) => mode === _git_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .LINK_MODE */ .BG).map(({ path }) => path));
    return {
        commit,
        files: { paths: new Set(blobs.keys()), links, read },
        modeOf: (path) => blobs.get(path)?.mode,
    };
}
/** GitHub cuts the listing of a huge tree short. A file missed that way would be overwritten, so descend instead. */
async function listBlobs(github, tree_sha, prefix) {
    const { api, repo } = github;
    const whole = (await api.rest.git.getTree({ ...repo, tree_sha, recursive: "1" })).data;
    const { tree } = whole.truncated ? (await api.rest.git.getTree({ ...repo, tree_sha })).data : whole;
    let blobs = tree
        .filter(({ type }) => type === "blob")
        .map(({ path, sha, mode }) => ({ path: prefix + path, sha, mode }));
    for (const { type, path, sha } of whole.truncated ? tree : []) {
        if (type === "tree")
            blobs = blobs.concat(await listBlobs(github, sha, `${prefix}${path}/`));
    }
    return blobs;
}
/** Makes a commit that no branch points at yet. It has no author of its own, so that GitHub signs it. */
async function createCommit(github, base, changes, message) {
    const { api, repo } = github;
    if (base)
        base.treeSha ??= (await readCommit(github, base.commit)).treeSha;
    const tree = [];
    for (const { path, content } of changes) {
        const entry = { path, type: "blob", mode: base?.modeOf(path) === "100755" ? "100755" : "100644" };
        if (!content)
            tree.push({ ...entry, sha: null });
        else if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content) && !content.includes(0))
            tree.push({ ...entry, content: content.toString() });
        else {
            const blob = await api.rest.git.createBlob({ ...repo, content: content.toString("base64"), encoding: "base64" });
            tree.push({ ...entry, sha: blob.data.sha });
        }
    }
    const { sha } = (await api.rest.git.createTree({ ...repo, base_tree: base?.treeSha, tree })).data;
    const { data } = await api.rest.git.createCommit({
        ...repo,
        message: message(sha),
        tree: sha,
        parents: base ? [base.commit] : [],
    });
    return { sha: data.sha, treeSha: sha };
}
/**
 * Moves a branch, or creates it. A lost race and a rule are refused with the same statuses and in countless words, so
 * the branch itself tells them apart: `stale` means that someone else has moved it.
 */
async function pushCommit(github, push) {
    const first = await pushOnce(github, push);
    if (!(first instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_))
        return first;
    // GitHub also refuses while it is busy with the branch, and a read may lag behind another's push.
    await github.settle();
    return pushOnce(github, push);
}
async function pushOnce(github, { branch, from, to: sha, force = false }) {
    const { api, repo } = github;
    const result = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .orRefusal */ .kr)(from === undefined
        ? api.rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha })
        : api.rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force }));
    if (!(result instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_))
        return "pushed";
    const head = await headOf(github, branch);
    // The refusal may answer the repeat of a request whose own reply was lost.
    if (head === sha)
        return "pushed";
    return head === from ? result : "stale";
}
async function headOf({ api, repo }, branch) {
    return (await (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ifFound */ .MW)(api.rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.object.sha;
}
/** The head of each branch whose name starts with `prefix`. */
async function branchesUnder({ api, repo }, prefix) {
    const refs = await api.paginate(api.rest.git.listMatchingRefs, { ...repo, ref: `heads/${prefix}` });
    return new Map(refs.map(({ ref, object }) => [ref.slice("refs/heads/".length), object.sha]));
}
async function readCommit({ api, repo }, commit_sha) {
    const { data } = await api.rest.git.getCommit({ ...repo, commit_sha });
    return { message: data.message, treeSha: data.tree.sha, date: data.committer.date, parent: data.parents[0]?.sha };
}
/** The files that two commits do not have alike. */
async function pathsChanged(github, from, to) {
    const versionsAt = async (commit) => new Map((await listBlobs(github, commit, "")).map(({ path, mode, sha }) => [path, `${mode} ${sha}`]));
    const [before, after] = [await versionsAt(from), await versionsAt(to)];
    return (0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)([...before.keys(), ...after.keys()]).filter((path) => before.get(path) !== after.get(path));
}
/** A branch's latest pushes, the newest first, or none where GitHub does not tell. The first push has no `from`. */
async function pushesTo({ api, repo }, branch) {
    const result = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .orRefusal */ .kr)(api.rest.repos.listActivities({ ...repo, ref: `refs/heads/${branch}` }));
    if (result instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_)
        return [];
    return result.data.map(({ before, after, actor }) => ({
        from: /^0+$/.test(before) ? undefined : before,
        to: after,
        by: (0,_people_js__WEBPACK_IMPORTED_MODULE_4__/* .actorOf */ .dn)(actor),
    }));
}
/** A branch that is gone already is no error. */
async function deleteBranch(github, branch) {
    const result = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .orRefusal */ .kr)(github.api.rest.git.deleteRef({ ...github.repo, ref: `heads/${branch}` }));
    if (result instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_ && (await headOf(github, branch)) !== undefined)
        throw result.error;
}


/***/ }),

/***/ 41422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ faultOfRequest),
/* harmony export */   P: () => (/* binding */ query)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73116);

/** What a failed request means for a reading that can do without it. A bad token is thrown. */
function faultOfRequest(error) {
    const status = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .httpStatusOf */ .s_)(error);
    if (status === undefined || status === 401)
        throw error;
    const reason = `${status} ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .reasonOf */ .A3)(error)}`;
    return { kind: (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error) || status === 501 ? "refused" : (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRateLimited */ .Jz)(error) ? "spent" : "failed", reason };
}
/**
 * A query that may be too heavy for GitHub's ten seconds. If it fails it is not sent again: the caller asks for less.
 * GraphQL reports most errors, a spent rate limit among them, inside a 200.
 */
async function query({ api }, text, variables) {
    try {
        return { data: await api.graphql(text, { ...variables, request: { isHeavy: true } }) };
    }
    catch (error) {
        const fault = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .graphFaultOf */ .wP)(error);
        return fault ? { data: error.data ?? undefined, fault } : { fault: faultOfRequest(error) };
    }
}


/***/ }),

/***/ 18647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readFailedRuns: () => (/* binding */ readFailedRuns)
});

// EXTERNAL MODULE: ./src/domain/time.ts
var time = __webpack_require__(41099);
// EXTERNAL MODULE: ./src/git/worktree.ts + 1 modules
var git_worktree = __webpack_require__(38704);
// EXTERNAL MODULE: ./src/github/branches.ts
var branches = __webpack_require__(84307);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
;// CONCATENATED MODULE: ./src/github/failed-jobs.ts


function jobOf(name, steps) {
    const named = (conclusion) => steps.flatMap((step) => (step?.conclusion?.toLowerCase() === conclusion ? step.name : []));
    return { name, failed: named("failure"), passed: named("success") };
}
const FAILED_JOBS_QUERY = `
query FailedJobs($ids: [ID!]!, $jobs: Int!) {
  nodes(ids: $ids) {
    ... on CheckSuite {
      checkRuns(first: $jobs, filterBy: { checkType: LATEST, conclusions: [FAILURE] }) {
        totalCount
        nodes { name steps(first: 100) { nodes { name conclusion } } }
      }
    }
  }
}`;
const BATCH = 50;
const LEAST_BATCH = 10;
/** So many failed jobs of a run are asked for at first. A run with more, as of a matrix, is asked for again. */
const USUAL_JOBS = 10;
const MOST_JOBS = 100;
/**
 * The failed jobs of as many runs as some requests allow, the first runs first. GraphQL tells of fifty runs at once;
 * where it will not, REST tells of one. A run that has expired has an entry with no jobs.
 */
async function failedJobsOf(github, runs, requests) {
    const jobs = new Map();
    let left = requests;
    /** Gives the runs that have more failed jobs than `most`. */
    const read = async (wanted, batch, most) => {
        const crowded = [];
        for (let [from, size] = [0, batch]; from < wanted.length && size >= LEAST_BATCH && left > 0; left--) {
            const answered = await byGraphQL(github, wanted.slice(from, from + size), most);
            if (answered === "failed") {
                size = Math.floor(size / 2);
                await github.settle();
                continue;
            }
            for (const { run, own, count } of answered) {
                if (count > most && most < MOST_JOBS)
                    crowded.push(run);
                else
                    jobs.set(run, own);
            }
            from = answered.length ? from + size : wanted.length;
        }
        return crowded;
    };
    const withSuite = runs.filter(({ suiteId }) => suiteId);
    await read(await read(withSuite, BATCH, USUAL_JOBS), LEAST_BATCH, MOST_JOBS);
    for (const run of runs.filter((each) => !jobs.has(each)).slice(0, left))
        jobs.set(run, await byRest(github, run));
    return jobs;
}
async function byGraphQL(github, runs, most) {
    const ids = runs.map(({ suiteId }) => suiteId);
    const { data, fault } = await (0,graphql/* query */.P)(github, FAILED_JOBS_QUERY, { ids, jobs: most });
    if (fault?.kind === "failed")
        return "failed";
    return runs.flatMap((run, at) => {
        const { nodes, totalCount: count = 0 } = data?.nodes[at]?.checkRuns ?? {};
        const own = (nodes ?? []).flatMap((job) => (job?.steps?.nodes?.length ? jobOf(job.name, job.steps.nodes) : []));
        return own.length ? { run, own, count } : [];
    });
}
async function byRest({ api, repo }, { id: run_id }) {
    const found = await (0,errors/* ifFound */.MW)(api.rest.actions.listJobsForWorkflowRun({ ...repo, run_id, per_page: 100 }));
    return (found?.jobs ?? [])
        .filter(({ conclusion, steps }) => conclusion === "failure" && steps?.length)
        .map(({ name, steps = [] }) => jobOf(name, steps));
}

// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
;// CONCATENATED MODULE: ./src/github/runs.ts

const PAGE = 100;
async function newestOf(pages, fetchPage, isTooOld = () => false) {
    const items = [];
    for (let page = 1; page <= pages; page++) {
        const batch = await fetchPage(page);
        items.push(...batch);
        if (batch.length < PAGE || batch.slice(-1).some(isTooOld))
            return { items, isAll: true, requests: page };
    }
    return { items, isAll: false, requests: pages };
}
/** A run names its pull request only while that is open, and never one from a fork. So they are matched by branch. */
async function listPullHeads({ api, repo }, count) {
    const { items } = await newestOf(Math.ceil(count / PAGE), async (page) => {
        const order = { sort: "created", direction: "desc" };
        return (await api.rest.pulls.list({ ...repo, ...order, state: "all", per_page: PAGE, page })).data;
    });
    return items.slice(0, count).map(({ number, user, head, created_at, closed_at }) => ({
        number,
        author: user?.login ?? "ghost",
        branch: head.ref,
        repositoryId: head.repo?.id,
        openedAt: created_at,
        closedAt: closed_at ?? undefined,
    }));
}
const isFoundBy = ({ event, day }, run) => run.event === event && run.at >= day;
const horizonOf = ({ items, isAll }) => (isAll ? 0 : Date.parse(items.at(-1)?.at ?? ""));
/** A filtered list comes from a search index, which can be days behind or empty. The plain list is always right. */
async function listRuns(github, searches) {
    const isWanted = (run) => searches.some((search) => isFoundBy(search, run));
    const isTooOld = ({ at }) => searches.every(({ day }) => at < day);
    const listed = (lists, isSearchStale = false) => ({
        runs: lists.flatMap(({ items }) => items).filter(isWanted),
        horizon: Math.max(...lists.map(horizonOf)),
        requests: (0,collections/* sum */.cz)(lists.map(({ requests }) => requests)),
        isSearchStale,
    });
    const plain = (pages) => newestOf(pages, (page) => pageOfRuns(github, { page }), isTooOld);
    const latest = await plain(1);
    if (latest.isAll)
        return listed([latest]);
    const lists = [];
    for (const { event, day, pages } of searches)
        lists.push(await newestOf(pages, (page) => pageOfRuns(github, { event, created: `>=${day}`, page })));
    const found = new Set(lists.flatMap(({ items }) => items.map(({ id }) => id)));
    const isMissed = (run) => isWanted(run) && !found.has(run.id);
    // A sound index may lack the very newest. An empty one is not believed even where nothing speaks against it.
    if (found.size && !latest.items.slice(PAGE / 2).some(isMissed))
        return listed([{ ...latest, isAll: true }, ...lists]);
    const all = await plain((0,collections/* sum */.cz)(searches.map(({ pages }) => pages)));
    return listed([all], all.items.some(isMissed));
}
async function pageOfRuns({ api, repo }, which) {
    const request = { ...repo, ...which, exclude_pull_requests: true, per_page: PAGE };
    const { data } = await api.rest.actions.listWorkflowRunsForRepo(request);
    return data.workflow_runs.map((run) => ({
        id: run.id,
        workflow: run.path.replace(/@.*/, ""),
        event: run.event,
        branch: run.head_branch ?? "",
        repositoryId: run.head_repository?.id,
        sha: run.head_sha,
        conclusion: run.conclusion,
        at: run.created_at,
        url: run.html_url,
        suiteId: run.check_suite_node_id,
    }));
}

// EXTERNAL MODULE: ./src/text/encoding.ts + 14 modules
var encoding = __webpack_require__(27024);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/sources/pull-filter.ts
var pull_filter = __webpack_require__(91126);
// EXTERNAL MODULE: ./src/sources/reading.ts + 1 modules
var reading = __webpack_require__(73749);
// EXTERNAL MODULE: ./src/sources/ci/failures.ts
var failures = __webpack_require__(47444);
// EXTERNAL MODULE: ./src/sources/ci/lessons.ts
var ci_lessons = __webpack_require__(88930);
// EXTERNAL MODULE: ./src/sources/ci/workflow.ts
var workflow = __webpack_require__(83582);
;// CONCATENATED MODULE: ./src/sources/ci/github.ts













/** Requests for the lists of runs and for their steps together, and the most pages of each list. */
const REQUESTS = 28;
const PAGES = { pull_request: 10, push: 4 };
/** How long before a pull request the last push to the default branch is looked for. */
const QUIET_MS = 30 * time/* DAY_MS */.s;
/** The checkout only saves requests: commands come from the default branch. */
async function readFailedRuns({ github, worktree, settings, logger }) {
    if (!github)
        return reading/* NOTHING_READ */.pp;
    try {
        return await readRuns(github, (0,git_worktree/* checkedOut */.M8)(worktree), settings, logger);
    }
    catch (error) {
        const fault = (0,graphql/* faultOfRequest */.B)(error);
        const fix = fault.kind === "refused"
            ? 'Add "actions: read" under "permissions:" in the workflow, or take "ci" out of learn-from.'
            : "The next retro asks again.";
        logger.warn(`Failed runs could not be read (${fault.reason}). ${fix}`);
        return { ...nothing("no runs could be read."), isCutShort: (0,reading/* isPassing */.WG)(fault) };
    }
}
const nothing = (why) => ({ ...reading/* NOTHING_READ */.pp, coverage: [`CI: ${why}`] });
async function readRuns(github, checkout, settings, logger) {
    const { id, default_branch: defaultBranch } = (await github.api.rest.repos.get(github.repo)).data;
    const checks = await checksOn((await (0,branches/* readTip */.av)(github, defaultBranch, checkout))?.files);
    if (!checks.length)
        return nothing(`no workflow on ${defaultBranch} has a step with a short command of its own.`);
    const takes = (0,pull_filter/* pullFilter */.k)(settings.pullRequests);
    const heads = await listPullHeads(github, settings.pullRequests.newest);
    const wanted = heads.filter(({ author, branch }) => takes(author, branch));
    const oldest = wanted.at(-1);
    if (!oldest)
        return nothing("there are no pull requests to learn from.");
    const dayBefore = (ms) => new Date(Date.parse(oldest.openedAt) - ms).toISOString().slice(0, 10);
    const listed = await listRuns(github, [
        { event: "pull_request", day: dayBefore(failures/* LEAD_MS */.Qx), pages: PAGES.pull_request },
        { event: "push", day: dayBefore(QUIET_MS), pages: PAGES.push },
    ]);
    const covered = wanted.filter(({ openedAt }) => Date.parse(openedAt) > listed.horizon);
    const runs = listed.runs.filter((run) => checks.some(({ workflow }) => workflow === run.workflow));
    const all = (0,failures/* runsOfPulls */.yX)(covered, runs, { repositoryId: id, branch: defaultBranch });
    const jobs = await failedJobsOf(github, (0,failures/* runsToRead */.g_)(all.flatMap(({ failures }) => failures)), REQUESTS - listed.requests);
    const lessons = (0,ci_lessons/* lessonsIn */.Z)(all, checks, jobs);
    const { reflections, pulls } = lessons;
    const unlisted = wanted.length - covered.length;
    const isCutShort = listed.isSearchStale && unlisted > 0;
    if (isCutShort)
        logger.warn("Failed runs were read only in part (GitHub's search of runs is out of date). The next retro asks again.");
    return { ...reading/* NOTHING_READ */.pp, reflections, pulls, coverage: [coverageText(lessons, unlisted)], isCutShort };
}
async function checksOn(tree) {
    const checks = [];
    for (const path of tree?.paths ?? []) {
        const content = /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path) && (await tree?.read(path));
        if (content)
            checks.push(...(0,workflow/* checksIn */.Jr)(path, (0,encoding/* plainText */.wh)(content)));
    }
    return checks;
}
function coverageText({ reflections, pulls, unread, expired }, unlisted) {
    const left = [
        unread > 0 && `${(0,format/* plural */.LS)(unread, "older failed run")} (with "checks: read", a request reads fifty)`,
        expired > 0 && (0,format/* plural */.LS)(expired, "expired run"),
        unlisted > 0 && `the runs of ${(0,format/* plural */.LS)(unlisted, "older pull request")}`,
    ].filter(Boolean);
    const read = `CI: ${(0,format/* plural */.LS)(reflections.length, "mended failure")} on ${(0,format/* plural */.LS)(pulls.length, "pull request")}.`;
    return left.length ? `${read} Left unread: ${left.join("; ")}.` : read;
}


/***/ }),

/***/ 91126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ pullFilter)
/* harmony export */ });
/* harmony import */ var _domain_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65700);
/* harmony import */ var _logs_places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20302);
/* harmony import */ var _reviews_thread_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29190);



/** Tells whether a pull request is learned from. Our own never are. */
function pullFilter({ authors, branches, }) {
    const [logins, globs] = [authors.map(_reviews_thread_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLogin */ .qM), branches.map(_logs_places_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .j)];
    const takesAll = !logins.length && !globs.length;
    return (author, branch) => !branch.startsWith(_domain_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .BRANCH_PREFIX */ .sM) &&
        (takesAll || logins.includes((0,_reviews_thread_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLogin */ .qM)(author)) || globs.some((glob) => glob.match(branch)));
}


/***/ })

};
