export const id = 232;
export const ids = [232];
export const modules = {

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


/***/ }),

/***/ 6232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readReviews: () => (/* binding */ readReviews)
});

// EXTERNAL MODULE: ./src/github/graphql.ts
var graphql = __webpack_require__(41422);
;// CONCATENATED MODULE: ./src/github/pages.ts

/** GitHub charges extra points for each query that runs out of time. */
const MOST_FAILURES = 15;
/** A page that had to be smaller was held up by one heavy node, so it grows back to this size. */
const SMALL_PAGE = 6;
/** Reads the lists of one run, which share what it learns of the server. */
class Pager {
    github;
    /** The last thing that left a gap. */
    stop;
    withNewFields = true;
    failures = 0;
    constructor(github) {
        this.github = github;
    }
    /** The pages that came whole, with none left out between them. One that fails or has gaps is asked for again, smaller. */
    async read(list, extent) {
        const { github } = this;
        const pages = [];
        let { after = null, mostNodes: left = Infinity } = extent;
        let size = list.pageSize;
        while (left > 0 && !this.stop?.isOutage && this.failures < MOST_FAILURES && (extent.mayAsk?.() ?? true)) {
            const count = Math.min(size, left);
            const variables = { ...github.repo, ...list.variables, count, after };
            const { data, fault } = await (0,graphql/* query */.P)(github, list.query(this.withNewFields), variables);
            const page = data && list.pageIn(data);
            if (page && !fault) {
                pages.push(page);
                if (!page.pageInfo.hasNextPage)
                    break;
                [after, left] = [page.pageInfo.endCursor, left - count];
                size = Math.max(size, Math.min(2 * size, SMALL_PAGE));
                continue;
            }
            const { kind, reason } = fault ?? { kind: "refused", reason: "the answer lacks the list" };
            const isPartlyRefused = kind === "refused" && Boolean(page);
            if (this.withNewFields && (kind === "schema" || isPartlyRefused))
                this.withNewFields = false;
            else if ((kind === "failed" || isPartlyRefused) && ++this.failures < MOST_FAILURES && count > 1) {
                size = Math.floor(count / 2);
                await github.settle();
            }
            else {
                this.stop = { kind, reason, isOutage: kind === "spent" || (kind === "failed" && count === 1 && !data) };
                break;
            }
        }
        return pages;
    }
}

;// CONCATENATED MODULE: ./src/github/review-queries.ts
const REACTIONS = "reactionGroups { content reactors { totalCount } }";
/** Each reply in a thread is a review too, with no text. */
const REVIEWS = `
fragment Reviews on PullRequestReviewConnection {
  pageInfo { hasNextPage endCursor }
  nodes { url body createdAt state minimizedReason authorCanPushToRepository author { login __typename } ${REACTIONS} }
}`;
const threads = (withNewFields) => `
fragment Said on PullRequestReviewComment {
  url body createdAt author { login __typename } pullRequestReview { authorCanPushToRepository }
}
fragment Threads on PullRequestReviewThreadConnection {
  pageInfo { hasNextPage endCursor }
  nodes {
    path isOutdated ${withNewFields ? "resolutionReason" : ""}
    opening: comments(first: 1) {
      nodes { ...Said state minimizedReason diffHunk ${REACTIONS} ${withNewFields ? "copilotCodeReviewSources { kind path }" : ""} }
    }
    ending: comments(last: 5) { totalCount nodes { ...Said } }
  }
}`;
/** A page of 25 should cost about 30 of the 1,000 points that a workflow's token has for an hour. */
const pullsQuery = (withNewFields) => `
query ReviewedPulls($owner: String!, $repo: String!, $count: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(first: $count, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes {
        number createdAt merged headRefName author { login __typename }
        reviews(first: 30) { ...Reviews }
        reviewThreads(first: 30) { ...Threads }
      }
    }
  }
}${REVIEWS}${threads(withNewFields)}`;
const PULLS = {
    query: pullsQuery,
    pageIn: ({ repository }) => repository?.pullRequests,
    pageSize: 25,
};
const moreThreads = (number) => ({
    query: (withNewFields) => `
query MoreThreads($owner: String!, $repo: String!, $number: Int!, $count: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { reviewThreads(first: $count, after: $after) { ...Threads } }
  }
}${threads(withNewFields)}`,
    variables: { number },
    pageIn: ({ repository }) => repository?.pullRequest?.reviewThreads,
    pageSize: 100,
});
const moreReviews = (number) => ({
    query: () => `
query MoreReviews($owner: String!, $repo: String!, $number: Int!, $count: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) { reviews(first: $count, after: $after) { ...Reviews } }
  }
}${REVIEWS}`,
    variables: { number },
    pageIn: ({ repository }) => repository?.pullRequest?.reviews,
    pageSize: 100,
});

