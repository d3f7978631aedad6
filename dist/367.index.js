export const id = 367;
export const ids = [367];
export const modules = {

/***/ 4928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand),
/* harmony export */   z: () => (/* binding */ requestIn)
/* harmony export */ });
const COMMAND = /^ {0,3}\/(approve|reject|modify|rollback|propose)-amendment(?![\w-])[:.!,]?/i;
/** Phones turn two hyphens into a dash. */
const NEVER = /(?:^|\s)(?:--|[—–])never(?=\s|$)/i;
/** The first command that opens a line of a comment. One that is quoted, fenced or hidden is only being talked about. */
function parseCommand(body) {
    const lines = body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r?\n/);
    let fence;
    for (const [at, line] of lines.entries()) {
        const mark = /^ {0,3}(`{3,}|~{3,})/.exec(line)?.[1];
        if (mark && (!fence || mark.startsWith(fence)))
            fence = fence ? undefined : mark;
        const match = fence ? null : COMMAND.exec(line);
        if (!match)
            continue;
        const name = match[1]?.toLowerCase();
        const first = line.slice(match[0].length);
        // The argument runs to the end of its paragraph, so that a mail's signature stays out.
        const [rest = ""] = [first, ...lines.slice(at + 1)]
            .join("\n")
            .trim()
            .split(/\n[ \t]*\n/, 1);
        const never = name === "reject" && NEVER.test(first);
        return { name, argument: (never ? rest.replace(NEVER, " ") : rest).replace(/\s+/g, " ").trim(), never };
    }
    return undefined;
}
/** An id is often copied with its backticks. */
const PATTERN_ID = /^`?(pat-[\w-]{1,40})`?[:.,]?(?: |$)/i;
const ALLOW_UNSAFE = /(?:^|\s)(?:--|[—–])allow-unsafe(?=\s|$)/i;
/** What a command on the dashboard asks for. Undefined unless it proposes or rejects a pattern. */
function requestIn({ name, argument, never }, asker) {
    const words = argument.replace(ALLOW_UNSAFE, "").trim();
    const patternId = PATTERN_ID.exec(words)?.[1]?.toLowerCase();
    if (patternId === undefined)
        return undefined;
    const rest = words.replace(PATTERN_ID, "");
    if (name === "reject")
        return { ...asker, patternId, type: "dismiss", notes: rest || "No reason given.", never };
    if (name !== "propose")
        return undefined;
    return { ...asker, patternId, type: "propose", text: rest || undefined, allowUnsafe: ALLOW_UNSAFE.test(argument) };
}


/***/ }),

/***/ 1371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ withProposalMarker),
/* harmony export */   HX: () => (/* binding */ readProposalMarker),
/* harmony export */   Mv: () => (/* binding */ ruleInBody),
/* harmony export */   fp: () => (/* binding */ readParts),
/* harmony export */   lS: () => (/* binding */ readNoticeTopics),
/* harmony export */   nu: () => (/* binding */ readsTheSame)
/* harmony export */ });
/* harmony import */ var _playbooks_tags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6967);
/* harmony import */ var _render_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6327);


/** A marker counts only at the very start of a body, where no quoted text can be. */
const PROPOSAL = /^<!-- playbook-refine:proposal id=(\S+) text=(\w*) place=(\w*) -->/;
const NOTICE = /^<!-- playbook-refine:notice ([\w ,:-]+) -->/;
function readProposalMarker(body) {
    const [, id, text = "", place = ""] = PROPOSAL.exec(body) ?? [];
    return id === undefined ? undefined : { id, text, place };
}
const withProposalMarker = (body, marker) => body.replace(PROPOSAL, () => (0,_render_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalMarker */ .VC)(marker));
const readNoticeTopics = (body) => NOTICE.exec(body)?.[1]?.split(",") ?? [];
/** The rule in the diff of a proposal's body, as a reviewer left it. */
function ruleInBody(body) {
    const lines = body.split(/\r?\n/);
    const start = lines.findIndex((line) => /^`{3,}diff$/.test(line));
    const end = lines.indexOf(lines[start]?.replace("diff", "") ?? "", start + 1);
    if (start < 0 || end < 0)
        return undefined;
    const added = lines.slice(start + 1, end).flatMap((line) => (line.startsWith("+") ? [line.slice(1).trim()] : []));
    const underline = (line = "") => /^(={3,}|-{3,})$/.test(line);
    const rule = added.filter((line, at) => line && !/^#{1,6} /.test(line) && !underline(line) && !underline(added[at + 1]));
    return rule.length ? rule.join(" ").replace(_playbooks_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .BULLET */ .zl, "").replace(_playbooks_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk, "").trim() : undefined;
}
const PART = /^<!-- playbook-refine:part ([\w-]+) -->\n\n([^]*?)\n\n<!-- playbook-refine:end -->$/gm;
/** GitHub's editor saves a body with CRLF. */
const withLineFeeds = (body) => body.replaceAll("\r\n", "\n");
const readParts = (body) => new Map([...withLineFeeds(body).matchAll(PART)].map(([, key = "", text = ""]) => [key, text]));
/** Links to the logs name a commit. The old ones stay true, so a new commit alone is no reason for an edit. */
function readsTheSame(a, b) {
    const words = (body) => withLineFeeds(body)
        .replace(/\]\(\S+\/blob\/\S+\)$/gm, "]")
        .trim();
    return words(a) === words(b);
}


/***/ }),

/***/ 5367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  githubHost: () => (/* binding */ githubHost)
});

// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(241);
// EXTERNAL MODULE: ./src/domain/paths.ts
var paths = __webpack_require__(5700);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(1841);
// EXTERNAL MODULE: ./src/git/objects.ts
var objects = __webpack_require__(3644);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(5823);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(3116);
;// CONCATENATED MODULE: ./src/github/branches.ts






