export const id = 768;
export const ids = [768];
export const modules = {

/***/ 81768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readReviewFiles: () => (/* binding */ readReviewFiles)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88343);
/* harmony import */ var _domain_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21841);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8280);
/* harmony import */ var _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88826);
/* harmony import */ var _text_encoding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27024);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(98488);
/* harmony import */ var _text_validation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(70920);
/* harmony import */ var _logs_discovery_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77411);
/* harmony import */ var _logs_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22749);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15712);
/* harmony import */ var _thread_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29190);












const PULL_NUMBER = /\/pulls?\/(\d+)/;
const restComment = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig(),
    in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().nullish(),
    html_url: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().regex(PULL_NUMBER, "must be the address of a comment on a pull request"),
    user: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional() }).nullish(),
    author_association: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    created_at: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().refine((time) => !Number.isNaN(Date.parse(time)), "must be a time"),
    path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish(),
    diff_hunk: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish(),
    line: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().nullish(),
    original_line: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().nullish(),
    reactions: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ "+1": zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().default(0), "-1": zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig().default(0) }).nullish(),
});
const HOW = 'Save it with: gh api --paginate "repos/OWNER/NAME/pulls/comments?per_page=100"';
/** The review comments in the files that the settings name with `format: github-reviews`. */
async function readReviewFiles({ worktree, settings, logger }) {
    const named = settings.sources.filter(({ format }) => format === _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWS_FORMAT */ .Gc);
    const paths = [...worktree.paths].filter((path) => named.some((source) => (0,_logs_discovery_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesSource */ .Hm)(source, [path])) && !worktree.links.has(path));
    const byFile = new Map();
    for (const path of paths) {
        (0,_logs_read_js__WEBPACK_IMPORTED_MODULE_5__/* .refuseOversized */ .Ms)(path, worktree.sizeOf(path), settings);
        byFile.set(path, commentsIn((0,_text_encoding_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeText */ .r0)((await worktree.read(path)) ?? Buffer.alloc(0), path), path, logger));
    }
    // Pages may be saved as files of their own, so a thread can span two.
    const threads = threadsOf([...byFile.values()].flat());
    const reflections = (0,_remarks_js__WEBPACK_IMPORTED_MODULE_6__/* .remarksIn */ .H)(withoutOwnNotes(threads), settings.reviews);
    const taken = new Set(reflections.map(({ origin }) => ("url" in origin ? origin.url : "")));
    const files = [...byFile].map(([path, comments]) => ({
        path,
        format: _settings_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .REVIEWS_FORMAT */ .Gc,
        entries: comments.filter(({ html_url }) => taken.has(html_url)).length,
    }));
    return { reflections, clock: 0, files, pulls: pullsOf(threads) };
}
/** `gh api --paginate` writes a list for each page, one after the other or, with `--slurp`, in a list. */
function itemsIn(text, path) {
    let pages;
    try {
        pages = JSON.parse(`[${text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|\]\s*\[/g, (_, string) => string ?? "],[")}]`);
    }
    catch (error) {
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${path} is not JSON: ${(0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).slice(0, 120)}. ${HOW}`);
    }
    if (!pages.every(Array.isArray))
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`${path} is not a list of review comments. ${HOW}`);
    return pages.flat(2);
}
function commentsIn(text, path, logger) {
    const parsed = itemsIn(text, path).map((item) => restComment.safeParse(item));
    const [fault, ...others] = parsed.flatMap(({ error }, at) => error ? [`item ${at + 1}: ${(0,_text_validation_js__WEBPACK_IMPORTED_MODULE_9__/* .describeIssues */ .wF)(error)}`] : []);
    if (fault !== undefined)
        logger.warn(`${path}: skipped ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_10__/* .plural */ .LS)(1 + others.length, "item")} that GitHub would not give (${fault}). ${HOW}`);
    return parsed.flatMap(({ data }) => data ?? []);
}
/** A file does not tell who can push. Where it does not even tell who belongs, whoever made it has chosen. */
const INSIDERS = [undefined, "OWNER", "MEMBER", "COLLABORATOR"];
function commentOf({ html_url: url, user, author_association, body, created_at }) {
    const author = user && {
        login: (0,_thread_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLogin */ .qM)(user.login),
        isBot: (0,_github_people_js__WEBPACK_IMPORTED_MODULE_1__/* .actorOf */ .dn)(user).isBot,
        canWrite: INSIDERS.includes(author_association),
    };
    return { url, author: author ?? undefined, body, at: new Date(created_at).toISOString() };
}
function threadsOf(comments) {
    const distinct = [...new Map(comments.map((each) => [each.id, each])).values()].sort((a, b) => a.id - b.id);
    const replies = (0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(distinct, ({ in_reply_to_id }) => in_reply_to_id ?? undefined);
    return (replies.get(undefined) ?? []).map((first) => ({
        pull: Number(PULL_NUMBER.exec(first.html_url)?.[1]),
        first: commentOf(first),
        replies: (replies.get(first.id) ?? []).map(commentOf),
        path: first.path ?? undefined,
        hunk: first.diff_hunk ?? undefined,
        isOutdated: first.line === null && typeof first.original_line === "number",
        thumbs: { up: first.reactions?.["+1"] ?? 0, down: first.reactions?.["-1"] ?? 0 },
    }));
}
/** The comments do not name the author of their pull request, whose own notes are no review. */
function withoutOwnNotes(threads) {
    const opened = (0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(threads, ({ first }) => first.author?.login);
    return [...(0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(threads, ({ pull }) => pull)].flatMap(([number, own]) => {
        const author = likelyAuthor(own, (login) => opened.get(login)?.some(({ pull }) => pull !== number) === true);
        return own.filter(({ first }) => first.author?.login !== author);
    });
}
/**
 * The person who is the first to answer in more threads than anyone else. Reviewers answer an author's questions too,
 * so one answer does not make an author of someone who reviews other pull requests.
 */
function likelyAuthor(threads, reviewsOthers) {
    const answering = threads.flatMap(({ first, replies }) => replies.find(({ author }) => author?.isBot === false && author.login !== first.author?.login)?.author?.login ??
        []);
    const [most = [], next = []] = [...(0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(answering, (login) => login).values()].sort((a, b) => b.length - a.length);
    const [login] = most;
    if (login === undefined || most.length === next.length)
        return undefined;
    return most.length > 1 || !reviewsOthers(login) ? login : undefined;
}
/** A file knows only the pull requests that have a comment, and the first of those stands for the opening. */
function pullsOf(threads) {
    return [...(0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(threads, ({ pull }) => pull)].map(([number, own]) => ({
        source: _thread_js__WEBPACK_IMPORTED_MODULE_7__/* .ORIGIN */ .VT.source,
        number,
        openedAt: own.map(({ first }) => first.at).sort()[0] ?? "",
    }));
}


/***/ })

};
