export const id = 568;
export const ids = [568];
export const modules = {

/***/ 4928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand)
/* harmony export */ });
const COMMAND = /^ {0,3}\/(approve|reject|modify|rollback)-amendment(?![\w-])[:.!,]?/i;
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


/***/ }),

/***/ 1568:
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
        const lostRace = (0,github_errors/* statusOf */.c2)(error) === 409 || /fast.forward|already exists|cannot be updated|does not exist/i.test((0,errors/* messageOf */.bD)(error));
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
        if (![404, 409, 422].includes((0,github_errors/* statusOf */.c2)(error) ?? 0))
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
        const existing = (0,github_errors/* statusOf */.c2)(error) === 422 ? (await pullsFrom(github, pull.head)).find(({ open }) => open) : undefined;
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
            const status = (0,github_errors/* statusOf */.c2)(error) ?? 0;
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

// EXTERNAL MODULE: ./src/render/diff.ts + 4 modules
var diff = __webpack_require__(4248);
// EXTERNAL MODULE: ./src/render/markers.ts
var markers = __webpack_require__(6327);
// EXTERNAL MODULE: ./src/text/rule-text.ts
var rule_text = __webpack_require__(2941);
// EXTERNAL MODULE: ./src/render/proposal.ts
var proposal = __webpack_require__(2524);
// EXTERNAL MODULE: ./src/commands/changes.ts + 2 modules
var changes = __webpack_require__(1513);
;// CONCATENATED MODULE: ./src/commands/hosts/github/proposal-branch.ts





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
    if (existing?.place === (0,diff/* placeHash */._y)(edit))
        return "ready";
    const message = (tree) => `${proposal/* APPLY_SUBJECT */.Gs}\n\nAmendment: ${amendment.id}\nPlace: ${(0,diff/* placeHash */._y)(edit)}\nTree: ${tree}\n`;
    const { sha } = await createCommit(remote.github, remote.tip, [(0,changes/* playbookChange */.Sd)(playbooks, edit.file, edit.after)], message);
    const result = await pushCommit(remote.github, (0,paths/* branchOf */.W0)(amendment.id), sha, existing ? "force" : "create");
    if (result === "stale" && expectNew)
        return ensureBranch(remote, amendment, edit, playbooks, false);
    return result === "protected" ? "refused" : "ready";
}

;// CONCATENATED MODULE: ./src/commands/hosts/github/approved-text.ts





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
    const shown = (0,diff/* ruleInBody */.Mv)(thread.body);
    if (shown === undefined || shown === (0,rule_text/* ruleText */.Y)(amendment.proposedText))
        return {};
    const edit = await (0,threads/* lastEdit */.LB)(remote.github, thread.number);
    const marked = (0,markers/* readProposalMarker */.HX)(thread.body)?.text;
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
        : (0,diff/* ruleInBody */.Mv)(snapshot) !== shown;
    if (late)
        return { refusal: `The proposed text was edited after this approval. ${AGAIN}` };
    const exact = (0,rule_text/* ruleText */.Y)(shown).replaceAll("`", "") === shown.replaceAll("`", "").replace(/\s+/g, " ");
    return exact
        ? { text: shown }
        : { refusal: "The edited rule holds hidden text, markup or a secret. Take that out, and approve again." };
}