/** A branch as it stands now. A file that the checkout has with the same content costs no request. */
async function readTip(github, branch, checkout) {
    const { api, repo } = github;
    const commit = await headOf(github, branch);
    if (commit === undefined)
        return undefined;
    const blobs = new Map((await listBlobs(github, commit, "")).map((blob) => [blob.path, blob]));
    const read = (0,collections/* memoize */.Bj)(async (path) => {
        const sha = blobs.get(path)?.sha;
        if (sha === undefined)
            return undefined;
        const local = checkout.paths.has(path) ? await checkout.read(path) : undefined;
        if (local && (0,hash/* blobSha */.w)(local) === sha)
            return local;
        const { data } = await api.rest.git.getBlob({ ...repo, file_sha: sha });
        return Buffer.from(data.content, data.encoding === "base64" ? "base64" : "utf8");
    });
    const links = new Set([...blobs.values()].filter(({ mode }) => mode === objects/* LINK_MODE */.BG).map(({ path }) => path));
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
        else if ((0,external_node_buffer_.isUtf8)(content) && !content.includes(0))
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
/** Moves a branch forward, or creates it. `stale` means that someone else got there first. */
async function pushCommit(github, branch, sha, how) {
    const { api, repo } = github;
    try {
        if (how === "create")
            await api.rest.git.createRef({ ...repo, ref: `refs/heads/${branch}`, sha });
        else
            await api.rest.git.updateRef({ ...repo, ref: `heads/${branch}`, sha, force: how === "force" });
        return "pushed";
    }
    catch (error) {
        if ((0,github_errors/* isRuleViolation */.G9)(error))
            return "protected";
        const lostRace = (0,github_errors/* httpStatusOf */.s_)(error) === 409 ||
            /fast.forward|already exists|cannot be updated|does not exist/i.test((0,errors/* messageOf */.bD)(error));
        if (!lostRace)
            throw error;
        // The refusal may answer the repeat of a request whose own reply was lost.
        return (await headOf(github, branch)) === sha ? "pushed" : "stale";
    }
}
async function headOf({ api, repo }, branch) {
    return (await (0,github_errors/* ifFound */.MW)(api.rest.git.getRef({ ...repo, ref: `heads/${branch}` })))?.object.sha;
}
async function readCommit({ api, repo }, commit_sha) {
    const { data } = await api.rest.git.getCommit({ ...repo, commit_sha });
    return { message: data.message, treeSha: data.tree.sha, date: data.committer.date };
}
async function deleteBranch({ api, repo }, branch) {
    try {
        await api.rest.git.deleteRef({ ...repo, ref: `heads/${branch}` });
    }
    catch (error) {
        // Already gone, or kept by a rule: neither is worth a failed run.
        if (![404, 409, 422].includes((0,github_errors/* httpStatusOf */.s_)(error) ?? 0))
            throw error;
    }
}

// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(9298);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/amendments/commands.ts
var commands = __webpack_require__(4928);
// EXTERNAL MODULE: ./src/amendments/upkeep.ts
var upkeep = __webpack_require__(6162);
// EXTERNAL MODULE: ./src/domain/amendment.ts
var domain_amendment = __webpack_require__(967);
// EXTERNAL MODULE: ./src/github/threads.ts + 1 modules
var threads = __webpack_require__(2994);
;// CONCATENATED MODULE: ./src/github/pulls.ts




/** The PRs from one of this repository's branches, open or not. */
async function pullsFrom({ api, repo }, branch) {
    const { data } = await api.rest.pulls.list({ ...repo, head: `${repo.owner}:${branch}`, state: "all" });
    return data.filter(({ head }) => head.ref === branch).map(threads/* threadOf */.uu);
}
/** Opens a PR, or finds the one that another run just opened. Undefined where we may not open any. */
async function openPull(github, pull) {
    try {
        return (0,threads/* threadOf */.uu)((await github.api.rest.pulls.create({ ...github.repo, ...pull })).data);
    }
    catch (error) {
        if ((0,github_errors/* isPullForbidden */.P_)(error))
            return undefined;
        if (pull.draft && /draft pull requests are not supported/i.test((0,errors/* messageOf */.bD)(error)))
            return openPull(github, { ...pull, draft: false });
        const existing = (0,github_errors/* httpStatusOf */.s_)(error) === 422 ? (await pullsFrom(github, pull.head)).find(({ open }) => open) : undefined;
        if (existing)
            return existing;
        throw error;
    }
}
/** Merges exactly the commit `sha`. Gives GitHub's reason if it will not. */
async function mergePull({ api, repo }, number, sha, title) {
    let refusal = "";
    for (const merge_method of ["squash", "merge", "rebase"]) {
        try {
            // Without a message of ours, GitHub may copy the body, and so the evidence, into the commit.
            await api.rest.pulls.merge({
                ...repo,
                pull_number: number,
                sha,
                merge_method,
                commit_title: title,
                commit_message: "",
            });
            return undefined;
        }
        catch (error) {
            const status = (0,github_errors/* httpStatusOf */.s_)(error) ?? 0;
            if (![403, 405, 409, 422].includes(status) || /rate limit/i.test((0,errors/* messageOf */.bD)(error)))
                throw error;
            refusal = (0,github_errors/* reasonOf */.A3)(error);
            if (!/(merges|merge commits) are not allowed/i.test(refusal))
                break;
        }
    }
    // The refusal may answer the repeat of a merge whose own reply was lost, or another run may have been first.
    const { data } = await api.rest.pulls.get({ ...repo, pull_number: number });
    return data.merged ? undefined : refusal;
}
/** Those whose latest review approves. */
async function approvers({ api, repo }, number) {
    const reviews = await api.paginate(api.rest.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 });
    const latest = new Map(reviews.filter(({ state }) => state !== "COMMENTED").map((review) => [review.user?.login, review]));
    return [...latest.values()]
        .filter(({ state }) => state === "APPROVED")
        .map(({ user, submitted_at }) => ({ ...(0,people/* actorOf */.d)(user), at: submitted_at }));
}

// EXTERNAL MODULE: ./src/render/markers.ts
var markers = __webpack_require__(6327);
// EXTERNAL MODULE: ./src/rules/rule-text.ts
var rule_text = __webpack_require__(281);
// EXTERNAL MODULE: ./src/hosts/github/bodies.ts
var bodies = __webpack_require__(1371);
// EXTERNAL MODULE: ./src/playbooks/library.ts + 1 modules
var library = __webpack_require__(9605);
// EXTERNAL MODULE: ./src/render/diff.ts + 4 modules
var diff = __webpack_require__(4248);
// EXTERNAL MODULE: ./src/render/proposal.ts
var proposal = __webpack_require__(2524);
;// CONCATENATED MODULE: ./src/hosts/github/proposal-branch.ts





/** Our commit names its own tree. A commit on top has another message, and an amended one another tree. */
async function inspectBranch({ github }, { id }) {
    const head = await headOf(github, (0,paths/* branchOf */.W0)(id));
    if (head === undefined)
        return undefined;
    const { message, treeSha, date } = await readCommit(github, head);
    return { head, date, edited: !message.includes(`Tree: ${treeSha}`), place: /^Place: (\w+)$/m.exec(message)?.[1] };
}
/**
 * Makes the amendment's branch hold its edit alone, on top of the default branch. A branch that a person edited is
 * left as it is. `expectNew` saves the look for a branch that should not exist yet.
 */
async function ensureBranch(remote, amendment, edit, playbooks, expectNew) {
    const existing = expectNew ? undefined : await inspectBranch(remote, amendment);
    if (existing?.edited)
        return "edited";
    if (existing?.place === (0,diff/* placeHash */._)(edit))
        return "ready";
    const message = (tree) => `${proposal/* APPLY_SUBJECT */.Gs}\n\nAmendment: ${amendment.id}\nPlace: ${(0,diff/* placeHash */._)(edit)}\nTree: ${tree}\n`;
    const { sha } = await createCommit(remote.github, remote.tip, [(0,library/* playbookChange */.Sd)(playbooks, edit.file, edit.after)], message);
    const result = await pushCommit(remote.github, (0,paths/* branchOf */.W0)(amendment.id), sha, existing ? "force" : "create");
    if (result === "stale" && expectNew)
        return ensureBranch(remote, amendment, edit, playbooks, false);
    return result === "protected" ? "refused" : "ready";
}

;// CONCATENATED MODULE: ./src/hosts/github/approved-text.ts





const AGAIN = "Read it, and comment `/approve-amendment` again.";
/**
 * What the reviewer saw when they approved. `text` is set if a writer had reworded the rule in the body by then;
 * a `refusal` says why we cannot be sure.
 */
async function approvedText(remote, amendment, thread, comment) {
    const after = (time) => Date.parse(time) > Date.parse(comment.createdAt);
    if (thread.isPull && thread.open) {
        const branch = await inspectBranch(remote, amendment);
        if (branch?.edited)
            return after(branch.date) ? { refusal: `The PR was changed after this approval. ${AGAIN}` } : {};
    }
    const shown = (0,bodies/* ruleInBody */.Mv)(thread.body);
    if (shown === undefined || shown === (0,rule_text/* ruleText */.Y)(amendment.proposedText))
        return {};
    const edit = await (0,threads/* lastEdit */.LB)(remote.github, thread.number);
    const marked = (0,bodies/* readProposalMarker */.HX)(thread.body)?.text;
    if (marked !== undefined && marked !== (0,markers/* textHash */._t)(amendment)) {
        // A command of a writer changed the rule and the body has yet to follow; otherwise the state was tampered with.
        const byCommand = amendment.originalText !== undefined && Object.keys(amendment.answers ?? {}).length > 0;
        return byCommand
            ? {}
            : { refusal: `The stored rule was not the one shown here, which has now been updated. ${AGAIN}` };
    }
    if (edit && !(await remote.hasWriteAccess(edit.by))) {
        return {
            refusal: "The proposed text was last edited by someone without write access. Edit it yourself, or use `/modify-amendment NEW TEXT`, and approve again.",
        };
    }
    // Without GraphQL, the event shows the body as it was at the comment, and otherwise any later activity may be an edit.
    const snapshot = remote.trigger?.commentId === comment.id ? remote.trigger.body : undefined;
    const late = snapshot === undefined
        ? after(edit?.at ?? new Date(Date.parse(thread.updatedAt) - 50).toISOString())
        : (0,bodies/* ruleInBody */.Mv)(snapshot) !== shown;
    if (late)
        return { refusal: `The proposed text was edited after this approval. ${AGAIN}` };
    const exact = (0,rule_text/* ruleText */.Y)(shown).replaceAll("`", "") === shown.replaceAll("`", "").replace(/\s+/g, " ");
    return exact
        ? { text: shown }
        : { refusal: "The edited rule holds hidden text, markup or a secret. Take that out, and approve again." };
}