;// CONCATENATED MODULE: ./src/github/reviews.ts


/** Requests for the rest of long reviews, for each page of pull requests. */
const FURTHER_PER_PAGE = 3;
const LEAST_FURTHER = 12;
const nodesOf = (pages) => pages.flatMap(({ nodes }) => nodes ?? []);
/** The newest pull requests with their reviews and threads. `isWanted` says whose further ones are worth a request. */
async function fetchReviews(github, newest, isWanted) {
    const pager = new Pager(github);
    const pages = await pager.read(PULLS, { mostNodes: newest });
    let requestsLeft = Math.max(LEAST_FURTHER, FURTHER_PER_PAGE * Math.ceil(newest / PULLS.pageSize));
    async function completed(pull, first, rest) {
        const all = first ? [first] : [];
        if (first?.pageInfo.hasNextPage && isWanted(pull))
            all.push(...(await pager.read(rest, { after: first.pageInfo.endCursor, mayAsk: () => requestsLeft-- > 0 })));
        const nodes = nodesOf(all);
        const isWhole = all.at(-1)?.pageInfo.hasNextPage === false && !nodes.includes(null);
        return { nodes: nodes.filter((node) => node !== null), isWhole };
    }
    const pulls = [];
    for (const raw of nodesOf(pages).filter((node) => node !== null)) {
        const { reviewThreads, ...pull } = raw;
        const threads = await completed(raw, reviewThreads, moreThreads(pull.number));
        const reviews = await completed(raw, pull.reviews, moreReviews(pull.number));
        pulls.push({
            ...pull,
            threads: threads.nodes,
            reviews: reviews.nodes,
            isWhole: threads.isWhole && reviews.isWhole,
        });
    }
    return { pulls, total: pages.at(-1)?.totalCount, stop: pager.stop };
}

// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/sources/pull-filter.ts
var pull_filter = __webpack_require__(91126);
// EXTERNAL MODULE: ./src/sources/reading.ts + 1 modules
var reading = __webpack_require__(73749);
// EXTERNAL MODULE: ./src/sources/reviews/remarks.ts + 6 modules
var remarks = __webpack_require__(15712);
// EXTERNAL MODULE: ./src/sources/reviews/thread.ts
var thread = __webpack_require__(29190);
;// CONCATENATED MODULE: ./src/sources/reviews/github.ts