;// CONCATENATED MODULE: ./src/commands/hosts/github/conversations.ts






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
    const id = open && !isPull && !commentCount ? (0,markers/* readProposalMarker */.HX)(body)?.id : undefined;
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
    const isOurs = async (thread, { id, proposedAt }) => (0,markers/* readProposalMarker */.HX)(thread.body)?.id === id &&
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
/** Whether a marker by this author can be ours. Anyone can type one, but only writers and installed apps count. */
async function isTrusted(remote, author, state) {
    return (author.isBot ||
        state?.amendments.some(({ openedBy }) => openedBy === author.login) === true ||
        remote.hasWriteAccess(author));
}
async function loadComments(remote, conversations) {
    const wanting = conversations.filter(({ comments }) => !comments);
    const found = await (0,threads/* listComments */.fg)(remote.github, wanting.map(({ thread }) => thread));
    for (const conversation of wanting) {
        conversation.comments = [];
        conversation.repeats = [];
        const spoken = new Set();
        for (const comment of found.get(conversation.thread.number) ?? []) {
            const topics = (0,markers/* readNoticeTopics */.lS)(comment.body);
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

;// CONCATENATED MODULE: ./src/commands/hosts/github/catch-up.ts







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
async function whyNotReviewer({ remote, context }, actor) {
    const { reviewers } = context.settings;
    if (!(await remote.hasWriteAccess(actor)))
        return "Only people with write access to this repository can decide on an amendment, so nothing was changed.";
    const listed = !reviewers.length || reviewers.some((login) => login.replace(/^@/, "").toLowerCase() === actor.login.toLowerCase());
    return listed
        ? undefined
        : 'Only the people named under "reviewers" in the settings can decide on an amendment, so nothing was changed.';
}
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
    const refusal = await whyNotReviewer(reading, comment.author);
    if (refusal)
        return refusal;
    if (comment.edited)
        return "This comment was edited, so it may not be what its author wrote. Post the command in a new comment.";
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
    if (await whyNotReviewer(reading, closer))
        return { ...common, type: "expire", notes: `Closed by ${closer.login}, who is no reviewer.` };
    return { ...common, type: "reject", by: closer.login, notes: "Closed without approval." };
}
async function reviewDecision(reading) {
    for (const actor of await approvers(reading.remote.github, reading.conversation.thread.number)) {
        if (!(await whyNotReviewer(reading, actor)))
            return [{ type: "reviewed", amendmentId: reading.amendment.id, by: actor.login, at: actor.at }];
    }
    return [];
}

// EXTERNAL MODULE: ./src/amendments/apply.ts + 3 modules
var apply = __webpack_require__(813);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(4869);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(7388);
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

;// CONCATENATED MODULE: ./src/commands/hosts/github/announce.ts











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

// EXTERNAL MODULE: ./src/git/package-files.ts
var package_files = __webpack_require__(614);
// EXTERNAL MODULE: ./src/playbooks/visibility.ts
var playbooks_visibility = __webpack_require__(5862);
// EXTERNAL MODULE: ./src/text/encoding.ts
var encoding = __webpack_require__(8922);
;// CONCATENATED MODULE: ./src/commands/hosts/github/deliver.ts














const OWN_TEMPLATE = ".github/playbook-refine/proposal.md";
const ALLOW_PULLS = 'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General';
async function describe(remote, amendment, edit, work, isPull) {
    const own = await remote.tip.files.read(OWN_TEMPLATE);
    const template = own ? (0,encoding/* plainText */.wh)(own) : (0,package_files/* readPackageFile */.h)("templates/proposal.md");
    const visibility = (0,playbooks_visibility/* visibilityOf */.g)(work.playbooks, edit.file, edit.after ?? "", amendment.id);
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
async function refresh(remote, amendment, thread, work) {
    const marker = (0,markers/* readProposalMarker */.HX)(thread.body);
    const edit = (0,apply/* editFor */.S)(amendment, work);
    const place = (0,diff/* placeHash */._y)(edit);
    const reworded = marker !== undefined && marker.text !== (0,markers/* textHash */._t)(amendment);
    if (thread.isPull &&
        marker?.place !== place &&
        (await ensureBranch(remote, amendment, edit, work.playbooks, false)) !== "ready")
        return;
    if (!marker)
        return;
    const untouched = (0,diff/* ruleInBody */.Mv)(thread.body) === (0,rule_text/* ruleText */.Y)(amendment.proposedText);
    if (reworded)
        await (0,threads/* editThread */.Dt)(remote.github, thread, await describe(remote, amendment, edit, work, thread.isPull));
    else if (thread.isPull && marker.place !== place && untouched) {
        await (0,threads/* editThread */.Dt)(remote.github, thread, { body: (0,markers/* withProposalMarker */.$H)(thread.body, { ...marker, place }) });
    }
}

;// CONCATENATED MODULE: ./src/commands/hosts/github/duplicates.ts


const DUPLICATE = noticeBody(["duplicate"], "Two runs opened this proposal at once. The other copy stands.");
/** GitHub has no lock and no idempotency key, so two runs at once can both create a thing. The later copy goes. */
async function removeDuplicates({ github }, { duplicates, conversations }) {
    for (const thread of duplicates.filter(({ open }) => open)) {
        await (0,threads/* setLabels */.q0)(github, thread.number, []);
        await (0,threads/* closeThread */.nE)(github, thread, false);
        await (0,threads/* postComment */.Gy)(github, thread.number, DUPLICATE);
    }
    for (const id of conversations.flatMap(({ repeats = [] }) => repeats))
        await (0,threads/* deleteComment */.Tu)(github, id);
}

;// CONCATENATED MODULE: ./src/commands/hosts/github/publish.ts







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
    await removeDuplicates(remote, news);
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
            await refresh(remote, amendment, thread, plan);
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

;// CONCATENATED MODULE: ./src/commands/hosts/github/index.ts








/**
 * Works on the tip of the default branch. The state is saved first and GitHub is then made to agree with it, so
 * whatever a run leaves undone, the next one finds and finishes.
 */
async function githubHost(options, checkout, logger) {
    const remote = await openRemote(await (0,client/* connect */.N)(options, logger), options, checkout, logger);
    const { github } = remote;
    let loaded = false;
    let stateTip;
    let isProtected = false;
    let news;
    /** Amendments that appeared while this run was going, and so belong to another. */
    const theirs = new Set();
    const ours = new Set();
    return {
        local: false,
        repositoryUrl: remote.url,
        async load() {
            if (loaded)
                remote.tip = await defaultTip(github, remote.defaultBranch, checkout);
            loaded = true;
            stateTip = await readTip(github, paths/* STATE_BRANCH */.bm, checkout);
            isProtected ||= stateTip !== undefined;
            return { tree: remote.tip.files, stateTree: (stateTip ?? remote.tip).files, canEdit: !isProtected };
        },
        async catchUp({ state }, context) {
            for (const { id } of state.amendments)
                (news && !ours.has(id) ? theirs : ours).add(id);
            const startedAt = new Date().toISOString();
            news = { ...(await catchUp(remote, await survey(remote, state), state, context)), state, startedAt };
            return news.decisions;
        },
        cursorFor: (next) => news && cursorFor(news, next),
        async save(changes, message) {
            const [branch, base] = isProtected ? [paths/* STATE_BRANCH */.bm, stateTip] : [remote.defaultBranch, remote.tip];
            const commit = await createCommit(github, base, changes, () => message);
            const result = await pushCommit(github, branch, commit.sha, base ? "advance" : "create");
            if (result === "pushed" && !isProtected)
                remote.tip = { ...remote.tip, commit: commit.sha, treeSha: commit.treeSha };
            if (result !== "protected")
                return result === "pushed" ? "saved" : "stale";
            if (isProtected)
                throw new errors/* RunError */.e4(`The state cannot be saved: branch rules cover ${paths/* STATE_BRANCH */.bm} too. Exempt "playbook-refine/**" from them.`);
            logger.warn(`${branch} is protected, so the state moves to the branch ${paths/* STATE_BRANCH */.bm}, and rules land through pull requests.`);
            isProtected = true;
            return "stale";
        },
        async publish(plan, context) {
            for (const { id } of plan.state.amendments)
                if (!theirs.has(id))
                    ours.add(id);
            return news !== undefined && publish(remote, news, plan, context, theirs);
        },
    };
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