;// CONCATENATED MODULE: ./src/hosts/github/authority.ts
/** Whether a marker by this author can be ours. Anyone can type one, but only writers and installed apps count. */
async function isTrusted(remote, author, state) {
    return (author.isBot ||
        state?.amendments.some(({ openedBy }) => openedBy === author.login) === true ||
        remote.hasWriteAccess(author));
}
async function whyNotReviewer(remote, { reviewers }, actor) {
    if (!(await remote.hasWriteAccess(actor)))
        return "Only people with write access to this repository can decide on an amendment, so nothing was changed.";
    const listed = !reviewers.length || reviewers.some((login) => login.replace(/^@/, "").toLowerCase() === actor.login.toLowerCase());
    return listed
        ? undefined
        : 'Only the people named under "reviewers" in the settings can decide on an amendment, so nothing was changed.';
}
/** Why the command in a comment does not count, whatever it says. */
async function whyVoid(remote, settings, comment) {
    const refusal = await whyNotReviewer(remote, settings, comment.author);
    if (refusal !== undefined || !comment.edited)
        return refusal;
    return "This comment was edited, so it may not be what its author wrote. Post the command in a new comment.";
}

;// CONCATENATED MODULE: ./src/hosts/github/conversations.ts







/** Allows for clocks that differ, and for lists that lag. */
const SLACK_MS = 5 * 60_000;
const before = (time, ms) => new Date((Date.parse(time) || ms) - ms).toISOString().replace(/\.\d+Z$/, "Z");
const numbersOf = ({ issueNumber, prNumber }) => [issueNumber, prNumber].filter((number) => number !== undefined);
/** The thread on which an amendment is decided: its PR, if an approved issue became one. */
const isMain = (amendment, thread) => numbersOf(amendment).at(-1) === thread.number;
/** Finds the threads that may have news. The cost follows our own threads, not the repository's issues. */
async function survey(remote, state) {
    const delivered = state.amendments.filter((amendment) => numbersOf(amendment).length);
    const listed = await listOurs(remote, delivered, state.caughtUpTo);
    const result = { conversations: [], unrecorded: [], deleted: [], strays: [] };
    for (const amendment of delivered) {
        for (const number of numbersOf(amendment)) {
            const awaited = (0,domain_amendment/* isPending */.mm)(amendment) && number === numbersOf(amendment).at(-1);
            // What was settled after the cursor may have been left half announced.
            const needed = awaited ||
                number === remote.trigger?.number ||
                (!listed.size && isSince(amendment.reviewedAt, state.caughtUpTo));
            const thread = listed.get(number) ??
                (needed ? await (0,threads/* getThread */.fG)(remote.github, number, number === amendment.prNumber) : undefined);
            if (thread)
                result.conversations.push({ amendmentId: amendment.id, thread, said: new Set() });
            else if (awaited)
                result.deleted.push(amendment);
        }
    }
    result.unrecorded = await findUnrecorded(remote, state, result.deleted);
    const known = [...result.conversations, ...result.unrecorded].map(({ thread }) => thread.number);
    result.strays = [...listed.values()].filter((thread) => !known.includes(thread.number) && isStray(thread, delivered));
    const active = [...result.conversations, ...result.unrecorded].filter(({ thread }) => thread.number === remote.trigger?.number || isSince(thread.updatedAt, state.caughtUpTo));
    await loadComments(remote, active);
    return result;
}
/** One with a comment was closed by us before and reopened, or is in use. */
function isStray({ open, isPull, commentCount, body, createdAt }, delivered) {
    const id = open && !isPull && !commentCount ? (0,bodies/* readProposalMarker */.HX)(body)?.id : undefined;
    return delivered.some((each) => each.id === id && createdAt >= before(each.proposedAt, SLACK_MS));
}
const isSince = (time, cursor) => cursor === undefined || Date.parse(time ?? "") >= Date.parse(cursor);
async function listOurs({ github }, delivered, cursor) {
    const listed = new Map();
    for (const [creator, own] of (0,collections/* groupBy */.$z)(delivered, ({ openedBy }) => openedBy)) {
        if (creator === undefined)
            continue;
        // Reaching back to the oldest pending proposal shows which of them still exist.
        const starts = own.filter(domain_amendment/* isPending */.mm).map(({ proposedAt }) => before(proposedAt, SLACK_MS));
        const since = cursor && [cursor, ...starts].sort()[0];
        const lowest = Math.min(...own.flatMap(numbersOf));
        for (const thread of await (0,threads/* listThreads */.Mi)(github, { creator, since }, ({ number }) => number <= lowest))
            listed.set(thread.number, thread);
    }
    return listed;
}
async function findUnrecorded(remote, state, deleted) {
    const found = [];
    const add = (amendmentId, thread) => found.push({ amendmentId, thread, said: new Set() });
    for (const { id } of state.amendments.filter((each) => remote.opened.has(each.id))) {
        const thread = remote.opened.get(id);
        const recorded = state.amendments.some((each) => thread && numbersOf(each).includes(thread.number));
        if (thread && !recorded)
            add(id, thread);
    }
    const waiting = state.amendments.filter((each) => (0,domain_amendment/* isPending */.mm)(each) && !found.some(({ amendmentId }) => amendmentId === each.id));
    const lacksThread = (each) => !numbersOf(each).length || deleted.includes(each);
    const isOurs = async (thread, { id, proposedAt }) => (0,bodies/* readProposalMarker */.HX)(thread.body)?.id === id &&
        thread.createdAt >= before(proposedAt, SLACK_MS) &&
        (await isTrusted(remote, thread.author, state));
    const since = waiting
        .filter(lacksThread)
        .map(({ proposedAt }) => before(proposedAt, SLACK_MS))
        .sort()[0];
    const recent = since && remote.hasIssues ? await (0,threads/* listThreads */.Mi)(remote.github, { since }, ({ createdAt }) => createdAt < since) : [];
    for (const amendment of waiting) {
        if (!lacksThread(amendment) && !(amendment.approval && amendment.prNumber === undefined))
            continue;
        const issues = lacksThread(amendment) ? recent.filter(({ isPull }) => !isPull).reverse() : [];
        for (const thread of [...(await pullsFrom(remote.github, (0,paths/* branchOf */.W0)(amendment.id))), ...issues]) {
            // A PR from our branch is ours even if a person opened it, through the compare link.
            const fromLink = thread.isPull &&
                amendment.approval !== undefined &&
                thread.createdAt >= before(amendment.approval.at, SLACK_MS);
            if (fromLink || (await isOurs(thread, amendment)))
                add(amendment.id, thread);
        }
    }
    return found;
}
async function loadComments(remote, conversations) {
    const wanting = conversations.filter(({ comments }) => !comments);
    const found = await (0,threads/* listComments */.fg)(remote.github, wanting.map(({ thread }) => thread));
    for (const conversation of wanting) {
        conversation.comments = [];
        conversation.repeats = [];
        const spoken = new Set();
        for (const comment of found.get(conversation.thread.number) ?? []) {
            const topics = (0,bodies/* readNoticeTopics */.lS)(comment.body);
            const ours = topics.length > 0 &&
                (comment.author.login === conversation.thread.author.login || (await isTrusted(remote, comment.author)));
            if (!ours) {
                conversation.comments.push(comment);
                continue;
            }
            topics.forEach((topic) => conversation.said.add(topic));
            const words = `${comment.author.login}\n${comment.body}`;
            if (spoken.has(words))
                conversation.repeats.push(comment.id);
            spoken.add(words);
        }
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/catch-up.ts








/** Turns what happened on GitHub into decisions, in order. It does not rely on the event: runs get cancelled. */
async function catchUp(remote, found, state, context) {
    const news = {
        decisions: [],
        conversations: [...found.conversations],
        unanswered: [],
        duplicates: [...found.strays],
    };
    const current = new Map(state.amendments.map((amendment) => [amendment.id, amendment]));
    const deliver = (amendment, thread) => {
        news.decisions.push({ type: "delivered", amendmentId: amendment.id, thread });
        current.set(amendment.id, { ...amendment, ...thread });
    };
    for (const amendment of found.deleted)
        deliver(amendment, { [amendment.prNumber ? "prNumber" : "issueNumber"]: undefined, url: undefined });
    for (const conversation of found.unrecorded) {
        const { thread, amendmentId } = conversation;
        const amendment = current.get(amendmentId);
        if (!amendment)
            continue;
        if (thread.isPull ? amendment.prNumber : numbersOf(amendment).length)
            news.duplicates.push(thread);
        else {
            deliver(amendment, {
                [thread.isPull ? "prNumber" : "issueNumber"]: thread.number,
                openedBy: amendment.openedBy ?? thread.author.login,
                url: thread.url,
            });
            news.conversations.push(conversation);
        }
    }
    for (const conversation of news.conversations) {
        const amendment = current.get(conversation.amendmentId);
        if (amendment)
            await readConversation({ remote, context, news, amendment, conversation });
    }
    return news;
}
const isReviewer = async ({ remote, context }, actor) => (await whyNotReviewer(remote, context.settings, actor)) === undefined;
async function readConversation(reading) {
    const { news, amendment, conversation } = reading;
    const { thread, comments = [], said } = conversation;
    const main = isMain(amendment, thread);
    // A merge is a fact, and comes first: a command from before it can no longer be carried out.
    const unrecordedMerge = thread.mergedAt !== undefined && main && amendment.appliedCycle === undefined;
    if (unrecordedMerge)
        news.decisions.push(await mergeDecision(reading));
    const start = news.decisions.length;
    for (const comment of comments) {
        const command = (0,commands/* parseCommand */.R)(comment.body);
        if (!command || said.has(`reply:${comment.id}`))
            continue;
        const decided = amendment.answers?.[comment.id] === undefined ? await decisionOf(reading, comment, command) : undefined;
        if (typeof decided === "object")
            news.decisions.push(decided);
        news.unanswered.push({
            conversation,
            commentId: comment.id,
            command: command.name,
            refusal: typeof decided === "string" ? decided : undefined,
        });
    }
    if (!main || !(0,domain_amendment/* isPending */.mm)(amendment) || thread.mergedAt)
        return;
    // "Approve and close" is one gesture on an issue, and must not end as a rejection.
    const approved = amendment.approval !== undefined || news.decisions.slice(start).some(({ type }) => type === "approve");
    if (!thread.open && (thread.isPull || !approved))
        news.decisions.push(await closeDecision(reading));
    else if (thread.isPull && (0,upkeep/* isOverdue */.Jv)(amendment, reading.context))
        news.decisions.push(...(await reviewDecision(reading)));
}
/** The decision that a command stands for, or why it is refused. */
async function decisionOf(reading, comment, { name, argument, never }) {
    const { remote, amendment, conversation, news } = reading;
    const refusal = await whyVoid(remote, reading.context.settings, comment);
    if (refusal)
        return refusal;
    if (name === "propose")
        return "This command works on the dashboard. To change this proposal's words, comment `/modify-amendment NEW TEXT`.";
    const common = { amendmentId: amendment.id, by: comment.author.login, at: comment.createdAt, commentId: comment.id };
    if (name === "modify")
        return { ...common, type: name, text: argument };
    if (name !== "approve")
        return { ...common, type: name, notes: argument || "No reason given.", never };
    const modified = news.decisions.some((each) => each.type === "modify" && each.amendmentId === amendment.id);
    const seen = modified ? {} : await approvedText(remote, amendment, conversation.thread, comment);
    if (seen.refusal)
        return seen.refusal;
    const reopened = conversation.thread.open && [...conversation.said].some((topic) => topic.startsWith("closed:"));
    return { ...common, type: name, notes: argument, text: seen.text, reopened };
}
async function mergeDecision(reading) {
    const { remote, amendment, conversation } = reading;
    const { login, isBot } = await (0,threads/* whoClosed */.$U)(remote.github, conversation.thread);
    // A bot that merges what a person approved, as a merge queue does, leaves nothing unreviewed.
    const [review] = isBot && !amendment.approval ? await reviewDecision(reading) : [];
    return {
        type: "merged",
        amendmentId: amendment.id,
        by: review?.by ?? login,
        at: conversation.thread.mergedAt,
        byBot: isBot && !review,
    };
}
async function closeDecision(reading) {
    const { remote, amendment, conversation } = reading;
    const closer = await (0,threads/* whoClosed */.$U)(remote.github, conversation.thread);
    const common = { amendmentId: amendment.id, at: conversation.thread.closedAt };
    if (!(await isReviewer(reading, closer)))
        return { ...common, type: "expire", notes: `Closed by ${closer.login}, who is no reviewer.` };
    return { ...common, type: "reject", by: closer.login, notes: "Closed without approval." };
}
async function reviewDecision(reading) {
    for (const actor of await approvers(reading.remote.github, reading.conversation.thread.number)) {
        if (await isReviewer(reading, actor))
            return [{ type: "reviewed", amendmentId: reading.amendment.id, by: actor.login, at: actor.at }];
    }
    return [];
}

// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(7388);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(8488);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(4869);
// EXTERNAL MODULE: ./src/render/status.ts
var render_status = __webpack_require__(6020);
// EXTERNAL MODULE: ./src/render/tables.ts
var tables = __webpack_require__(51);
// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(1518);
;// CONCATENATED MODULE: ./src/render/dashboard.ts










const DASHBOARD_TITLE = "Playbook dashboard";
const DASHBOARD_LABEL = "playbook-dashboard";
/** In characters, for each section. GitHub takes 65,536 in all. */
const ROOM = { pending: 8_000, watched: 28_000, ignored: 10_000, rules: 14_000 };
const isEmpty = ({ amendments }, { watched }) => !watched.length && !amendments.some((each) => (0,domain_amendment/* isPending */.mm)(each) || (0,domain_amendment/* isLiveRule */.nH)(each));
/** It holds no clock, score or running total: any of them would have the issue edited at every run. */
function dashboardBody(view) {
    const watched = view.outlook ? watchedList(view.outlook.watched, view) : view.kept.get("watched");
    return (0,tables/* paragraphs */.qN)(markers/* DASHBOARD_MARKER */.UM, "What keeps coming up in the agents' logs, and what became of it. This issue is kept up to date; close it to stop that, and reopen it to resume.", "## Awaiting review", pendingTable(view), "## Watched lessons", watched === undefined ? "The next retro lists them." : (0,markers/* markedPart */.q8)("watched", watched), "## Rules in force", rulesTable(view), ignoredRules(view));
}
/** The first items that fit. */
function within(room, items) {
    let used = 0;
    return items.filter((item) => (used += String(item).length + 20) <= room);
}
function table(header, rows, room) {
    const shown = within(room, rows);
    const rest = rows.length - shown.length;
    return (0,tables/* paragraphs */.qN)((0,tables/* markdownTable */.Qj)(header, shown), rest > 0 && `And ${rest} more: \`playbook-refine amendments list\`.`);
}
const cell = (text) => (0,text_escape/* inertCell */.B5)((0,format/* truncate */.xv)(text, 200));
const line = (text) => (0,text_escape/* inertMarkdown */.Ic)((0,format/* truncate */.xv)(text, 300));
function reference(amendment, { numberOf }) {
    const number = numberOf(amendment);
    return number === undefined ? cell(amendment.id) : `#${number}`;
}
function pendingTable(view) {
    const rows = view.state.amendments
        .filter(domain_amendment/* isPending */.mm)
        .map((each) => [reference(each, view), cell((0,terminal/* ruleOf */.Y)(each)), cell(each.targetFile)]);
    return rows.length ? table(["Proposal", "Rule", "File"], rows, ROOM.pending) : "Nothing.";
}
const COMMANDS = `These recur, but were not proposed. With write access, comment one of:

- \`/propose-amendment ID\` to propose it as it stands, or \`/propose-amendment ID TEXT\` in your own words
- \`/reject-amendment ID REASON\` to dismiss it; put \`--never\` before the reason to make it final`;
function watchedList(lessons, view) {
    const items = lessons.map((lesson) => {
        const { id, proposedAmendment, text, frequency, evidence } = lesson.pattern;
        return (0,tables/* paragraphs */.qN)("---", `**${line(proposedAmendment)}**`, `${(0,text_escape/* defuseReferences */.lM)((0,text_escape/* inlineCode */.ti)(id))} · ${(0,format/* plural */.LS)(frequency, "episode")} · ${whyText(lesson)}`, quotes(evidence, view, text));
    });
    return items.length ? (0,tables/* paragraphs */.qN)(COMMANDS, ...within(ROOM.watched, items)) : "None.";
}
function whyText({ why, hazard }) {
    const reasons = [
        why &&
            `\`${why.reason}\`: ${why.reason === "low-confidence" ? "too few sightings, or too unlike" : line(why.detail)}`,
        hazard && `\`unsafe\`: it ${hazard}. To overrule that, put \`--allow-unsafe\` after the id`,
    ];
    return reasons.filter(Boolean).join(" · ");
}
/** Three: the one that gave the wording, then the newest, with those that differ before those that repeat. */
function quotes(evidence, { repositoryUrl, outlook }, quoted) {
    const newest = evidence.toReversed();
    const first = newest.filter(({ text }) => text === quoted);
    const chosen = [...new Set([...(0,collections/* uniqueBy */.pD)([...first, ...newest], ({ text }) => text), ...newest])].slice(0, 3);
    return chosen
        .map((each) => {
        const source = line([each.role, each.observedAt?.slice(0, 10)].filter(Boolean).join(", "));
        const url = (0,links/* lineUrl */.gV)(each, repositoryUrl, outlook?.head);
        return `- “${line(each.text)}” — ${url ? `[${source}](${url})` : source}`;
    })
        .join("\n");
}
const MEANINGS = {
    "too-early": "too few episodes since the merge",
    harmful: "more work is blocked or partial since",
    working: "better since, beyond chance",
    ignored: "the lesson keeps coming back",
    unclear: "chance can explain what followed",
};
const verdictOf = ({ effect }) => effect && Object.hasOwn(MEANINGS, effect.verdict) ? effect.verdict : "too-early";
/** Newest first. The order of the state changes as records move from its pending list to its history. */
const rulesIn = ({ amendments }) => amendments
    .filter((each) => (0,domain_amendment/* isLiveRule */.nH)(each) && each.proposedText)
    .sort((a, b) => (b.reviewedAt ?? "").localeCompare(a.reviewedAt ?? "") || a.id.localeCompare(b.id));
function rulesTable(view) {
    const rows = rulesIn(view.state).map((rule) => [
        reference(rule, view),
        cell(rule.proposedText),
        cell(rule.targetFile),
        `\`${verdictOf(rule)}\`: ${MEANINGS[verdictOf(rule)]}`,
    ]);
    if (!rows.length)
        return "None.";
    return (0,tables/* paragraphs */.qN)(table(["From", "Rule", "File", "Verdict"], rows, ROOM.rules), `${render_status/* CAVEAT */.d_} To take a rule out, comment \`/rollback-amendment REASON\` on its issue or pull request.`);
}
function ignoredRules(view) {
    const items = rulesIn(view.state)
        .filter((rule) => verdictOf(rule) === "ignored")
        .map((rule) => {
        const key = `ignored-${(0,hash/* shortHash */.B)(rule.id, 8)}`;
        const effect = view.outlook?.effects.find(({ id }) => id === rule.id);
        const evidence = effect ? quotes(effect.recurrences, view) : view.kept.get(key);
        return (0,tables/* paragraphs */.qN)(`**${line(rule.proposedText)}**`, evidence && (0,markers/* markedPart */.q8)(key, evidence));
    });
    return (items.length > 0 &&
        (0,tables/* paragraphs */.qN)("### Ignored rules", "These lessons were learned again after their rule was merged. Add a check: a lint rule, a test or a hook will hold where prose did not.", ...within(ROOM.ignored, items)));
}

;// CONCATENATED MODULE: ./src/render/notices.ts


/** A comment of ours. Its text is Markdown, with outside text escaped already. */
const noticeBody = (topics, text) => `${(0,markers/* noticeMarker */.Jb)(topics)}\n${text}`;
const REMINDER = "Reminder: this amendment still awaits a decision. Comment `/approve-amendment` or `/reject-amendment REASON`; otherwise it will expire.";
function closingNotice({ status, reviewNotes, unreviewed, amendmentType }) {
    const notes = reviewNotes ? ` ${(0,text_escape/* inertMarkdown */.Ic)(reviewNotes)}` : "";
    switch (status) {
        case "approved": {
            const undo = amendmentType === "remove_rule"
                ? ""
                : " To take the rule out again, comment `/rollback-amendment REASON` here.";
            return `Recorded as applied${unreviewed ? ", and flagged as unreviewed because a bot merged it" : ""}.${undo}`;
        }
        case "rejected":
            return "Recorded as rejected. It can return only after its cooldown, and with new evidence.";
        case "expired":
            return `Expired.${notes} This is no rejection: it returns if the lesson is learned again.`;
        case "superseded":
            return `Superseded.${notes}`;
        default:
            return "The rule is no longer in the playbook.";
    }
}
const DASHBOARD_USAGE = "Nothing was changed. Here, comment `/propose-amendment PATTERN_ID [TEXT]` or `/reject-amendment PATTERN_ID [--never] REASON`, with an id from the list above. A proposal is decided on its own issue or pull request.";
const DUPLICATE_DASHBOARD = noticeBody(["duplicate"], "Two runs opened the dashboard at once. The other copy stands.");

;// CONCATENATED MODULE: ./src/hosts/github/announce.ts











/** A flood of commands from strangers must not spend the rate limit. */
const MOST_REPLIES = 10;
const MERGED = "Merged.";
/**
 * Says and does on one thread what is still owed: the merge, the close, each reply, the reminder. The comment comes
 * last, since it is the proof that the rest was done. True if a PR was merged.
 */
async function announce(remote, conversation, amendment, owed, plan) {
    const { thread, said } = conversation;
    const say = async (topics, text) => {
        await (0,threads/* postComment */.Gy)(remote.github, thread.number, noticeBody(topics, text));
        topics.forEach((topic) => said.add(topic));
    };
    const closedTopic = `closed:${amendment.status}`;
    // Once we have closed it, an open thread is one that a person reopened. It is closed again only on a new decision.
    const decidedAnew = owed.some(({ commentId }) => amendment.answers?.[commentId] !== undefined);
    const closes = !(0,domain_amendment/* isPending */.mm)(amendment) && (decidedAnew || ![...said].some((topic) => topic.startsWith("closed:")));
    if (closes)
        await retire(remote, conversation, amendment);
    let merged = false;
    let announced = !closes;
    const replies = owed.map((each) => ({ ...each, carriedOut: amendment.answers?.[each.commentId] !== undefined }));
    for (const { commentId, command, refusal, carriedOut } of replies.filter((each, at) => each.carriedOut || at < MOST_REPLIES)) {
        const ruling = plan.rulings.find(({ decision }) => decision.commentId === commentId);
        let text = (0,text_escape/* inertMarkdown */.Ic)(refusal ?? amendment.answers?.[commentId] ?? ruling?.answer ?? "");
        const approves = carriedOut && command === "approve";
        // The run that merged it did not live to say so.
        const late = approves && thread.mergedAt !== undefined;
        if (late)
            text += ` ${MERGED}`;
        else if (approves && (0,domain_amendment/* isPending */.mm)(amendment) && amendment.approval) {
            const outcome = await land(remote, thread, amendment);
            merged ||= outcome.merged;
            text += ` ${outcome.text}`;
        }
        const tellsEnd = carriedOut && !late;
        await say([`reply:${commentId}`, ...(tellsEnd && !announced ? [closedTopic] : [])], text);
        announced ||= tellsEnd;
    }
    if (!announced)
        await say([closedTopic], closingNotice(amendment));
    const remind = (0,domain_amendment/* isPending */.mm)(amendment) && amendment.remindedAt && !amendment.approval && thread.open && isMain(amendment, thread);
    if (remind && !said.has("reminder"))
        await say(["reminder"], REMINDER);
    return merged;
}
async function retire({ github }, { thread }, amendment) {
    if (thread.open)
        await (0,threads/* closeThread */.nE)(github, thread, amendment.appliedCycle !== undefined);
    if (thread.labels.includes(proposal/* REVIEW_LABEL */.KI))
        await (0,threads/* setLabels */.q0)(github, thread.number, thread.labels.filter((label) => label !== proposal/* REVIEW_LABEL */.KI));
    // The branch of a PR that was not merged stays, so that the PR can be reopened.
    if (thread.mergedAt)
        await deleteBranch(github, (0,paths/* branchOf */.W0)(amendment.id));
}
/** Takes an approved amendment as far towards the default branch as we may. */
async function land(remote, thread, amendment) {
    const branch = (0,paths/* branchOf */.W0)(amendment.id);
    if (!thread.isPull) {
        const number = amendment.prNumber ?? remote.opened.get(amendment.id)?.number;
        const next = number
            ? `Merge #${number}`
            : `[Open a pull request](${(0,links/* compareUrl */.XH)(remote.url, remote.defaultBranch, branch)}) and merge it`;
        return { merged: false, text: `The default branch is protected. ${next} to apply it.` };
    }
    const found = await inspectBranch(remote, amendment);
    // The approval may have been saved by an earlier run, which died before it could merge.
    if (found?.edited && Date.parse(found.date) > Date.parse(amendment.approval?.at ?? "")) {
        const again = "Read it, and comment `/approve-amendment` again.";
        return { merged: false, text: `The PR was changed after this approval, so it was not merged. ${again}` };
    }
    const gone = async () => (await (0,threads/* getThread */.fG)(remote.github, thread.number, true))?.mergedAt ? undefined : "its branch is gone";
    const refusal = await (found ? mergePull(remote.github, thread.number, found.head, proposal/* APPLY_SUBJECT */.Gs) : gone());
    if (refusal === undefined)
        return { merged: true, text: MERGED };
    return {
        merged: false,
        text: `It could not be merged from here (${(0,text_escape/* inertMarkdown */.Ic)(refusal)}). Merge it when you can; it will not expire.`,
    };
}

;// CONCATENATED MODULE: ./src/hosts/github/dashboard/publish.ts









/** Makes the dashboard agree with the saved plan, and answers its commands. True if it was opened. */
async function publishDashboard(remote, news, plan, outlook) {
    const published = (remote.published = { dashboard: news.discussion });
    try {
        await removeDuplicates(remote, news);
        if (!news.isKept)
            return false;
        if (!news.discussion) {
            published.dashboard = outlook && (await publish_open(remote, plan, outlook));
            return published.dashboard !== undefined;
        }
        await refresh(remote, news.discussion, plan, outlook);
        await reply(remote, news.discussion, news.unanswered, plan);
    }
    catch (error) {
        // It was deleted, or issues were turned off, since it was read.
        if ((0,github_errors/* httpStatusOf */.s_)(error) === 410)
            return false;
        // A token that is enough for pull requests must go on working.
        if (!(0,github_errors/* isForbidden */.US)(error))
            throw error;
        const fix = news.discussion?.thread.locked ? "Unlock it" : 'Give the token "issues: write"';
        remote.logger.warn(`The dashboard cannot be written to (${(0,github_errors/* reasonOf */.A3)(error)}). ${fix}, or set "dashboard: false".`);
    }
    return false;
}
function viewOf({ opened, url }, { state }, outlook, body = "") {
    const numberOf = (amendment) => opened.get(amendment.id)?.number ?? numbersOf(amendment).at(-1);
    return { state, numberOf, outlook, kept: (0,bodies/* readParts */.fp)(body), repositoryUrl: url };
}
async function publish_open(remote, plan, outlook) {
    if (isEmpty(plan.state, outlook))
        return undefined;
    const body = dashboardBody(viewOf(remote, plan, outlook));
    const thread = await (0,threads/* createIssue */.Ko)(remote.github, { title: DASHBOARD_TITLE, body, labels: [DASHBOARD_LABEL] });
    return { thread, said: new Set() };
}
async function refresh(remote, { thread }, plan, outlook) {
    const body = dashboardBody(viewOf(remote, plan, outlook, thread.body));
    if ((0,bodies/* readsTheSame */.nu)(body, thread.body))
        return;
    await (0,threads/* editThread */.Dt)(remote.github, thread, { body, ...(!thread.open && { state: "open" }) });
    thread.body = body;
    thread.open = true;
}
async function reply({ github }, { thread, said }, owed, plan) {
    const overflow = owed.filter(({ refusal }) => refusal !== undefined).slice(MOST_REPLIES);
    for (const { commentId, refusal } of owed.filter((each) => !overflow.includes(each))) {
        const text = refusal === undefined ? answerTo(commentId, plan) : (0,text_escape/* inertMarkdown */.Ic)(refusal);
        if (text === undefined)
            continue;
        await (0,threads/* postComment */.Gy)(github, thread.number, noticeBody([`reply:${commentId}`], text));
        said.add(`reply:${commentId}`);
    }
}
/** Undefined until the number of the proposal is saved, so that every run would give the same reply. */
function answerTo(commentId, { state, answers }) {
    const made = (0,domain_amendment/* madeByComment */.Kr)(state, commentId);
    if (!made)
        return (0,text_escape/* inertMarkdown */.Ic)(answers.find(({ request }) => request.commentId === commentId)?.text ?? "");
    const text = (0,text_escape/* inertMarkdown */.Ic)(made.answers?.[commentId] ?? "");
    const [number] = numbersOf(made);
    if (number !== undefined)
        return `${text} See #${number}.`;
    return (0,domain_amendment/* isPending */.mm)(made) ? undefined : text;
}
/** A second copy loses its marker, so that it is never taken for the dashboard. */
async function removeDuplicates({ github }, { duplicates, discussion }) {
    for (const thread of duplicates) {
        await (0,threads/* closeThread */.nE)(github, thread, false);
        await (0,threads/* editThread */.Dt)(github, thread, { body: DUPLICATE_DASHBOARD });
    }
    for (const id of discussion?.repeats?.splice(0) ?? [])
        await (0,threads/* deleteComment */.Tu)(github, id);
}

;// CONCATENATED MODULE: ./src/hosts/github/dashboard/find.ts





const isMarked = ({ isPull, body }) => !isPull && body.startsWith(markers/* DASHBOARD_MARKER */.UM);
/** A state that was copied from another repository names someone else's issue, which we must not write over. */
const isRecorded = (thread, { openedBy }) => thread.author.login === openedBy && (isMarked(thread) || (!thread.isPull && thread.labels.includes(DASHBOARD_LABEL)));
/**
 * The dashboard, and after it any copies from two runs at once. The label mostly brings all in one request. Where it
 * was taken off, the state has the number; and if the run that opened it died first, it is among the newest issues.
 */
async function findDashboards(remote, record) {
    const { github, published } = remote;
    const own = published?.dashboard ? [published.dashboard.thread] : [];
    const listed = published ? own : await (0,threads/* listThreads */.Mi)(github, { labels: DASHBOARD_LABEL }, () => false);
    const named = record &&
        (listed.find(({ number }) => number === record.issueNumber) ??
            (await (0,threads/* getThread */.fG)(github, record.issueNumber, false)));
    const found = record && named && isRecorded(named, record) ? [named] : [];
    const newest = found.length || published ? [] : await (0,threads/* listThreads */.Mi)(github, {}, () => true);
    const others = (0,collections/* uniqueBy */.pD)([...listed, ...newest], ({ number }) => number)
        .filter((thread) => thread.number !== found[0]?.number && isMarked(thread))
        .sort((a, b) => a.number - b.number);
    for (const thread of others)
        if (own.includes(thread) || (await isTrusted(remote, thread.author)))
            found.push(thread);
    return found;
}

;// CONCATENATED MODULE: ./src/hosts/github/dashboard/read.ts







const NOTHING = { isKept: false, duplicates: [], unanswered: [], requests: [] };
/** Finds the dashboard and the commands on it. It does not rely on the event: runs get cancelled. */
async function readDashboard(remote, state, settings) {
    if (!settings.dashboard || !remote.hasIssues)
        return NOTHING;
    const [thread, ...copies] = await findDashboards(remote, state.dashboard);
    if (!thread)
        return { ...NOTHING, isKept: true };
    const known = remote.published?.dashboard;
    const discussion = known?.thread === thread ? known : { thread, said: new Set() };
    const news = { ...NOTHING, discussion, duplicates: copies.filter(({ open }) => open) };
    // A stale bot closes whatever is quiet, which is no one's wish to be rid of it.
    if (!thread.open && !(await (0,threads/* whoClosed */.$U)(remote.github, thread)).isBot)
        return news;
    // A list may not count the comment that started this run yet.
    if (thread.number === remote.trigger?.number)
        thread.commentCount = undefined;
    await loadComments(remote, [discussion]);
    return { ...news, isKept: true, ...(await readCommands(remote, discussion, state, settings)) };
}
async function readCommands(remote, { comments = [], said }, state, settings) {
    const unanswered = [];
    const requests = [];
    for (const comment of comments) {
        const { id: commentId, author, createdAt: at } = comment;
        const command = (0,commands/* parseCommand */.R)(comment.body);
        if (!command || said.has(`reply:${commentId}`))
            continue;
        const carriedOut = (0,domain_amendment/* madeByComment */.Kr)(state, commentId) !== undefined;
        // A later round of the same run only gives the replies that waited for a proposal's number.
        if (remote.published) {
            if (carriedOut)
                unanswered.push({ commentId });
            continue;
        }
        const request = (0,commands/* requestIn */.z)(command, { by: author.login, at, commentId });
        const refusal = carriedOut
            ? undefined
            : ((await whyVoid(remote, settings, comment)) ?? (request ? undefined : DASHBOARD_USAGE));
        unanswered.push({ commentId, refusal });
        // One that was carried out counts too: its run may have died before it took the lesson off the list.
        if (request && !refusal)
            requests.push(request);
    }
    return { unanswered, requests };
}

// EXTERNAL MODULE: ./src/amendments/apply.ts + 1 modules
var apply = __webpack_require__(2564);
// EXTERNAL MODULE: ./src/files/package.ts
var files_package = __webpack_require__(1271);
// EXTERNAL MODULE: ./src/playbooks/visibility.ts
var playbooks_visibility = __webpack_require__(5862);
// EXTERNAL MODULE: ./src/text/encoding.ts
var encoding = __webpack_require__(8922);
;// CONCATENATED MODULE: ./src/hosts/github/deliver.ts















const OWN_TEMPLATE = ".github/playbook-refine/proposal.md";
const ALLOW_PULLS = 'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General';
async function describe(remote, amendment, edit, work, isPull) {
    const own = await remote.tip.files.read(OWN_TEMPLATE);
    const template = own ? (0,encoding/* plainText */.wh)(own) : (0,files_package/* readPackageFile */.h)("templates/proposal.md");
    const visibility = (0,playbooks_visibility/* visibilityOf */.gt)(work.playbooks, edit.file, edit.after ?? "", amendment.id);
    return {
        title: (0,proposal/* proposalTitle */.R3)(amendment),
        body: (0,proposal/* proposalBody */.Te)({ amendment, edit, visibility, isPull, repositoryUrl: remote.url, template }),
    };
}
/** Opens the PR or the issue that a pending amendment lacks. An approved issue on a protected branch lacks a PR. */
async function deliver(remote, amendment, work, settings) {
    const edit = (0,apply/* editFor */.S)(amendment, work);
    const { github } = remote;
    const mustMerge = amendment.approval !== undefined;
    if (mustMerge || (remote.pullsAllowed && (settings.delivery === "pr" || !remote.hasIssues))) {
        const head = (0,paths/* branchOf */.W0)(amendment.id);
        const branch = await ensureBranch(remote, amendment, edit, work.playbooks, !mustMerge);
        const pull = {
            head,
            base: remote.defaultBranch,
            draft: settings.draft && !mustMerge,
            ...(await describe(remote, amendment, edit, work, true)),
        };
        const opened = branch !== "refused" && remote.pullsAllowed ? await openPull(github, pull) : undefined;
        if (opened)
            return opened;
        remote.pullsAllowed = false;
        const fix = branch === "refused" ? 'Exempt the branches "playbook-refine/**" from your branch rules' : ALLOW_PULLS;
        remote.logger.warn(`Pull requests cannot be opened here, so proposals go to issues. ${fix}, or set "delivery: issue".`);
        if (!mustMerge && branch === "ready")
            await deleteBranch(github, head);
    }
    if (amendment.issueNumber !== undefined)
        return undefined;
    if (!remote.hasIssues) {
        throw new errors/* RunError */.e4(`Neither a pull request nor an issue can be opened. ${ALLOW_PULLS}, or turn on Issues in the repository's settings.`);
    }
    return (0,threads/* createIssue */.Ko)(github, { ...(await describe(remote, amendment, edit, work, false)), labels: proposal/* LABELS */.kg });
}
/** Labels cannot be given when a PR is opened. One that has been touched since keeps what people gave it. */
async function ensureLabels({ github }, thread) {
    if (!thread.isPull || !thread.open || thread.labels.length)
        return;
    await (0,threads/* setLabels */.q0)(github, thread.number, proposal/* LABELS */.kg);
    thread.labels = proposal/* LABELS */.kg;
}
/** Brings an open proposal up to date: after its rule was changed, or after a sibling's merge made it conflict. */
async function deliver_refresh(remote, amendment, thread, work) {
    const marker = (0,bodies/* readProposalMarker */.HX)(thread.body);
    const edit = (0,apply/* editFor */.S)(amendment, work);
    const place = (0,diff/* placeHash */._)(edit);
    const reworded = marker !== undefined && marker.text !== (0,markers/* textHash */._t)(amendment);
    if (thread.isPull &&
        marker?.place !== place &&
        (await ensureBranch(remote, amendment, edit, work.playbooks, false)) !== "ready")
        return;
    if (!marker)
        return;
    const untouched = (0,bodies/* ruleInBody */.Mv)(thread.body) === (0,rule_text/* ruleText */.Y)(amendment.proposedText);
    if (reworded)
        await (0,threads/* editThread */.Dt)(remote.github, thread, await describe(remote, amendment, edit, work, thread.isPull));
    else if (thread.isPull && marker.place !== place && untouched) {
        await (0,threads/* editThread */.Dt)(remote.github, thread, { body: (0,bodies/* withProposalMarker */.$H)(thread.body, { ...marker, place }) });
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/duplicates.ts


const DUPLICATE = noticeBody(["duplicate"], "Two runs opened this proposal at once. The other copy stands.");
/** GitHub has no lock and no idempotency key, so two runs at once can both create a thing. The later copy goes. */
async function duplicates_removeDuplicates({ github }, { duplicates, conversations }) {
    for (const thread of duplicates.filter(({ open }) => open)) {
        await (0,threads/* setLabels */.q0)(github, thread.number, []);
        await (0,threads/* closeThread */.nE)(github, thread, false);
        await (0,threads/* postComment */.Gy)(github, thread.number, DUPLICATE);
    }
    for (const id of conversations.flatMap(({ repeats = [] }) => repeats))
        await (0,threads/* deleteComment */.Tu)(github, id);
}

;// CONCATENATED MODULE: ./src/hosts/github/publish.ts







/** Whether a thread may be owed something once `next` is saved. */
function isOwed(conversation, { state, unanswered }, next) {
    const { amendmentId, said, comments } = conversation;
    const amendment = (0,domain_amendment/* findAmendment */.jx)(next, amendmentId);
    if (!amendment)
        return false;
    if (unanswered.some((each) => each.conversation === conversation))
        return true;
    if (!comments)
        return JSON.stringify(amendment) !== JSON.stringify((0,domain_amendment/* findAmendment */.jx)(state, amendmentId));
    return (0,domain_amendment/* isPending */.mm)(amendment)
        ? amendment.remindedAt !== undefined && !said.has("reminder")
        : ![...said].some((topic) => topic.startsWith("closed:"));
}
/** The cursor never passes a thread that is still owed something, so a run that dies after saving loses nothing. */
function cursorFor(news, next) {
    const owed = news.conversations.filter((conversation) => isOwed(conversation, news, next));
    return ([news.startedAt, ...owed.map(({ thread }) => thread.updatedAt)].map((time) => before(time, SLACK_MS)).sort()[0] ??
        news.startedAt);
}
/** `leave` names amendments that another live run is about to deliver. True if something is left to record. */
async function publish(remote, news, plan, context, leave) {
    let toRecord = false;
    await duplicates_removeDuplicates(remote, news);
    for (const amendment of plan.state.amendments.filter((each) => (0,domain_amendment/* isPending */.mm)(each) && !leave.has(each.id))) {
        if (!canBeApplied(remote, amendment, plan))
            continue;
        const thread = news.conversations.find((each) => isMain(amendment, each.thread))?.thread;
        const lacking = !numbersOf(amendment).length || (amendment.approval !== undefined && amendment.prNumber === undefined);
        const opened = lacking ? await deliver(remote, amendment, plan, context.settings) : undefined;
        if (opened)
            remote.opened.set(amendment.id, opened);
        toRecord ||= opened !== undefined;
        const justRecorded = news.decisions.some(({ type, amendmentId }) => type === "delivered" && amendmentId === amendment.id);
        const fresh = opened ??
            (justRecorded || Date.parse(thread?.createdAt ?? "") >= Date.parse(news.state.caughtUpTo ?? "")
                ? thread
                : undefined);
        if (fresh)
            await ensureLabels(remote, fresh);
        if (thread?.open)
            await deliver_refresh(remote, amendment, thread, plan);
        // An approval from the command line has no comment to answer, so its merge is tried here.
        const approvedHere = plan.rulings.some(({ decision: { type, commentId, amendmentId } }) => type === "approve" && commentId === undefined && amendmentId === amendment.id);
        if (approvedHere && thread?.isPull && (await land(remote, thread, amendment)).merged)
            toRecord = true;
    }
    const owed = news.conversations.filter((conversation) => isOwed(conversation, news, plan.state));
    await loadComments(remote, owed);
    for (const conversation of owed) {
        const amendment = (0,domain_amendment/* findAmendment */.jx)(plan.state, conversation.amendmentId);
        const replies = news.unanswered.filter((each) => each.conversation === conversation);
        if (amendment && (await announce(remote, conversation, amendment, replies, plan)))
            toRecord = true;
    }
    return toRecord;
}
/** One amendment with a bad target must not hold up the others. */
function canBeApplied({ logger }, amendment, plan) {
    try {
        (0,apply/* editFor */.S)(amendment, plan);
        return true;
    }
    catch (error) {
        if (!(error instanceof errors/* RunError */.e4))
            throw error;
        logger.warn(error.message);
        return false;
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/index.ts










/**
 * Works on the tip of the default branch. The state is saved first and GitHub is then made to agree with it, so
 * whatever a run leaves undone, the next one finds and finishes.
 */
async function githubHost(options, checkout, logger) {
    const remote = await openRemote(await (0,client/* connect */.N)(options, logger), options, checkout, logger);
    let loads = 0;
    return {
        local: false,
        repositoryUrl: remote.url,
        async load() {
            if (loads++)
                remote.tip = await defaultTip(remote.github, remote.defaultBranch, checkout);
            const stateTip = await readTip(remote.github, paths/* STATE_BRANCH */.bm, checkout);
            remote.isProtected ||= stateTip !== undefined;
            return {
                tree: remote.tip.files,
                stateTree: (stateTip ?? remote.tip).files,
                canEdit: !remote.isProtected,
                catchUp: ({ state }, context) => openRound(remote, stateTip, state, context),
            };
        },
    };
}
async function openRound(remote, stateTip, state, context) {
    const ids = state.amendments.map(({ id }) => id);
    const ours = (remote.ours ??= new Set(ids));
    // These appeared while this run was going, and so another run is about to deliver them.
    const theirs = new Set(ids.filter((id) => !ours.has(id)));
    const startedAt = new Date().toISOString();
    const news = { ...(await catchUp(remote, await survey(remote, state), state, context)), state, startedAt };
    const dashboard = await readDashboard(remote, state, context.settings);
    const thread = dashboard.discussion?.thread;
    return {
        decisions: news.decisions,
        requests: dashboard.requests,
        dashboard: thread && { issueNumber: thread.number, openedBy: thread.author.login },
        keepsDashboard: dashboard.isKept,
        cursorFor: (next) => cursorFor(news, next),
        save: (changes, message) => saveState(remote, stateTip, changes, message),
        async publish(plan, outlook) {
            for (const { id } of plan.state.amendments)
                if (!theirs.has(id))
                    ours.add(id);
            const toRecord = await publish(remote, news, plan, context, theirs);
            return (await publishDashboard(remote, dashboard, plan, outlook)) || toRecord;
        },
    };
}
async function saveState(remote, stateTip, changes, message) {
    const { github, isProtected } = remote;
    const [branch, base] = isProtected ? [paths/* STATE_BRANCH */.bm, stateTip] : [remote.defaultBranch, remote.tip];
    const commit = await createCommit(github, base, changes, () => message);
    const result = await pushCommit(github, branch, commit.sha, base ? "advance" : "create");
    if (result === "pushed" && !isProtected)
        remote.tip = { ...remote.tip, commit: commit.sha, treeSha: commit.treeSha };
    if (result !== "protected")
        return result === "pushed" ? "saved" : "stale";
    if (isProtected)
        throw new errors/* RunError */.e4(`The state cannot be saved: branch rules cover ${paths/* STATE_BRANCH */.bm} too. Exempt "playbook-refine/**" from them.`);
    remote.logger.warn(`${branch} is protected, so the state moves to the branch ${paths/* STATE_BRANCH */.bm}, and rules land through pull requests.`);
    remote.isProtected = true;
    return "stale";
}
async function openRemote(github, { trigger }, checkout, logger) {
    const { data } = await github.api.rest.repos.get(github.repo);
    return {
        github,
        logger,
        trigger,
        url: data.html_url,
        defaultBranch: data.default_branch,
        hasIssues: data.has_issues,
        pullsAllowed: !("has_pull_requests" in data) || data.has_pull_requests !== false,
        tip: await defaultTip(github, data.default_branch, checkout),
        hasWriteAccess: (0,people/* writeAccess */.q)(github),
        isProtected: false,
        opened: new Map(),
    };
}
async function defaultTip(github, branch, checkout) {
    const tip = await readTip(github, branch, checkout);
    if (tip)
        return tip;
    throw new errors/* RunError */.e4(`The branch ${branch} cannot be read. Push a first commit, and give the token "contents: write".`);
}


/***/ })

};