/** What reviewers asked for on the repository's newest pull requests. */
async function readReviews(github, settings, logger) {
    const takes = (0,pull_filter/* pullFilter */.k)(settings.pullRequests);
    const isWanted = ({ author, headRefName }) => takes(author?.login ?? "", headRefName);
    const { newest } = settings.pullRequests;
    const fetched = await fetchReviews(github, newest, isWanted);
    const wanted = fetched.pulls.filter(isWanted);
    const reflections = (0,remarks/* remarksIn */.H)(wanted.flatMap(threadsOf), settings.reviews);
    if (fetched.stop)
        logger.warn(faultText(fetched, fetched.stop));
    return {
        reflections,
        clock: 0,
        files: [],
        pulls: wanted.filter(wasReviewed).map(pullOf),
        coverage: [coverageText(fetched, wanted, newest, reflections.length)],
        // A gap among what was read may be there every time, and must not hold the rest up.
        isCutShort: fetched.stop?.isOutage === true || ((0,reading/* isPassing */.WG)(fetched.stop) && !fetched.pulls.length),
    };
}
/** One that nobody has looked at says nothing of whether a remark has stopped, and a bot's may be merged unseen. */
const wasReviewed = ({ isWhole, merged, author, threads, reviews }) => isWhole && (threads.length > 0 || reviews.length > 0 || (merged && author?.__typename !== "Bot"));
const pullOf = ({ number, createdAt }) => ({
    source: thread/* ORIGIN */.VT.source,
    number,
    openedAt: createdAt,
});
function commentOf({ url, body, createdAt, author }, canWrite = false) {
    const who = author && { login: (0,thread/* plainLogin */.qM)(author.login), isBot: author.__typename === "Bot", canWrite };
    return { url, body, at: createdAt, author: who ?? undefined };
}
const inThread = (comment) => commentOf(comment, comment.pullRequestReview?.authorCanPushToRepository);
/** A comment is hidden as resolved or outdated, or else as spam, abuse, a duplicate or off topic. */
const isHiddenAsBad = (reason) => reason !== null && !/^(?:resolved|outdated)$/i.test(reason);
function thumbsOf({ reactionGroups }) {
    const count = (kind) => reactionGroups?.find(({ content }) => content === kind)?.reactors.totalCount ?? 0;
    return { up: count("THUMBS_UP"), down: count("THUMBS_DOWN") };
}
function threadsOf({ number: pull, author, threads, reviews }) {
    const on = { pull, pullAuthor: (0,thread/* plainLogin */.qM)(author?.login ?? thread/* GHOST */.SE) };
    const summaries = reviews.flatMap((review) => review.body && !["PENDING", "DISMISSED"].includes(review.state) && !isHiddenAsBad(review.minimizedReason)
        ? {
            ...on,
            first: commentOf(review, review.authorCanPushToRepository),
            replies: [],
            thumbs: thumbsOf(review),
            isSummary: true,
            approves: review.state === "APPROVED",
        }
        : []);
    return [...threads.flatMap((thread) => threadOf(thread, on) ?? []), ...summaries];
}
function threadOf({ opening, ending, path, isOutdated, resolutionReason }, on) {
    const first = opening.nodes?.[0];
    if (!first || first.state === "PENDING" || isHiddenAsBad(first.minimizedReason))
        return undefined;
    const replies = (ending.nodes ?? []).flatMap((each) => (each && each.url !== first.url ? inThread(each) : []));
    return {
        ...on,
        first: inThread(first),
        replies,
        hasUnreadReplies: ending.totalCount > 1 + replies.length,
        thumbs: thumbsOf(first),
        path,
        hunk: first.diffHunk,
        isOutdated,
        resolution: resolutionReason ? (resolutionReason === "ADDRESSED" ? "addressed" : "dismissed") : undefined,
        promptedBy: promptersAmong(first.copilotCodeReviewSources),
    };
}
/** Beside a skill or an MCP server, instructions only contributed, and the rule may be in neither. */
const promptersAmong = (sources = []) => sources.every(({ kind }) => kind === "CUSTOM_INSTRUCTIONS") ? sources.flatMap(({ path }) => path ?? []) : [];
function faultText({ pulls }, { kind, reason }) {
    const fix = kind === "refused" ? 'Check that the token has "pull-requests: read".' : "The next retro asks again.";
    return `Reviews ${pulls.length ? "were read only in part" : "could not be read"} (${reason}). ${fix}`;
}
function coverageText({ pulls, total }, wanted, newest, remarks) {
    if (total === undefined)
        return "Reviews: none could be read.";
    const window = Math.min(total, newest);
    const inPart = wanted.filter(({ isWhole }) => !isWhole).length;
    const long = wanted.flatMap(threadsOf).filter(({ hasUnreadReplies }) => hasUnreadReplies).length;
    const unread = [
        window > pulls.length && `${window - pulls.length} of the newest ${(0,format/* plural */.LS)(window, "pull request")}`,
        total > window && (0,format/* plural */.LS)(total - window, "other pull request"),
        inPart > 0 && `some threads or reviews of ${(0,format/* plural */.LS)(inPart, "pull request")}`,
        long > 0 && `the first replies in ${(0,format/* plural */.LS)(long, "long thread")}`,
    ].filter(Boolean);
    const read = `Reviews: ${(0,format/* plural */.LS)(remarks, "remark")} from ${(0,format/* plural */.LS)(wanted.length, "pull request")}.`;
    return unread.length ? `${read} Left unread: ${unread.join("; ")}.` : read;
}


/***/ })

};
