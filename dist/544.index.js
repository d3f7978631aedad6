export const id = 544;
export const ids = [544];
export const modules = {

/***/ 14928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gr: () => (/* binding */ parseCommands),
/* harmony export */   RM: () => (/* binding */ parseCommand),
/* harmony export */   zT: () => (/* binding */ requestIn)
/* harmony export */ });
const COMMAND = /^ {0,3}\/(approve|reject|modify|rollback|propose)-amendment(?![\w-])[:.!,]?/i;
/** Phones turn two hyphens into a dash. */
const NEVER = /(?:^|\s)(?:--|[—–])never(?=\s|$)/i;
/** The commands that open a line of a comment. One that is quoted, fenced or hidden is only being talked about. */
function parseCommands(body) {
    const parts = [];
    let fence;
    for (const line of body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r?\n/)) {
        const mark = /^ {0,3}(`{3,}|~{3,})/.exec(line)?.[1];
        if (mark && (!fence || mark.startsWith(fence)))
            fence = fence ? undefined : mark;
        if (!fence && COMMAND.test(line))
            parts.push([line]);
        else
            parts.at(-1)?.push(line);
    }
    return parts.map(commandOf);
}
/** On a proposal, only the first counts. */
const parseCommand = (body) => parseCommands(body)[0];
function commandOf([line = "", ...below]) {
    const name = COMMAND.exec(line)?.[1]?.toLowerCase();
    const first = line.replace(COMMAND, "");
    // The argument runs to the end of its paragraph, so that a mail's signature stays out.
    const [rest = ""] = [first, ...below]
        .join("\n")
        .trim()
        .split(/\n[ \t]*\n/, 1);
    const never = name === "reject" && NEVER.test(first);
    return { name, argument: (never ? rest.replace(NEVER, " ") : rest).replace(/\s+/g, " ").trim(), never };
}
/** An id is often copied with its backticks. */
const PATTERN_ID = /^`?((?:pat|stale)-[\w-]{1,40})`?[:.,]?(?: |$)/i;
const ALLOW_UNSAFE = /(?:^|\s)(?:--|[—–])allow-unsafe(?=\s|$)/i;
/** What a command on the dashboard asks for. Undefined unless it proposes or rejects a pattern or a finding. */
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

/***/ 91371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ withProposalMarker),
/* harmony export */   HX: () => (/* binding */ readProposalMarker),
/* harmony export */   Kf: () => (/* binding */ editInBody),
/* harmony export */   Mv: () => (/* binding */ ruleInBody),
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   fp: () => (/* binding */ readParts),
/* harmony export */   lS: () => (/* binding */ readNoticeTopics),
/* harmony export */   nu: () => (/* binding */ readsTheSame)
/* harmony export */ });
/* harmony import */ var _domain_proposal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15068);
/* harmony import */ var _playbooks_tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46967);
/* harmony import */ var _render_markers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6327);
/* harmony import */ var _rules_rule_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30281);




/** A marker counts only at the very start of a body, where no quoted text can be. */
const PROPOSAL = /^<!-- playbook-refine:proposal id=(\S+) text=(\w*) place=(\w*) -->/;
const NOTICE = /^<!-- playbook-refine:notice ([\w ,:-]+) -->/;
function readProposalMarker(body) {
    const [, id, text = "", place = ""] = PROPOSAL.exec(body) ?? [];
    return id === undefined ? undefined : { id, text, place };
}
const withProposalMarker = (body, marker) => body.replace(PROPOSAL, () => (0,_render_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .proposalMarker */ .VC)(marker));
const readNoticeTopics = (body) => NOTICE.exec(body)?.[1]?.split(",") ?? [];
/** The lines that the diff in a proposal's body adds, or takes away. */
function diffLines(body, sign) {
    const lines = body.split(/\r?\n/);
    const start = lines.findIndex((line) => /^`{3,}diff$/.test(line));
    const end = lines.indexOf(lines[start]?.replace("diff", "") ?? "", start + 1);
    if (start < 0 || end < 0)
        return [];
    return lines.slice(start + 1, end).flatMap((line) => (line.startsWith(sign) ? [line.replace(/^. ?/, "")] : []));
}
/** The rule in the diff of a proposal's body, as a reviewer left it. */
function ruleInBody(body) {
    const added = diffLines(body, "+").map((line) => line.trim());
    const underline = (line = "") => /^(={3,}|-{3,})$/.test(line);
    const rule = added.filter((line, at) => line && !/^#{1,6} /.test(line) && !underline(line) && !underline(added[at + 1]));
    return rule.length ? rule.join(" ").replace(_playbooks_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .BULLET */ .zl, "").replace(_playbooks_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG */ .Dk, "").trim() : undefined;
}
/** The rule in a body, if it is neither the stored one nor the one that we wrote there. */
function editInBody(body, amendment) {
    const { proposedText, targetFile } = amendment;
    const shown = (0,_domain_proposal_js__WEBPACK_IMPORTED_MODULE_0__/* .wordsRule */ .O6)(amendment) ? ruleInBody(body) : undefined;
    if (shown === undefined || (0,_rules_rule_text_js__WEBPACK_IMPORTED_MODULE_3__/* .ruleText */ .Y)(shown) === (0,_rules_rule_text_js__WEBPACK_IMPORTED_MODULE_3__/* .ruleText */ .Y)(proposedText))
        return undefined;
    return (0,_render_markers_js__WEBPACK_IMPORTED_MODULE_2__/* .textHash */ ._t)({ targetFile, proposedText: shown }) === readProposalMarker(body)?.text ? undefined : shown;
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

/***/ 18544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  githubHost: () => (/* binding */ githubHost)
});

// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/domain/paths.ts
var domain_paths = __webpack_require__(65700);
// EXTERNAL MODULE: ./src/github/branches.ts
var github_branches = __webpack_require__(84307);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(89298);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/amendments/commands.ts
var amendments_commands = __webpack_require__(14928);
// EXTERNAL MODULE: ./src/amendments/decide.ts
var decide = __webpack_require__(73682);
// EXTERNAL MODULE: ./src/amendments/record.ts
var record = __webpack_require__(85787);
// EXTERNAL MODULE: ./src/amendments/repairs.ts
var repairs = __webpack_require__(35338);
// EXTERNAL MODULE: ./src/amendments/restore.ts
var restore = __webpack_require__(91098);
// EXTERNAL MODULE: ./src/amendments/upkeep.ts
var upkeep = __webpack_require__(96162);
// EXTERNAL MODULE: ./src/domain/amendment.ts
var domain_amendment = __webpack_require__(90967);
// EXTERNAL MODULE: ./src/github/errors.ts
var github_errors = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/github/threads.ts + 1 modules
var threads = __webpack_require__(12994);
// EXTERNAL MODULE: ./src/playbooks/library.ts + 2 modules
var library = __webpack_require__(83188);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: ./src/render/markers.ts
var markers = __webpack_require__(6327);
;// CONCATENATED MODULE: ./src/render/notices.ts



/** A comment of ours. Its text is Markdown, with outside text escaped already. */
const noticeBody = (topics, text) => `${(0,markers/* noticeMarker */.Jb)(topics)}\n${text}`;
const REMINDER = "Reminder: this amendment still awaits a decision. Comment `/approve-amendment` or `/reject-amendment REASON`; otherwise it will expire.";
function closingNotice(amendment) {
    const { status, reviewNotes, unreviewed, revertsId, mergedNothing, lines } = amendment;
    const notes = reviewNotes ? ` ${(0,text_escape/* inertMarkdown */.Ic)(reviewNotes)}` : "";
    switch (status) {
        case "approved": {
            const how = ` To ${lines ? "undo it" : "take the rule out again"}, comment \`/rollback-amendment REASON\` here.`;
            const undo = revertsId === undefined ? how : "";
            return `Recorded as applied${unreviewed ? ", and flagged as unreviewed because a bot merged it" : ""}.${undo}`;
        }
        case "rejected":
            if ((0,repairs/* isRepair */.c3)(amendment))
                return `Recorded as rejected.${mergedNothing ? notes : ""} It will not be proposed again.`;
            return `Recorded as rejected.${mergedNothing ? notes : ""} It can return only after its cooldown, and with new evidence.`;
        case "expired":
            if ((0,repairs/* isRepair */.c3)(amendment))
                return `Expired.${notes} The next retro lists its references on the dashboard.`;
            return `Expired.${notes} This is no rejection: it returns if the lesson is learned again.`;
        case "superseded":
            return `Superseded.${notes}`;
        default:
            return lines ? "The change is undone." : "The rule is no longer in the playbook.";
    }
}
const PROPOSE_ELSEWHERE = "This command works on the dashboard. To change this proposal's words, comment `/modify-amendment NEW TEXT`.";
const DASHBOARD_USAGE = "Nothing was changed. Here, comment `/propose-amendment PATTERN_ID [TEXT]` or `/reject-amendment PATTERN_ID [--never] REASON`, with an id from the list above. A proposal is decided on its own issue or pull request.";
const DUPLICATE_DASHBOARD = noticeBody(["duplicate"], "Two runs opened the dashboard at once. The other copy stands.");

// EXTERNAL MODULE: ./src/amendments/apply.ts
var apply = __webpack_require__(30860);
// EXTERNAL MODULE: ./src/domain/proposal.ts
var proposal = __webpack_require__(15068);
// EXTERNAL MODULE: ./src/playbooks/lines.ts + 1 modules
var lines = __webpack_require__(79973);
// EXTERNAL MODULE: ./src/rules/rule-text.ts
var rule_text = __webpack_require__(30281);
// EXTERNAL MODULE: ./src/hosts/github/bodies.ts
var bodies = __webpack_require__(91371);
// EXTERNAL MODULE: ./src/playbooks/tags.ts
var tags = __webpack_require__(46967);
// EXTERNAL MODULE: ./src/render/diff.ts + 2 modules
var diff = __webpack_require__(96176);
// EXTERNAL MODULE: ./src/render/proposal.ts
var render_proposal = __webpack_require__(42524);
// EXTERNAL MODULE: ./src/text/encoding.ts + 14 modules
var encoding = __webpack_require__(27024);
;// CONCATENATED MODULE: ./src/hosts/github/refusals.ts




/** `what` continues "Could not". */
const couldNot = (what, { error }) => `Could not ${what}: ${(0,errors/* messageOf */.bD)((0,github_errors/* explained */.to)(error))}`;
/** Does one thing that the rest of the run can do without. If GitHub refuses it, this warns and gives false. */
async function attempt({ logger }, what, work) {
    const result = await (0,github_errors/* orRefusal */.kr)(work);
    if (result instanceof github_errors/* Refusal */.P_)
        logger.warn(couldNot(what, result));
    return !(result instanceof github_errors/* Refusal */.P_);
}
/** What a person can do when one of our own branches is refused. */
async function fixForBranches({ github }) {
    // Git keeps branches like files, so there can be no `a/b` beside an `a`.
    const folder = domain_paths/* BRANCH_PREFIX */.sM.slice(0, -1);
    return (await (0,github_branches/* headOf */.Uo)(github, folder)) === undefined
        ? `Exempt "${domain_paths/* BRANCH_PREFIX */.sM}**" from your branch rules, and give the token "contents: write"`
        : `Rename or delete the branch "${folder}", which blocks every branch named "${domain_paths/* BRANCH_PREFIX */.sM}…"`;
}

;// CONCATENATED MODULE: ./src/hosts/github/proposal-branch.ts









/** Our commit names its own tree. A commit on top has another message, and an amended one another tree. */
async function inspectBranch({ github }, { id }) {
    const head = await (0,github_branches/* headOf */.Uo)(github, (0,domain_paths/* branchOf */.W0)(id));
    if (head === undefined)
        return undefined;
    const { message, treeSha, date, parent } = await (0,github_branches/* readCommit */.kN)(github, head);
    return {
        head,
        date,
        edited: !message.includes(`Tree: ${treeSha}`),
        place: /^Place: (\w+)$/m.exec(message)?.[1],
        rewords: message.includes(`Amendment: ${id}`) ? parent : undefined,
    };
}
function messageFor({ amendment, edit }, tree) {
    const trailers = [`Amendment: ${amendment.id}`, `Place: ${(0,diff/* placeHash */._)(edit)}`, ...(tree ? [`Tree: ${tree}`] : [])];
    return `${render_proposal/* APPLY_SUBJECT */.Gs}\n\n${trailers.join("\n")}\n`;
}
/** The playbook as a commit has it. */
async function playbookAt({ github, checkout }, commit, file) {
    const tip = await (0,github_branches/* readFiles */.Ul)(github, commit, checkout);
    return { tip, ...(0,encoding/* decode */.D4)(await tip.files.read(file)) };
}
const MOST_RACES = 3;
/**
 * Makes the amendment's branch hold its edit alone, on top of the default branch. A branch that a person edited is
 * left as it is, unless the rule was `reworded` since. `isNew` saves the look for a branch that should not exist yet.
 * `rebase` builds it anew even if it has the right edit.
 */
async function ensureBranch(remote, proposal, { isNew = false, reworded = false, rebase = false }) {
    for (let race = 0; race < MOST_RACES; race++) {
        const existing = isNew && !race ? undefined : await inspectBranch(remote, proposal.amendment);
        if (existing?.edited && !reworded)
            return "kept";
        if (existing && !existing.edited && !rebase && existing.place === (0,diff/* placeHash */._)(proposal.edit))
            return "ready";
        const outcome = await (existing?.edited ? reword(remote, proposal, existing) : rebuild(remote, proposal, existing));
        if (outcome === "stale")
            continue;
        return outcome instanceof github_errors/* Refusal */.P_ ? { why: await explain(remote, proposal, outcome) } : outcome;
    }
    return { why: `${(0,domain_paths/* branchOf */.W0)(proposal.amendment.id)} kept changing under this run` };
}
const explain = async (remote, { amendment }, { reason }) => `GitHub refused to write the branch ${(0,domain_paths/* branchOf */.W0)(amendment.id)} (${reason}). ${await fixForBranches(remote)}`;
async function rebuild(remote, proposal, existing) {
    const { amendment, edit, playbooks } = proposal;
    const changes = [(0,library/* playbookChange */.Sd)(playbooks, edit.file, edit.after)];
    const { sha } = await (0,github_branches/* createCommit */.kt)(remote.github, remote.memory.tip, changes, (tree) => messageFor(proposal, tree));
    const push = { branch: (0,domain_paths/* branchOf */.W0)(amendment.id), from: existing?.head, to: sha, force: true };
    const result = await (0,github_branches/* pushCommit */.Sq)(remote.github, push);
    if (!(result instanceof github_errors/* Refusal */.P_))
        return result === "pushed" ? "ready" : result;
    if (!existing)
        return result;
    // A rule against force-pushes still lets a commit go on top.
    const onTop = await reword(remote, proposal, existing);
    if (onTop === "kept")
        remote.logger.warn(`The PR of ${amendment.id} may conflict: ${await explain(remote, proposal, result)}.`);
    return onTop;
}
/** Gives the rule its present words in a further commit, and leaves the rest of the branch alone. */
async function reword(remote, proposal, { head, edited }) {
    const { amendment, edit } = proposal;
    const branch = (0,domain_paths/* branchOf */.W0)(amendment.id);
    const { tip, ...file } = await playbookAt(remote, head, edit.file);
    if ((0,apply/* isCarriedOutIn */.q8)(file.text, amendment, edit.before))
        return "kept";
    const after = (0,apply/* withPresentWords */.vD)(file.text, amendment);
    if (after === undefined)
        return { why: `${edit.file} on the branch ${branch} has no line with this rule's tag. Edit that file by hand` };
    // Without the tree's name, the branch goes on counting as a person's, and is never rebuilt over their work.
    const message = (tree) => messageFor(proposal, edited ? undefined : tree);
    const content = (0,encoding/* encode */.lF)({ ...file, text: after }, edit.file);
    const { sha } = await (0,github_branches/* createCommit */.kt)(remote.github, tip, [{ path: edit.file, content }], message);
    const result = await (0,github_branches/* pushCommit */.Sq)(remote.github, { branch, from: head, to: sha });
    return result === "pushed" ? "ready" : result;
}

;// CONCATENATED MODULE: ./src/hosts/github/branch-rule.ts





/** The words that a commit has for the rule that an amendment adds. */
async function ruleAt(remote, commit, amendment) {
    const { targetFile, id } = amendment;
    return (0,tags/* findRule */.Il)((await playbookAt(remote, commit, targetFile)).text, id)?.text;
}
/** Who pushed the words that the rule has at `head`, if GitHub tells. A commit's author is whatever its maker typed. */
async function whoWroteRule(remote, head, amendment) {
    const words = await ruleAt(remote, head, amendment);
    let commit = head;
    for (const { from, to, by } of await (0,github_branches/* pushesTo */.eI)(remote.github, (0,domain_paths/* branchOf */.W0)(amendment.id))) {
        if (to !== commit)
            return undefined;
        if (from === undefined || (await ruleAt(remote, from, amendment)) !== words)
            return by;
        commit = from;
    }
    return undefined;
}
/** Whether all that parts two commits is that the second gives the rule its present words. */
async function isRewordingOf(remote, { from, to }, amendment) {
    const file = amendment.targetFile;
    if ((await (0,github_branches/* pathsChanged */.NG)(remote.github, from, to)).some((path) => path !== file))
        return false;
    const [before, after] = [await playbookAt(remote, from, file), await playbookAt(remote, to, file)];
    return (0,apply/* withPresentWords */.vD)(before.text, amendment) === after.text;
}

;// CONCATENATED MODULE: ./src/github/pulls.ts




/** The PRs from one of this repository's branches, open or not. */
async function pullsFrom({ api, repo }, branch) {
    const { data } = await api.rest.pulls.list({ ...repo, head: `${repo.owner}:${branch}`, state: "all" });
    return data.filter(({ head }) => head.ref === branch).map(threads/* threadOf */.uu);
}
/** Opens a PR, or finds the one that another run just opened. Some plans have no drafts, and get a plain one. */
async function openPull(github, pull) {
    const result = await (0,github_errors/* orRefusal */.kr)(github.api.rest.pulls.create({ ...github.repo, ...pull }));
    if (!(result instanceof github_errors/* Refusal */.P_))
        return (0,threads/* threadOf */.uu)(result.data);
    if (result.status !== 422)
        return result;
    await github.settle();
    const existing = (await pullsFrom(github, pull.head)).find(({ open }) => open);
    return existing ?? (pull.draft ? openPull(github, { ...pull, draft: false }) : result);
}
const MARK_READY = `mutation($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } }
}`;
/** Only GraphQL can end a draft. Gives GitHub's reason if it will not. */
async function markReady({ api }, { nodeId }) {
    const result = await (0,github_errors/* orRefusal */.kr)(api.graphql(MARK_READY, { id: nodeId }));
    return result instanceof github_errors/* Refusal */.P_ ? result.reason : undefined;
}
/** Gives GitHub's reasons if it will not merge. */
async function mergePull(github, { number, sha, title, methods }) {
    const { api, repo } = github;
    const pull = { ...repo, pull_number: number };
    const reasons = new Set();
    // For a moment after the base has moved, as by our own commit of the state, GitHub refuses every merge.
    const eachTwice = methods.flatMap((method) => [method, method]);
    for (const merge_method of eachTwice) {
        if (reasons.size)
            await github.settle();
        // Without a message of ours, GitHub may copy the body, and so the evidence, into the commit.
        const result = await (0,github_errors/* orRefusal */.kr)(api.rest.pulls.merge({ ...pull, sha, merge_method, commit_title: title, commit_message: "" }));
        if (!(result instanceof github_errors/* Refusal */.P_))
            return undefined;
        reasons.add(result.reason);
        const { data } = await api.rest.pulls.get(pull);
        // The refusal may answer the repeat of a merge whose own reply was lost, or another run may have been first.
        if (data.merged)
            return undefined;
        const mayPass = data.state === "open" && !data.draft && !["blocked", "dirty"].includes(data.mergeable_state);
        if (!mayPass || (result.status !== 405 && result.status !== 409))
            break;
    }
    return [...reasons].join("; ") || "the repository allows no way to merge";
}
/** The base branch just before and just after a PR was merged. */
async function mergedRange(github, number) {
    const { data } = await github.api.rest.pulls.get({ ...github.repo, pull_number: number });
    const to = data.merge_commit_sha ?? data.head.sha;
    const last = await (0,github_branches/* readCommit */.kN)(github, to);
    // A rebase copies each of the PR's commits; a squash or a merge makes one, with a message of its own.
    const isRebased = data.commits > 1 && last.message === (await (0,github_branches/* readCommit */.kN)(github, data.head.sha)).message;
    let from = last.parent ?? to;
    for (let copies = 1; isRebased && copies < data.commits; copies++)
        from = (await (0,github_branches/* readCommit */.kN)(github, from)).parent ?? from;
    return { from, to };
}
/** Those whose latest review approves. */
async function approvers({ api, repo }, number) {
    const reviews = await api.paginate(api.rest.pulls.listReviews, { ...repo, pull_number: number, per_page: 100 });
    const latest = new Map(reviews.filter(({ state }) => state !== "COMMENTED").map((review) => [review.user?.login, review]));
    return [...latest.values()]
        .filter(({ state }) => state === "APPROVED")
        .map(({ user, submitted_at }) => ({ ...(0,people/* actorOf */.dn)(user), at: submitted_at }));
}

;// CONCATENATED MODULE: ./src/hosts/github/land.ts







const APPROVE_AGAIN = "Read it, and comment `/approve-amendment` again.";
const WILL_RETRY = "Every later run tries again, and it will not expire.";
const MERGED = { outcome: "merged" };
const unmerged = (why) => ({ outcome: "unmerged", why });
/**
 * Merges an approved PR, if its branch holds what was approved. Otherwise says why not. Only a fresh approval ends a
 * draft: one that a person made of it afterwards is a wish to wait.
 */
async function land(remote, { amendment, edit }, thread, isFresh) {
    const { github, mergeMethods: methods } = remote;
    const { number } = thread;
    const branch = await inspectBranch(remote, amendment);
    if (!branch)
        return (await (0,threads/* getThread */.fG)(github, number, true))?.mergedAt
            ? MERGED
            : unmerged("It was not merged: its branch is gone.");
    if (branch.edited && !(await isApprovedCommit(remote, branch.head, amendment)))
        return unmerged(`The PR was changed after this approval, so it was not merged. ${APPROVE_AGAIN}`);
    if ((0,bodies/* editInBody */.Kf)(thread.body, amendment) !== undefined)
        return unmerged(`The proposed text was edited after this approval, so it was not merged. ${APPROVE_AGAIN}`);
    if (!(0,apply/* isCarriedOutIn */.q8)((await playbookAt(remote, branch.head, edit.file)).text, amendment, edit.before))
        return unmerged(`It was not merged: its branch does not hold the approved text. ${WILL_RETRY}`);
    const stillDraft = `Mark it ready for review. ${WILL_RETRY}`;
    if (thread.draft && !isFresh)
        return unmerged(`It was not merged: it is a draft. ${stillDraft}`);
    const notReady = thread.draft ? await markReady(github, thread) : undefined;
    if (notReady !== undefined)
        return unmerged(`It was not merged: it is a draft, and stays one (${notReady}). ${stillDraft}`);
    const refusal = await mergePull(github, { number, sha: branch.head, title: render_proposal/* APPLY_SUBJECT */.Gs, methods });
    return refusal === undefined
        ? MERGED
        : unmerged(`It could not be merged from here (${refusal}). You can merge it yourself. ${WILL_RETRY}`);
}
/** The commit that was approved, or that one with the approved words put in. */
async function isApprovedCommit(remote, head, amendment) {
    const approved = amendment.approval?.head;
    if (approved === undefined)
        return false;
    return head === approved || isRewordingOf(remote, { from: approved, to: head }, amendment);
}

;// CONCATENATED MODULE: ./src/hosts/github/approved-text.ts












const unsure = (why) => ({ outcome: "unsure", why });
const isAfter = (time, other = "") => Date.parse(time) > Date.parse(other);
const SET_WORDS = "Set its words with `/modify-amendment NEW TEXT`, and approve again.";
const NOT_SHOWN = unsure(`The stored rule was not the one shown here. ${APPROVE_AGAIN}`);
const REWORDED_TWICE = unsure(`The rule was both edited and changed by a command. ${APPROVE_AGAIN}`);
/** What the reviewer saw when they approved, or why we cannot be sure. */
async function approvedText(approving) {
    const { remote, amendment, thread, modified } = approving;
    if (modified && (await mayBeEditedSince(approving, modified)))
        return REWORDED_TWICE;
    const own = amendment.lines && (0,lines/* linesIn */.hl)(amendment.lines).map((line) => line.trim());
    if (own && (0,bodies/* diffLines */.Pp)(thread.body, "+").some((line) => !own.includes(line.trim())))
        return unsure("The diff here is not the stored change. Put it back as it was, or reject this and edit the file by hand.");
    const branch = thread.isPull && thread.open ? await inspectBranch(remote, amendment) : undefined;
    if (branch?.edited)
        return seenOnBranch(approving, branch);
    return modified ? { outcome: "seen" } : seenInBody(approving);
}
async function mayBeEditedSince({ remote, amendment, thread }, { at }) {
    if ((0,bodies/* editInBody */.Kf)(thread.body, amendment) === undefined)
        return false;
    const edit = await (0,threads/* lastEdit */.LB)(remote.github, thread.number);
    return !edit || isAfter(edit.at, at);
}
function isBehind({ amendment, thread }) {
    const marked = (0,bodies/* readProposalMarker */.HX)(thread.body)?.text;
    return marked !== undefined && marked !== (0,markers/* textHash */._t)(amendment);
}
async function seenOnBranch(approving, branch) {
    const { remote, amendment, thread, modified } = approving;
    const head = await headAtApproval(approving, branch);
    if (head === undefined)
        return unsure(`The PR was changed after this approval. ${APPROVE_AGAIN}`);
    if (!modified && isBehind(approving))
        return NOT_SHOWN;
    if (!(0,proposal/* wordsRule */.O6)(amendment)) {
        const { text } = await playbookAt(remote, branch.head, amendment.targetFile);
        if ((0,apply/* isCarriedOutIn */.q8)(text, amendment, approving.base))
            return { outcome: "seen", head };
        if (amendment.lines)
            return unsure("The PR's branch no longer holds the change as proposed. Merge it yourself.");
        return unsure("The PR's branch no longer removes the rule. Take it out there, and approve again.");
    }
    const rule = await ruleAt(remote, branch.head, amendment);
    if (rule === undefined)
        return unsure("The PR's branch no longer holds the rule. Put its line back, with its tag, and approve again.");
    const isStored = rule === (0,rule_text/* ruleText */.Y)(amendment.proposedText);
    if (modified)
        return !isStored && isAfter(branch.date, modified.at) ? REWORDED_TWICE : { outcome: "seen", head };
    if (((0,bodies/* editInBody */.Kf)(thread.body, amendment) ?? rule) !== rule)
        return unsure(`The rule in the description is not the one on the PR's branch. ${SET_WORDS}`);
    if (isStored)
        return { outcome: "seen", head };
    const writer = await whoWroteRule(remote, branch.head, amendment);
    if (!writer || !(await remote.hasWriteAccess(writer)))
        return unsure(`The rule on the PR's branch was changed, and not by a person known to have write access. ${SET_WORDS}`);
    return exactly(rule, head);
}
/** Undefined if the branch has changed since, unless by our own commit for an earlier `/modify-amendment`. */
async function headAtApproval({ remote, amendment, comment }, { head, date, rewords }) {
    if (!isAfter(date, comment.createdAt))
        return head;
    if (rewords === undefined || isAfter((await (0,github_branches/* readCommit */.kN)(remote.github, rewords)).date, comment.createdAt))
        return undefined;
    return (await isRewordingOf(remote, { from: rewords, to: head }, amendment)) ? rewords : undefined;
}
async function seenInBody(approving) {
    const { remote, amendment, thread, comment } = approving;
    const shown = (0,proposal/* wordsRule */.O6)(amendment) ? (0,bodies/* ruleInBody */.Mv)(thread.body) : undefined;
    const looksStored = shown === undefined || shown === (0,rule_text/* ruleText */.Y)(amendment.proposedText);
    if (isBehind(approving) && ((0,domain_amendment/* isPending */.mm)(amendment) || !looksStored)) {
        // A command of a writer changed the rule and the body has yet to follow; otherwise the state was tampered with.
        const byCommand = amendment.originalText !== undefined && Object.keys(amendment.answers ?? {}).length > 0;
        return byCommand && (0,bodies/* editInBody */.Kf)(thread.body, amendment) === undefined ? { outcome: "seen" } : NOT_SHOWN;
    }
    if (looksStored)
        return { outcome: "seen" };
    const edit = await (0,threads/* lastEdit */.LB)(remote.github, thread.number);
    if (edit && !(await remote.hasWriteAccess(edit.by)))
        return unsure("The proposed text was last edited by someone without write access. Edit it yourself, or use `/modify-amendment NEW TEXT`, and approve again.");
    // Without GraphQL, the event shows the body as it was at the comment, and otherwise any later activity may be an edit.
    const snapshot = remote.trigger?.commentId === comment.id ? remote.trigger.body : undefined;
    const late = snapshot === undefined
        ? isAfter(edit?.at ?? new Date(Date.parse(thread.updatedAt) - 50).toISOString(), comment.createdAt)
        : (0,bodies/* ruleInBody */.Mv)(snapshot) !== shown;
    return late ? unsure(`The proposed text was edited after this approval. ${APPROVE_AGAIN}`) : exactly(shown);
}
/** An edited rule counts only if we would write it as it stands. */
function exactly(text, head) {
    return (0,rule_text/* ruleText */.Y)(text).replaceAll("`", "") === text.replaceAll("`", "").replace(/\s+/g, " ")
        ? { outcome: "seen", text, head }
        : unsure("The edited rule holds hidden text, markup or a secret. Take that out, and approve again.");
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
/** The first reviewer whose review approves a PR. */
async function approvingReview(remote, settings, { number }) {
    for (const actor of await approvers(remote.github, number))
        if ((await whyNotReviewer(remote, settings, actor)) === undefined)
            return { by: actor.login, at: actor.at };
    return undefined;
}

// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
;// CONCATENATED MODULE: ./src/hosts/github/conversations.ts










/** Allows for clocks that differ, and for lists that lag. */
const SLACK_MS = 5 * 60_000;
const before = (time, ms) => new Date((Date.parse(time) || ms) - ms).toISOString().replace(/\.\d+Z$/, "Z");
const numbersOf = ({ issueNumber, prNumber }) => [issueNumber, prNumber].filter((number) => number !== undefined);
/** The thread on which an amendment is decided: its PR, if an approved issue became one. */
const isMain = (amendment, thread) => numbersOf(amendment).at(-1) === thread.number;
const wasClosedByUs = ({ said }) => [...said].some((topic) => topic.startsWith("closed:"));
/** Whether a thread has our notice of its end. One that says "applied" of an edit that is lost does not count. */
const knowsItsEnd = (discussion, amendment) => wasClosedByUs(discussion) && !((0,restore/* hasLostItsEdit */.vT)(amendment) && discussion.end?.status === "approved");
/** Finds the threads that may have news. The cost follows our own threads, not the repository's issues. */
async function survey(remote, state) {
    const delivered = state.amendments.filter((amendment) => numbersOf(amendment).length);
    const listed = await listOurs(remote, delivered, state.caughtUpTo);
    const result = { conversations: [], unrecorded: [], deleted: [], strays: [], unheard: new Map() };
    for (const amendment of delivered) {
        for (const number of numbersOf(amendment)) {
            const awaited = (0,domain_amendment/* isPending */.mm)(amendment) && number === numbersOf(amendment).at(-1);
            // What was settled after the cursor may have been left half announced.
            const needed = awaited ||
                number === remote.trigger?.number ||
                (!listed.size && isSince(amendment.reviewedAt, state.caughtUpTo));
            const thread = listed.get(number) ??
                (needed ? await (0,github_errors/* orRefusal */.kr)((0,threads/* getThread */.fG)(remote.github, number, number === amendment.prNumber)) : undefined);
            if (thread instanceof github_errors/* Refusal */.P_)
                result.unheard.set(amendment.id, couldNot(`read #${number}`, thread));
            else if (thread)
                result.conversations.push({ amendmentId: amendment.id, thread, said: new Set() });
            else if (awaited)
                result.deleted.push(amendment);
        }
    }
    result.unrecorded = await findUnrecorded(remote, state, result);
    const known = [...result.conversations, ...result.unrecorded].map(({ thread }) => thread.number);
    result.strays = [...listed.values()].filter((thread) => !known.includes(thread.number) && isStray(thread, delivered));
    const all = [...result.conversations, ...result.unrecorded];
    await prefetchComments(remote, all.filter(({ thread }) => mayHaveNews(thread, remote, state)));
    return result;
}
/** One with a comment was closed by us before and reopened, or is in use. */
function isStray({ open, isPull, commentCount, body, createdAt }, delivered) {
    const id = open && !isPull && !commentCount ? (0,bodies/* readProposalMarker */.HX)(body)?.id : undefined;
    return delivered.some((each) => each.id === id && createdAt >= before(each.proposedAt, SLACK_MS));
}
const mayHaveNews = ({ number, updatedAt }, { trigger }, { caughtUpTo }) => number === trigger?.number || isSince(updatedAt, caughtUpTo);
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
async function findUnrecorded(remote, state, { deleted, unheard }) {
    const found = [];
    const add = (amendmentId, thread) => found.push({ amendmentId, thread, said: new Set() });
    for (const { id } of state.amendments.filter((each) => remote.memory.opened.has(each.id))) {
        const thread = remote.memory.opened.get(id);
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
        const pulls = await (0,github_errors/* orRefusal */.kr)(pullsFrom(remote.github, (0,domain_paths/* branchOf */.W0)(amendment.id)));
        if (pulls instanceof github_errors/* Refusal */.P_)
            unheard.set(amendment.id, couldNot(`look for the PR of ${amendment.id}`, pulls));
        for (const thread of pulls instanceof github_errors/* Refusal */.P_ ? [] : [...pulls, ...issues]) {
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
/** Saves requests by loading several threads at once. If one is refused, each is left to be loaded on its own. */
async function prefetchComments(remote, discussions) {
    if (discussions.length > 1)
        await (0,github_errors/* orRefusal */.kr)(loadComments(remote, discussions));
}
async function loadComments(remote, discussions) {
    const wanting = discussions.filter(({ comments }) => !comments);
    const found = await (0,threads/* listComments */.fg)(remote.github, wanting.map(({ thread }) => thread));
    for (const discussion of wanting)
        Object.assign(discussion, await sortOut(remote, discussion.thread, found.get(discussion.thread.number) ?? []));
}
/** Tells our own comments from the others. */
async function sortOut(remote, thread, all) {
    const [comments, repeats] = [[], []];
    const [said, spoken] = [new Set(), new Set()];
    let end;
    for (const comment of all) {
        const topics = (0,bodies/* readNoticeTopics */.lS)(comment.body);
        const byOpener = comment.author.login === thread.author.login;
        if (!topics.length || !(byOpener || (await isTrusted(remote, comment.author)))) {
            comments.push(comment);
            continue;
        }
        topics.forEach((topic) => said.add(topic));
        const status = domain_amendment/* STATUSES */.f.find((each) => topics.includes(`closed:${each}`));
        if (byOpener && status && status !== "pending")
            end = { status, at: comment.createdAt };
        const words = `${comment.author.login}\n${comment.body}`;
        if (spoken.has(words))
            repeats.push(comment.id);
        spoken.add(words);
    }
    return { comments, repeats, said, end };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/state/schema.ts + 1 modules
var schema = __webpack_require__(44900);
;// CONCATENATED MODULE: ./src/hosts/github/lost/record.ts


/** What a proposal's body does not show, or not exactly. */
const record_record = schema/* proposalFields */.Yq.extend({
    proposedText: schemas/* string */.YjP(),
    supportingEvidence: schemas/* object */.Ikc({ pattern: schema/* patternOrigin */.ze.optional() }).optional(),
});
/** It stands on the line after the marker, where no quoted text can be. */
const RECORD = /^.*\r?\n<!-- playbook-refine:record ([\w-]+) -->/;
/** What the longest body leaves of GitHub's limit. */
const LONGEST_RECORD = 5000;
const LONGEST_BODY = 65_000;
const NEWEST_IDS = 30;
/** Encoded, since GitHub reads mentions and closing keywords in a body, and a rule may hold `-->`. */
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
/** A proposal's body, with the record of its amendment hidden in it. */
function withRecord(body, amendment) {
    const whole = record_record.safeParse(amendment).data;
    if (!whole)
        return body;
    const newest = {
        evidenceIds: whole.evidenceIds?.slice(-NEWEST_IDS),
        passageIds: whole.passageIds?.slice(-NEWEST_IDS),
    };
    // A rule can be read back from the diff, and a change of lines cannot.
    const room = amendment.lines ? LONGEST_BODY - body.length : LONGEST_RECORD;
    const fitting = [whole, { ...whole, ...newest }].map(encoded).find(({ length }) => length <= room);
    return fitting ? body.replace("\n", `\n<!-- playbook-refine:record ${fitting} -->\n`) : body;
}
function readRecord(body) {
    try {
        return record_record.parse(JSON.parse(Buffer.from(RECORD.exec(body)?.[1] ?? "", "base64url").toString()));
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/hosts/github/lost/commands.ts





/** The reviewers' commands that have our reply, whether they were carried out or not. */
async function answeredCommands(remote, settings, { comments = [], said }) {
    const commands = [];
    for (const comment of comments.filter(({ id }) => said.has(`reply:${id}`))) {
        const command = (0,amendments_commands/* parseCommand */.RM)(comment.body);
        if (!command || (await whyVoid(remote, settings, comment)))
            continue;
        const review = { by: comment.author.login, at: comment.createdAt, notes: command.argument };
        commands.push({ ...command, commentId: comment.id, review });
    }
    return commands;
}
/** What a command did that an older state, as after a force-push, does not know: new words, or a rejection for good. */
async function forgottenDecision(remote, settings, discussion, amendment) {
    const { thread, comments, said, end } = discussion;
    const lastKnown = Math.max(0, ...Object.keys(amendment.answers ?? {}).map(Number));
    const unknown = () => answeredCommands(remote, settings, { said, comments: comments?.filter(({ id }) => id > lastKnown) });
    if ((0,domain_amendment/* isPending */.mm)(amendment)) {
        const record = readRecord(thread.body);
        if (!record || record.proposedText === amendment.proposedText)
            return undefined;
        // Most often it is the body that is behind. It is ahead only if a command that the state lacks gave it its words.
        const isFirstRewording = record.originalText !== undefined && amendment.originalText === undefined;
        const cause = (await unknown()).findLast(({ name, argument }) => name === "modify" ? (0,rule_text/* ruleText */.Y)(argument) === record.proposedText : name === "approve" && isFirstRewording);
        return (cause && { type: "reworded", text: record.proposedText, amendmentId: amendment.id, commentId: cause.commentId });
    }
    const mayBecomeFinal = !amendment.never && ["rejected", "expired"].includes(amendment.status);
    if (!mayBecomeFinal || end?.status !== "rejected")
        return undefined;
    // One that was carried out lies between the stored decision and our last notice of the end.
    const final = (await unknown()).find(({ name, never, review: { at = "" } }) => {
        const time = Date.parse(at);
        return name === "reject" && never && time > Date.parse(amendment.reviewedAt ?? "") && time <= Date.parse(end.at);
    });
    return (final && { ...final.review, type: "reject", never: true, amendmentId: amendment.id, commentId: final.commentId });
}

;// CONCATENATED MODULE: ./src/hosts/github/lost/ending.ts



/** How a proposal ended: our last notice there gives the status, and the commands that we answered give who and why. */
async function endingOf(remote, settings, discussion) {
    const { thread, said, end } = discussion;
    if (!end)
        return undefined;
    const { at } = end;
    // An approval expires only when its edit is lost, and the playbook tells whether that is still so.
    const status = end.status === "expired" && said.has("closed:approved") ? "approved" : end.status;
    // It was reopened and merged since.
    if (thread.mergedAt && status !== "approved" && status !== "rolled_back")
        return undefined;
    if (status === "expired" || status === "superseded")
        return { status, at };
    const commands = await answeredCommands(remote, settings, discussion);
    const last = (name) => commands.findLast((each) => each.name === name)?.review;
    const closing = async () => {
        const closer = thread.open ? undefined : await (0,threads/* whoClosed */.$U)(remote.github, thread);
        const closed = { by: closer?.login, at: thread.closedAt ?? at };
        if (!thread.mergedAt || !closer?.isBot)
            return closed;
        return (await approvingReview(remote, settings, thread)) ?? { ...closed, unreviewed: true };
    };
    if (status === "rejected")
        return { ...(last("reject") ?? (await closing())), status, never: commands.some(({ never }) => never) };
    // A bot may have merged after an approval that we refused.
    const approval = (said.has("unreviewed") ? undefined : last("approve")) ?? (await closing());
    return { ...approval, at: thread.mergedAt ?? approval.at, status, rollback: last("rollback") ?? { at } };
}

// EXTERNAL MODULE: ./src/amendments/merged.ts
var merged = __webpack_require__(44726);
// EXTERNAL MODULE: ./src/playbooks/names.ts
var names = __webpack_require__(15584);
;// CONCATENATED MODULE: ./src/hosts/github/merge.ts








/** Each may cost two requests. */
const MOST_FILES = 20;
/** What an amendment's PR merged. Where GitHub no longer has its commits, today's playbooks must tell. */
async function readMerge(remote, number, amendment, work) {
    const { state, playbooks } = work;
    try {
        const { from, to } = await mergedRange(remote.github, number);
        const changed = (await (0,github_branches/* pathsChanged */.NG)(remote.github, from, to)).filter((path) => (0,domain_paths/* isPlaybookPath */.$h)(path) && !playbooks.isLog(path) && !names/* NOT_IN_FORCE */.Mh.test(path));
        const paths = (0,collections/* unique */.Am)([amendment.targetFile, ...changed])
            .filter((path) => !playbooks.generated.get(path)?.source || path === amendment.targetFile)
            .slice(0, MOST_FILES);
        return (0,merged/* whatWasMerged */.Y)(amendment, state, await textsAt(remote, from, paths), await textsAt(remote, to, paths));
    }
    catch (error) {
        if (![404, 422].includes((0,github_errors/* httpStatusOf */.s_)(error) ?? 0))
            throw error;
        return (0,merged/* whatWasMerged */.Y)(amendment, state, new Map(), new Map([...playbooks.files, ...playbooks.data].map(([path, { text }]) => [path, text])));
    }
}
async function textsAt({ github, checkout }, commit, paths) {
    const { files } = await (0,github_branches/* readFiles */.Ul)(github, commit, checkout);
    const texts = new Map();
    for (const path of paths)
        texts.set(path, (0,encoding/* decode */.D4)((await files.read(path)) ?? Buffer.alloc(0)).text);
    return texts;
}

;// CONCATENATED MODULE: ./src/hosts/github/catch-up.ts


















/** Turns what happened on GitHub into decisions, in order. It does not rely on the event: runs get cancelled. */
async function catchUp(remote, found, work, context) {
    const news = {
        decisions: [],
        conversations: [...found.conversations],
        unanswered: [],
        duplicates: [...found.strays],
        unheard: new Map(found.unheard),
    };
    const current = new Map(work.state.amendments.map((amendment) => [amendment.id, amendment]));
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
        if (!amendment)
            continue;
        // A thread is taken whole or not at all, since each command there may depend on the one before.
        const heard = { decisions: [], unanswered: [] };
        const result = await (0,github_errors/* orRefusal */.kr)(readConversation({ remote, context, work, heard, amendment, conversation }));
        if (result instanceof github_errors/* Refusal */.P_) {
            news.unheard.set(amendment.id, couldNot(`catch up with #${conversation.thread.number}`, result));
            continue;
        }
        news.decisions.push(...heard.decisions);
        news.unanswered.push(...heard.unanswered);
    }
    return news;
}
const isReviewer = async ({ remote, context }, actor) => (await whyNotReviewer(remote, context.settings, actor)) === undefined;
async function readConversation(reading) {
    const { remote, context, work, heard, amendment, conversation } = reading;
    const { thread } = conversation;
    if (mayHaveNews(thread, remote, work.state))
        await loadComments(remote, [conversation]);
    const main = isMain(amendment, thread);
    // What is past comes first: a command from before it can no longer be carried out.
    const forgotten = main ? await forgottenDecision(remote, context.settings, conversation, amendment) : undefined;
    if (forgotten)
        heard.decisions.push(forgotten);
    if (forgotten?.type === "reworded")
        reading.amendment = (0,record/* reworded */.Fg)(amendment, forgotten.text);
    const past = main ? await pastDecision(reading) : undefined;
    if (past)
        heard.decisions.push(past);
    for (const comment of conversation.comments ?? []) {
        const command = (0,amendments_commands/* parseCommand */.RM)(comment.body);
        if (!command || conversation.said.has(`reply:${comment.id}`))
            continue;
        if ((amendment.answers?.[comment.id] ?? amendment.declined?.[comment.id]) === undefined)
            heard.decisions.push(await decisionOf(reading, comment, command));
        heard.unanswered.push({ conversation, commentId: comment.id, command: command.name });
    }
    if (!main || past || !(0,domain_amendment/* isPending */.mm)(amendment) || thread.mergedAt)
        return;
    // "Approve and close" is one gesture on an issue, and must not end as a rejection.
    const approved = amendment.approval !== undefined || heard.decisions.some(({ type }) => type === "approve");
    if (!thread.open && (thread.isPull || !approved))
        heard.decisions.push(await closeDecision(reading));
    else if (thread.isPull && (0,upkeep/* isOverdue */.Jv)(amendment, context))
        heard.decisions.push(...(await reviewDecision(reading)));
}
/** An end that we announced and the state has lost since, or a merge that it has yet to record. */
async function pastDecision(reading) {
    const { remote, context, amendment, conversation } = reading;
    const isUndecided = (0,domain_amendment/* isPending */.mm)(amendment) && amendment.reviewedAt === undefined;
    const ending = isUndecided ? await endingOf(remote, context.settings, conversation) : undefined;
    if (ending) {
        // Its thread has a repair as it was proposed, and no tag tells what a reviewer made of it.
        const { mergedAt, number } = conversation.thread;
        const merged = mergedAt && (0,repairs/* isRepair */.c3)(amendment) ? await readMerge(remote, number, amendment, reading.work) : undefined;
        return { ...ending, type: "recalled", amendmentId: amendment.id, merged };
    }
    const isRecorded = amendment.appliedCycle !== undefined || amendment.mergedNothing === true || (0,restore/* hasLostItsEdit */.vT)(amendment);
    return conversation.thread.mergedAt && !isRecorded ? mergeDecision(reading) : undefined;
}
/** The decision that a command stands for. */
async function decisionOf(reading, comment, { name, argument, never }) {
    const { remote, amendment, conversation } = reading;
    const { thread } = conversation;
    const asked = { amendmentId: amendment.id, by: comment.author.login, at: comment.createdAt, commentId: comment.id };
    const why = await whyVoid(remote, reading.context.settings, comment);
    if (why)
        return { ...asked, type: "void", why };
    const common = { ...asked, locked: thread.locked };
    if (name === "propose")
        return { ...common, type: "void", why: PROPOSE_ELSEWHERE };
    if (name === "modify")
        return { ...common, type: name, text: argument };
    if (name !== "approve")
        return { ...common, type: name, notes: argument || "No reason given.", never };
    const base = (0,library/* textOf */.b6)(reading.work.playbooks, amendment.targetFile);
    const seen = await approvedText({ remote, amendment, base, thread, comment, modified: lastModification(reading) });
    if (seen.outcome === "unsure")
        return { ...common, type: "void", why: seen.why };
    const reopened = thread.open && wasClosedByUs(conversation);
    return { ...common, type: name, text: seen.text, head: seen.head, notes: argument, reopened };
}
/** The last `/modify-amendment` heard so far that the plan will carry out. */
function lastModification({ work, heard, context }) {
    let [current, last] = [work];
    for (const decision of heard.decisions) {
        const step = (0,decide/* decide */.LD)(current, decision, context);
        current = step.work;
        if (decision.type === "modify" && step.ruling.carriedOut)
            last = decision;
    }
    return last;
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
        merged: await readMerge(remote, conversation.thread.number, amendment, reading.work),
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
async function reviewDecision({ remote, context, amendment, conversation }) {
    const review = await approvingReview(remote, context.settings, conversation.thread);
    return review ? [{ ...review, type: "reviewed", amendmentId: amendment.id }] : [];
}

// EXTERNAL MODULE: ./src/amendments/checks.ts
var checks = __webpack_require__(19147);
// EXTERNAL MODULE: ./src/effects/broken.ts
var broken = __webpack_require__(41845);
// EXTERNAL MODULE: ./src/effects/check-history.ts
var check_history = __webpack_require__(86131);
// EXTERNAL MODULE: ./src/sources/lookup.ts
var lookup = __webpack_require__(17262);
// EXTERNAL MODULE: ./src/text/clean.ts + 1 modules
var clean = __webpack_require__(79583);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(14869);
// EXTERNAL MODULE: ./src/render/status.ts
var render_status = __webpack_require__(46020);
// EXTERNAL MODULE: ./src/render/tables.ts
var tables = __webpack_require__(20051);
// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(71518);
;// CONCATENATED MODULE: ./src/render/dashboard.ts















const DASHBOARD_TITLE = "Playbook dashboard";
const DASHBOARD_LABEL = "playbook-dashboard";
/** In characters, for each section. GitHub takes 65,536 in all. */
const ROOM = {
    pending: 6_000,
    stale: 7_000,
    broken: 3_000,
    watched: 16_000,
    similar: 7_000,
    unheeded: 7_000,
    ignored: 6_000,
    rules: 9_000,
};
const isEmpty = ({ amendments }, { watched, unheeded, findings = [], broken = [] }) => !broken.length &&
    !findings.length &&
    !watched.length &&
    !unheeded.length &&
    !amendments.some((each) => (0,domain_amendment/* isPending */.mm)(each) || (0,check_history/* hasVerdict */.aA)(each));
/** It holds no clock, score or running total: any of them would have the issue edited at every run. */
function dashboardBody(view) {
    const watched = view.outlook ? watchedList(view.outlook.watched, view) : view.kept.get("watched");
    const unheeded = view.outlook ? unheededList(view.outlook.unheeded, view) : view.kept.get("unheeded");
    const stale = view.outlook?.findings ? staleList(view.outlook.findings, view) : view.kept.get("stale");
    const broken = view.outlook?.broken ? brokenList(view.outlook.broken, view) : view.kept.get("broken");
    return (0,tables/* paragraphs */.qN)(markers/* DASHBOARD_MARKER */.UM, "What keeps coming up in the agents' work, and what became of it. This issue is kept up to date; close it to stop that, and reopen it to resume.", "## Awaiting review", pendingTable(view), stale && (0,tables/* paragraphs */.qN)("## No longer true", (0,markers/* markedPart */.q8)("stale", stale)), "## Watched lessons", watched === undefined ? "The next retro lists them." : (0,markers/* markedPart */.q8)("watched", watched), unheeded && (0,tables/* paragraphs */.qN)("## Written down, and not followed", (0,markers/* markedPart */.q8)("unheeded", unheeded)), broken && (0,tables/* paragraphs */.qN)("## Most broken rules", (0,markers/* markedPart */.q8)("broken", broken)), "## Rules in force", rulesTable(view), ignoredRules(view));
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
const SIMILAR = `### May be written already

Each of these is close to another rule, and may say the same, the opposite or something else. Compare the two lines.`;
function watchedList(lessons, view) {
    const plain = lessons
        .filter(({ similar }) => !similar)
        .map((lesson) => (0,tables/* paragraphs */.qN)(headOf(lesson), quotes(lesson.pattern.evidence, view, lesson.pattern.text)));
    const pairs = lessons.flatMap((lesson) => pairOf(lesson, view) ?? []);
    if (!lessons.length)
        return "None.";
    return (0,tables/* paragraphs */.qN)(COMMANDS, ...within(ROOM.watched, plain), pairs.length > 0 && (0,tables/* paragraphs */.qN)(SIMILAR, ...within(ROOM.similar, pairs)));
}
const code = (text) => (0,text_escape/* defuseReferences */.lM)((0,text_escape/* inlineCode */.ti)(text));
function headOf(lesson) {
    const { id, proposedAmendment, frequency, evidence } = lesson.pattern;
    const seen = (0,format/* plural */.LS)(frequency, (0,lookup/* sourceOfLesson */.B_)({ evidence }).terms.episode);
    return (0,tables/* paragraphs */.qN)("---", `**${line(proposedAmendment)}**`, `${code(id)} · ${seen} · ${whyText(lesson)}`);
}
function pairOf(lesson, view) {
    const { pattern, similar } = lesson;
    if (!similar)
        return undefined;
    const scope = (0,checks/* scopeOfLine */.KC)(similar);
    const place = `${code((0,checks/* placeOfLine */.xX)(similar))}${scope ? `, which ${line(scope)}` : ""}`;
    const [quote = ""] = quotes(pattern.evidence, view, pattern.text).split("\n");
    return (0,tables/* paragraphs */.qN)(headOf(lesson), `${quote}\n- “${(0,text_escape/* inertMarkdown */.Ic)((0,format/* truncate */.xv)(similar.text, 600))}” — ${place}`, `To propose it all the same: ${code(`/propose-amendment ${pattern.id}`)}`);
}
const MOST_FINDINGS = 10;
const STALE = `The playbooks name these, and git history shows that they are gone. With write access, comment one of:

- \`/propose-amendment ID TEXT\` to give the line its new wording
- \`/propose-amendment ID\` to put in the new name, or to remove the line if there is none
- \`/reject-amendment ID\` to dismiss it for good`;
function staleList(all, { repositoryUrl }) {
    const findings = (0,collections/* uniqueBy */.pD)(all, ({ id }) => id);
    const name = (text) => (0,text_escape/* inertMarkdown */.Ic)((0,text_escape/* inlineCode */.ti)((0,format/* truncate */.xv)((0,clean/* cleanText */.X5)(text), 120)));
    const items = findings.slice(0, MOST_FINDINGS).map((finding) => {
        const { id, file, ref, now, text, gone, goneAt, goneSubject } = finding;
        const commit = (0,links/* citationLink */.a6)({ text: goneSubject, commit: gone }, repositoryUrl, undefined);
        return [
            `- ${code(id)} · ${name(`${file}:${finding.line}`)} · ${name(ref)} ${now === undefined ? "is gone" : `is now ${name(now)}`}`,
            `  - The line: “${line(text)}”`,
            `  - Since ${commit}, ${goneAt.slice(0, 10)}: “${line(goneSubject)}”`,
        ].join("\n");
    });
    const shown = within(ROOM.stale, items);
    const rest = findings.length - shown.length;
    if (!findings.length)
        return undefined;
    return (0,tables/* paragraphs */.qN)(STALE, "---", shown.join("\n"), rest > 0 && `And ${rest} more: \`playbook-refine audit\`.`);
}
const NOT_FOLLOWED = "Reviewers, CI or later commits keep making up for these, so a second copy would not help. A lint rule, a test or a hook will hold where prose did not.";
function unheededList(rules, view) {
    const items = rules.map(({ text, place, patternId, evidence }) => {
        const where = place
            ? code(`${place.file}:${place.line}`)
            : `not found in a playbook, so agents may never see it${patternId ? `; \`/propose-amendment ${patternId} TEXT\` adds it` : ""}`;
        return (0,tables/* paragraphs */.qN)(`**${line(text)}**`, `${(0,format/* plural */.LS)(evidence.length, (0,lookup/* sourceOfLesson */.B_)({ evidence }).terms.episode)} · ${where}`, quotes(evidence, view));
    });
    return items.length ? (0,tables/* paragraphs */.qN)(NOT_FOLLOWED, ...within(ROOM.unheeded, items)) : undefined;
}
const MOST_BROKEN = 5;
/** With no "of 41 commits": that would change with each commit, and the counts only as a violation comes or goes. */
function brokenList(rules, { repositoryUrl }) {
    const rows = rules.slice(0, MOST_BROKEN).map(({ rule, checks, broken, commits }) => {
        const { date = "", violation } = commits.findLast((each) => each.violation) ?? {};
        const place = violation ? (0,links/* lineLink */.lz)(violation, repositoryUrl, undefined) : "";
        return [cell(rule), cell(checks.join(", ")), String(broken), `${place}, ${date.slice(0, 10)}`];
    });
    if (!rows.length)
        return undefined;
    const shown = within(ROOM.broken, rows);
    const rest = rules.length - shown.length;
    return (0,tables/* paragraphs */.qN)(`What today's checks flag in the default branch's newest commits. \`playbook-refine check --last ${broken/* RECENT */.O}\` lists each line.`, (0,tables/* markdownTable */.Qj)(["Rule", "Check", "Commits", "Latest"], shown), rest > 0 && `And ${rest} more.`);
}
function whyText({ why, hazard, similar }) {
    const reasons = [
        similar && "`similar`",
        why &&
            why.reason !== "unsafe" &&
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
        const source = line([each.pull === undefined ? each.role : `PR ${each.pull}`, each.observedAt?.slice(0, 10)]
            .filter(Boolean)
            .join(", "));
        const url = (0,links/* lineUrl */.gV)(each, repositoryUrl, outlook?.head);
        const said = each.file || each.url ? `“${line(each.text)}”` : line(each.problem ?? each.text);
        return `- ${said} — ${url ? `[${source}](${url})` : source}`;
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
const BY_COMMITS = {
    "too-early": "too few relevant commits since the merge",
    working: "fewer commits break it, beyond chance",
    ignored: "commits keep breaking it",
    unclear: "the commits do not settle it",
};
function meaningOf(amendment) {
    const verdict = verdictOf(amendment);
    if (amendment.check?.ran !== undefined && !amendment.effect?.after.reflections)
        return "commits do not show whether a command was run";
    return (amendment.effect?.checks && BY_COMMITS[verdict]) ?? MEANINGS[verdict];
}
const verdictOf = ({ effect }) => effect && Object.hasOwn(MEANINGS, effect.verdict) ? effect.verdict : "too-early";
/** Newest first. The order of the state changes as records move from its pending list to its history. */
const rulesIn = ({ amendments }) => amendments
    .filter((each) => (0,check_history/* hasVerdict */.aA)(each) && each.proposedText)
    .sort((a, b) => (b.reviewedAt ?? "").localeCompare(a.reviewedAt ?? "") || a.id.localeCompare(b.id));
function rulesTable(view) {
    const rows = rulesIn(view.state).map((rule) => [
        reference(rule, view),
        cell(rule.proposedText),
        cell(rule.targetFile),
        `\`${verdictOf(rule)}\`: ${meaningOf(rule)}`,
    ]);
    if (!rows.length)
        return "None.";
    return (0,tables/* paragraphs */.qN)(table(["From", "Rule", "File", "Verdict"], rows, ROOM.rules), `${render_status/* CAVEAT */.d_} To take a rule out, comment \`/rollback-amendment REASON\` on its issue or pull request.`);
}
function ignoredRules(view) {
    const items = rulesIn(view.state)
        .filter((rule) => verdictOf(rule) === "ignored" && (0,domain_amendment/* isLiveRule */.nH)(rule) && !rule.effect?.checks)
        .map((rule) => {
        const key = `ignored-${(0,hash/* shortHash */.B)(rule.id, 8)}`;
        const effect = view.outlook?.effects.find(({ id }) => id === rule.id);
        const evidence = effect ? quotes(effect.recurrences, view) : view.kept.get(key);
        return (0,tables/* paragraphs */.qN)(`**${line(rule.proposedText)}**`, evidence && (0,markers/* markedPart */.q8)(key, evidence));
    });
    return (items.length > 0 &&
        (0,tables/* paragraphs */.qN)("### Ignored rules", "These lessons were learned again after their rule was merged. Add a check: a lint rule, a test or a hook will hold where prose did not.", ...within(ROOM.ignored, items)));
}

;// CONCATENATED MODULE: ./src/hosts/github/announce.ts











/** A flood of commands from strangers must not spend the rate limit. */
const MOST_REPLIES = 10;
/**
 * Says and does on one thread what is still owed: the close, each reply, the reminder. The notice of the end comes
 * last, since it is the proof that the rest was done.
 */
async function announce(remote, debt, plan) {
    const { conversation, amendment, commands } = debt;
    const { thread, said } = conversation;
    const isCarriedOut = ({ commentId }) => amendment.answers?.[commentId] !== undefined;
    // Once we have closed it, an open thread is one that a person reopened. It is closed again only on a new decision.
    const closes = !(0,domain_amendment/* isPending */.mm)(amendment) && (commands.some(isCarriedOut) || !knowsItsEnd(conversation, amendment));
    let endTopics = closes && (await retire(remote, thread, amendment)) ? topicsOfEnd(amendment) : [];
    for (const command of commands.filter((each, at) => isCarriedOut(each) || at < MOST_REPLIES)) {
        // The reply to an approval whose merge is past leaves the end to a notice of its own.
        const tellsEnd = isCarriedOut(command) && !(command.command === "approve" && thread.mergedAt);
        const topics = [`reply:${command.commentId}`, ...(tellsEnd ? endTopics : [])];
        await say(remote, conversation, topics, replyTo(command, remote, debt, plan));
        if (tellsEnd)
            endTopics = [];
    }
    if (endTopics.length)
        await say(remote, conversation, endTopics, closingNotice(amendment));
    const remind = (0,domain_amendment/* isPending */.mm)(amendment) && amendment.remindedAt && !amendment.approval && thread.open && isMain(amendment, thread);
    if (remind && !said.has("reminder"))
        await say(remote, conversation, ["reminder"], REMINDER);
}
const topicsOfEnd = ({ status, unreviewed }) => [`closed:${status}`, ...(unreviewed ? ["unreviewed"] : [])];
/** A person's token may comment on a locked thread, and the workflow's may not. */
async function say(remote, { thread, said }, topics, text) {
    const result = await (0,github_errors/* orRefusal */.kr)((0,threads/* postComment */.Gy)(remote.github, thread.number, noticeBody(topics, text)));
    if (!(result instanceof github_errors/* Refusal */.P_))
        topics.forEach((topic) => said.add(topic));
    else if (thread.locked)
        remote.logger.warn(`#${thread.number} is locked, so this could not be said there: ${text}`);
    else
        throw result.error;
}
function replyTo({ commentId, command }, remote, debt, plan) {
    const { amendment, progress } = debt;
    const answer = amendment.answers?.[commentId];
    if (answer === undefined) {
        const ruling = plan.rulings.find(({ decision }) => decision.commentId === commentId);
        return (0,text_escape/* inertMarkdown */.Ic)(amendment.declined?.[commentId] ?? ruling?.answer ?? "");
    }
    if (command === "modify" && progress.behind) {
        const warning = "The new wording is saved, but it is not shown here yet. Every later run tries again.";
        return `${warning} ${(0,text_escape/* inertMarkdown */.Ic)(progress.behind)}`;
    }
    return [(0,text_escape/* inertMarkdown */.Ic)(answer), command === "approve" && afterApproval(remote, debt)].filter(Boolean).join(" ");
}
/** How far an approved amendment got towards the default branch, unless the answer says so itself. */
function afterApproval(remote, { amendment, conversation, progress }) {
    if (progress.merged || conversation.thread.mergedAt)
        return "Merged.";
    if (!(0,domain_amendment/* isPending */.mm)(amendment) || !amendment.approval)
        return undefined;
    const obstacle = progress.unmerged ?? progress.undelivered;
    if (obstacle)
        return (0,text_escape/* inertMarkdown */.Ic)(obstacle);
    const number = amendment.prNumber ?? remote.memory.opened.get(amendment.id)?.number;
    const next = number
        ? `Merge #${number}`
        : `[Open a pull request](${(0,links/* compareUrl */.XH)(remote.url, remote.defaultBranch, (0,domain_paths/* branchOf */.W0)(amendment.id))}) and merge it`;
    return `The default branch is protected. ${next} to apply it.`;
}
/** False if the thread is left open or still asks for review. */
async function retire(remote, thread, { id, appliedCycle }) {
    const { github } = remote;
    const { number, labels } = thread;
    const isClosed = !thread.open ||
        (await attempt(remote, `close #${number}`, (0,threads/* closeThread */.nE)(github, thread, appliedCycle !== undefined)));
    const kept = labels.filter((label) => label !== render_proposal/* REVIEW_LABEL */.KI);
    const isUnlabelled = kept.length === labels.length ||
        (await attempt(remote, `take a label off #${number}`, (0,threads/* setLabels */.q0)(github, number, kept)));
    // The branch of a PR that was not merged stays, so that the PR can be reopened.
    if (thread.mergedAt)
        await attempt(remote, `delete the branch ${(0,domain_paths/* branchOf */.W0)(id)}`, (0,github_branches/* deleteBranch */.SN)(github, (0,domain_paths/* branchOf */.W0)(id)));
    return isClosed && isUnlabelled;
}

;// CONCATENATED MODULE: ./src/hosts/github/dashboard/publish.ts









/** Makes the dashboard agree with the saved plan, and answers its commands. True if it was opened. */
async function publishDashboard(remote, news, plan, outlook) {
    remote.memory.dashboardPublished(news.discussion);
    const write = async (work) => {
        const result = await (0,github_errors/* orRefusal */.kr)(work);
        if (!(result instanceof github_errors/* Refusal */.P_))
            return result;
        // With a 410 it was deleted, or issues were turned off, since it was read.
        if (result.status === 410)
            return undefined;
        // A token that is enough for pull requests must go on working.
        const fix = news.discussion?.thread.locked ? "Unlock it" : 'See that the token has "issues: write"';
        remote.logger.warn(`The dashboard cannot be written to (${result.reason}). ${fix}, or set "dashboard: false".`);
        return undefined;
    };
    await write(removeDuplicates(remote, news));
    if (!news.isKept)
        return false;
    if (!news.discussion) {
        const opened = outlook && (await write(publish_open(remote, plan, outlook)));
        remote.memory.dashboardPublished(opened);
        return opened !== undefined;
    }
    await write(refresh(remote, news.discussion, plan, outlook));
    await write(reply(remote, news.discussion, news.unanswered, plan));
    return false;
}
function viewOf({ memory, url }, { state }, outlook, body = "") {
    const numberOf = (amendment) => memory.opened.get(amendment.id)?.number ?? numbersOf(amendment).at(-1);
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
        const dismissal = (0,domain_amendment/* madeByComment */.Kr)(plan.state, commentId).some(({ dismissed }) => dismissed)
            ? [`dismissed:${commentId}`]
            : [];
        await (0,threads/* postComment */.Gy)(github, thread.number, noticeBody([`reply:${commentId}`, ...dismissal], text));
        said.add(`reply:${commentId}`);
    }
}
/** Undefined until the number of each proposal is saved, so that every run would give the same reply. */
function answerTo(commentId, { state, answers }) {
    const made = (0,domain_amendment/* madeByComment */.Kr)(state, commentId);
    if (made.some((each) => (0,domain_amendment/* isPending */.mm)(each) && !numbersOf(each).length))
        return undefined;
    const stored = made.map((each) => {
        const [number] = numbersOf(each);
        const [own = "", ...refusals] = (each.answers?.[commentId] ?? "").split("\n").map(text_escape/* inertMarkdown */.Ic);
        return [number === undefined ? own : `${own} See #${number}.`, ...refusals].join("\n\n");
    });
    const refused = answers
        .filter(({ request }) => request.commentId === commentId)
        .map(({ text }) => (0,text_escape/* inertMarkdown */.Ic)(text));
    return (made.length ? stored : refused).join("\n\n");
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
    const { github } = remote;
    const { published } = remote.memory;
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
    const news = await (0,github_errors/* orRefusal */.kr)(findNews(remote, state, settings));
    if (!(news instanceof github_errors/* Refusal */.P_))
        return news;
    remote.logger.warn(couldNot("read the dashboard", news));
    return NOTHING;
}
async function findNews(remote, state, settings) {
    const [thread, ...copies] = await findDashboards(remote, state.dashboard);
    if (!thread)
        return { ...NOTHING, isKept: true };
    const known = remote.memory.published?.dashboard;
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
        const commands = (0,amendments_commands/* parseCommands */.Gr)(comment.body);
        if (!commands.length)
            continue;
        const asked = commands.flatMap((command) => (0,amendments_commands/* requestIn */.zT)(command, { by: author.login, at, commentId }) ?? []);
        const carriedOut = (0,domain_amendment/* madeByComment */.Kr)(state, commentId).length > 0;
        if (said.has(`reply:${commentId}`)) {
            // A dismissal that we confirmed after the state's last save, and that it lacks, was lost with a newer state.
            const isLost = said.has(`dismissed:${commentId}`) && !carriedOut && at >= (state.caughtUpTo ?? "");
            if (isLost && !remote.memory.published && !(await whyVoid(remote, settings, comment)))
                requests.push(...asked.filter(({ type }) => type === "dismiss"));
            continue;
        }
        // A later round of the same run only gives the replies that waited for a proposal's number.
        if (remote.memory.published) {
            if (carriedOut)
                unanswered.push({ commentId });
            continue;
        }
        const refusal = carriedOut
            ? undefined
            : ((await whyVoid(remote, settings, comment)) ??
                (asked.length === commands.length ? undefined : DASHBOARD_USAGE));
        unanswered.push({ commentId, refusal });
        // One that was carried out counts too: its run may have died before it took the lesson off the list.
        if (!refusal)
            requests.push(...asked);
    }
    return { unanswered, requests };
}

// EXTERNAL MODULE: ./src/amendments/namesakes.ts
var namesakes = __webpack_require__(43876);
// EXTERNAL MODULE: ./src/amendments/whereabouts.ts
var whereabouts = __webpack_require__(98609);
;// CONCATENATED MODULE: ./src/hosts/github/lost/shown.ts





const HEADLINE = /^(?:Adds one rule to|Removes one rule from|Rewords a rule in) `(.+?)`(?:, under "(.*)")?\.\r?$/m;
const FOOTER = /^<sub>\S+ · (.+?) · (\w+) · /m;
const TITLE = /— (remove: )?(.*)$/;
const unescaped = (text = "") => text.replaceAll("\u200b", "").replace(/\\(?=[\\`*[\]~$_])/g, "");
const ruleIn = (line) => line.replace(tags/* BULLET */.zl, "").replace(tags/* TAG */.Dk, "").trim();
/**
 * For a proposal with no hidden record, as the first release wrote them: what it shows. A repository's own template may
 * show little, and a reviewer may have edited it, so a reading that fits the marker's hash comes before any other.
 */
function shownIn({ title, body }, marker, playbooks, role) {
    const [, headlineFile, section] = HEADLINE.exec(body) ?? [];
    const [, proposedBy = role, type] = FOOTER.exec(body) ?? [];
    const [, removes, summary = ""] = TITLE.exec(unescaped(title)) ?? [];
    const amendmentType = removes ? "remove_rule" : (proposal/* AMENDMENT_TYPES */.EI.find((each) => each === type) ?? "add_rule");
    const removed = (0,bodies/* diffLines */.Pp)(body, "-").filter((line) => line.trim() && !line.startsWith("#"));
    const oldIds = removed.flatMap((line) => tags/* TAG */.Dk.exec(line)?.[1] ?? []);
    const currentText = removed.map(ruleIn).join(" ") || undefined;
    const shown = (removes ? currentText : (0,bodies/* ruleInBody */.Mv)(body)) ?? "";
    const named = unescaped(headlineFile) || ((0,whereabouts/* fileWithTag */.B4)(playbooks, marker.id) ?? "");
    const readings = [named, ...playbooks.files.keys()].flatMap((targetFile) => [shown, `${summary}.`, summary].map((proposedText) => ({ targetFile, proposedText })));
    const exact = readings.find((reading) => (0,markers/* textHash */._t)(reading) === marker.text);
    const { targetFile, proposedText } = exact ?? { targetFile: named, proposedText: shown };
    return {
        proposedBy: unescaped(proposedBy),
        targetFile,
        section: unescaped(section),
        amendmentType,
        proposedText,
        currentText,
        revertsId: oldIds[0],
        ...(oldIds.length ? { replacesIds: oldIds } : { currentSource: removed.join("\n") }),
        ...(!playbooks.paths.has(targetFile) && { createsFile: true }),
    };
}

;// CONCATENATED MODULE: ./src/hosts/github/lost/find.ts














const WORKFLOW_ACCOUNT = "github-actions[bot]";
/**
 * A force-push or a deleted branch takes the state away, or puts an older one in its place. The function that this
 * gives restores the amendments that our threads and tags tell of. Where none is lost, that costs a run one request.
 */
function restorer(github) {
    const likelyThreads = (0,collections/* memoize */.Bj)(async (since) => [
        ...(await (0,threads/* listThreads */.Mi)(github, { labels: render_proposal/* PROPOSAL_LABEL */.Cf, since }, () => false)),
        // Labels get taken off, so where there is no state the newest threads are worth a look too.
        ...(since === undefined ? await (0,threads/* listThreads */.Mi)(github, {}, () => true) : []),
    ]);
    return async (work) => {
        const { state } = work;
        const threads = await lostThreads(github, state, await likelyThreads(state.caughtUpTo));
        const isMissing = !Object.keys(state.stored).length;
        if (!threads.length && !isMissing)
            return state;
        const namesakes = (0,collections/* groupBy */.$z)(threads, ({ body }) => (0,bodies/* readProposalMarker */.HX)(body)?.id);
        const proposals = [...namesakes.values()].flatMap((each) => proposalIn(each, work) ?? []);
        return (0,restore/* withRestored */.Tw)({ ...work, state: withRoomFor(proposals, work) }, proposals);
    };
}
/** Frees the ids of lost proposals. Another rule's record gets a new id; one made from the same rule's tag gives way. */
function withRoomFor(proposals, { state, playbooks }) {
    const takenIds = new Set([...(0,namesakes/* idsInPlaybooks */.Y0)(playbooks), ...proposals.map(({ id }) => id)]);
    return proposals.reduce((next, proposal) => {
        const holder = (0,domain_amendment/* findAmendment */.jx)(next, proposal.id);
        if (!holder)
            return next;
        return (0,restore/* isOnlyFromTag */.li)(holder) && (0,whereabouts/* hasWordsOf */.zP)(holder.proposedText, proposal)
            ? { ...next, amendments: next.amendments.filter((each) => each !== holder) }
            : (0,namesakes/* withNewId */.CM)(next, holder, takenIds);
    }, state);
}
/** Whether a thread is the one that was opened for a record: it was made from words that the record has or had. */
function isThreadOf({ body }, { proposedText, originalText = proposedText, targetFile }) {
    const own = [proposedText, originalText];
    const record = readRecord(body);
    if (record)
        return own.includes(record.proposedText) || own.includes(record.originalText ?? record.proposedText);
    return own.some((text) => text === (0,bodies/* ruleInBody */.Mv)(body) || (0,markers/* textHash */._t)({ targetFile, proposedText: text }) === (0,bodies/* readProposalMarker */.HX)(body)?.text);
}
/** Every proposal that we opened and the state does not know, oldest first, if there is one among the `likely`. */
async function lostThreads(github, state, likely) {
    const isUnknown = (thread) => {
        const id = (0,bodies/* readProposalMarker */.HX)(thread.body)?.id;
        const known = (0,domain_amendment/* findAmendment */.jx)(state, id);
        if (!known)
            return id !== undefined;
        return !numbersOf(known).length && ((0,restore/* isOnlyFromTag */.li)(known) || !isThreadOf(thread, known));
    };
    const authors = (0,collections/* unique */.Am)(likely.filter(isUnknown).map(({ author }) => author.login));
    const lost = [];
    for (const creator of await oursAmong(authors, github, state))
        lost.push(...(await (0,threads/* listThreads */.Mi)(github, { creator }, () => false)).filter(isUnknown));
    return lost.sort((a, b) => a.number - b.number);
}
/** Anyone can copy a marker. Ours are the accounts that we work as, or are known to have worked as. */
async function oursAmong(logins, github, state) {
    const known = [WORKFLOW_ACCOUNT, state.dashboard?.openedBy, ...state.amendments.map(({ openedBy }) => openedBy)];
    const own = logins.every((login) => known.includes(login)) ? undefined : await (0,people/* ownLogin */.C4)(github);
    return logins.filter((login) => known.includes(login) || login === own);
}
/** One amendment may have an issue and the PR that it became. A second copy of either has lost its labels. */
function proposalIn(threads, { playbooks }) {
    const standing = (isPull) => (0,collections/* maxBy */.Sk)(threads.filter((each) => each.isPull === isPull).reverse(), ({ labels }) => Math.sign(labels.length));
    const [issue, pull] = [standing(false), standing(true)];
    const main = pull ?? issue;
    const marker = main && (0,bodies/* readProposalMarker */.HX)(main.body);
    const origin = marker && (0,restore/* originOf */.yv)(marker.id);
    if (!main || !marker || !origin)
        return undefined;
    const { change, rest } = (0,proposal/* splitChange */.ZZ)(readRecord(main.body) ?? shownIn(main, marker, playbooks, origin.proposedBy));
    return {
        id: marker.id,
        ...origin,
        proposedAt: (issue ?? main).createdAt,
        ...rest,
        ...change,
        rationale: restore/* REBUILT */.g$,
        status: "pending",
        issueNumber: issue?.number,
        prNumber: pull?.number,
        openedBy: main.author.login,
        url: main.url,
    };
}

;// CONCATENATED MODULE: ./src/hosts/github/memory.ts
/** What a run finds out and does as it goes, and keeps from one round to the next. */
class RunMemory {
    #tip;
    #noPulls;
    #protection;
    #ours;
    #published;
    #opened = new Map();
    constructor(tip) {
        this.#tip = tip;
    }
    /** The default branch, as last read or written. */
    get tip() {
        return this.#tip;
    }
    tipMoved(tip) {
        this.#tip = tip;
    }
    /** Why no PR can be opened, once that is known. */
    get noPulls() {
        return this.#noPulls;
    }
    pullsRefused(reason) {
        this.#noPulls = reason;
    }
    /** Set if the state belongs on its own branch. It has GitHub's words if a commit was refused in this run. */
    get protection() {
        return this.#protection;
    }
    stateBranchFound() {
        this.#protection ??= {};
    }
    commitRefused(reason) {
        this.#protection = { reason };
    }
    /** What this run opened, by amendment. Lists may lag behind it. */
    get opened() {
        return this.#opened;
    }
    proposalOpened(amendmentId, thread) {
        this.#opened.set(amendmentId, thread);
    }
    /** The dashboard as this run left it, once it has been published. Lists may lag behind that too. */
    get published() {
        return this.#published;
    }
    dashboardPublished(dashboard) {
        this.#published = { dashboard };
    }
    /** Gives the amendments that another run has made since this one began, and is about to deliver. */
    roundBegun(ids) {
        const ours = (this.#ours ??= new Set(ids));
        return new Set(ids.filter((id) => !ours.has(id)));
    }
    amendmentsMade(ids) {
        for (const id of ids)
            this.#ours?.add(id);
    }
}

// EXTERNAL MODULE: ./src/files/package.ts
var files_package = __webpack_require__(41271);
// EXTERNAL MODULE: ./src/playbooks/visibility.ts
var playbooks_visibility = __webpack_require__(5862);
;// CONCATENATED MODULE: ./src/hosts/github/deliver.ts
















const OWN_TEMPLATE = ".github/playbook-refine/proposal.md";
const ALLOW_PULLS = 'Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General, and give the token "pull-requests: write"';
async function describe(remote, { amendment, edit, playbooks }, isPull) {
    const own = await remote.memory.tip.files.read(OWN_TEMPLATE);
    const template = own ? (0,encoding/* wholeText */.r0)(own, OWN_TEMPLATE) : (0,files_package/* readPackageFile */.h0)("templates/proposal.md");
    const visibility = (0,playbooks_visibility/* visibilityOf */.gt)(playbooks, edit.file, edit.after ?? "", amendment.id);
    const body = (0,render_proposal/* proposalBody */.Te)({ amendment, edit, visibility, isPull, repositoryUrl: remote.url, template });
    return { title: (0,render_proposal/* proposalTitle */.R3)(amendment), body: withRecord(body, amendment) };
}
/** Opens the PR or the issue that a pending amendment lacks. */
async function deliver(remote, proposal, settings) {
    const { id, approval, issueNumber } = proposal.amendment;
    if (approval !== undefined || settings.delivery === "pr" || !remote.hasIssues) {
        const pull = await deliverPull(remote, proposal, settings);
        if (pull.outcome === "opened")
            return pull;
        if (issueNumber !== undefined && pull.outcome === "undelivered")
            return { outcome: "undelivered", why: `${id} cannot be applied: ${pull.why}.` };
        if (issueNumber === undefined && !remote.hasIssues) {
            const why = `Neither a pull request nor an issue can be opened: ${pull.why}, or turn on Issues in the repository's settings.`;
            return { outcome: "undelivered", why };
        }
        remote.logger.warn(`An issue has to stand in for a pull request: ${pull.why}, or set "delivery: issue".`);
    }
    if (issueNumber !== undefined)
        return { outcome: "branch-only" };
    const issue = { ...(await describe(remote, proposal, false)), labels: render_proposal/* LABELS */.kg };
    return { outcome: "opened", thread: await (0,threads/* createIssue */.Ko)(remote.github, issue) };
}
async function deliverPull(remote, proposal, settings) {
    const mustMerge = proposal.amendment.approval !== undefined;
    const forbidden = (reason) => `GitHub takes no pull request from us (${reason}). ${ALLOW_PULLS}`;
    if (remote.memory.noPulls && !mustMerge)
        return { outcome: "undelivered", why: forbidden(remote.memory.noPulls) };
    const branch = await ensureBranch(remote, proposal, { isNew: !mustMerge });
    if (typeof branch === "object")
        return { outcome: "undelivered", why: branch.why };
    if (remote.memory.noPulls)
        return { outcome: "branch-only", why: forbidden(remote.memory.noPulls) };
    const head = (0,domain_paths/* branchOf */.W0)(proposal.amendment.id);
    const draft = settings.draft && !mustMerge;
    const pull = { head, base: remote.defaultBranch, draft, ...(await describe(remote, proposal, true)) };
    const opened = await openPull(remote.github, pull);
    if (!(opened instanceof github_errors/* Refusal */.P_)) {
        if (draft && !opened.draft)
            remote.logger.warn(`GitHub would not open #${opened.number} as a draft.`);
        return { outcome: "opened", thread: opened };
    }
    // A 422 is about this one PR. It may even mean that there is one, which deleting its branch would close.
    if (opened.status !== 422) {
        remote.memory.pullsRefused(opened.reason);
        if (!mustMerge && branch === "ready")
            await attempt(remote, `delete the branch ${head}`, (0,github_branches/* deleteBranch */.SN)(remote.github, head));
    }
    return { outcome: mustMerge ? "branch-only" : "undelivered", why: forbidden(opened.reason) };
}
/** Labels cannot be given when a PR is opened. One that has been touched since keeps what people gave it. */
async function ensureLabels({ github }, thread) {
    if (!thread.isPull || !thread.open || thread.labels.length)
        return;
    await (0,threads/* setLabels */.q0)(github, thread.number, render_proposal/* LABELS */.kg);
    thread.labels = render_proposal/* LABELS */.kg;
}
/**
 * Brings an open proposal up to date: after its rule was changed, or after a sibling's merge made it conflict. The
 * body follows the branch, so it never shows a rule that a merge would not bring.
 */
async function deliver_refresh(remote, proposal, thread, { justModified, justRestored }) {
    const { amendment, edit } = proposal;
    const marker = (0,bodies/* readProposalMarker */.HX)(thread.body);
    const place = (0,diff/* placeHash */._)(edit);
    const reworded = justModified || (marker !== undefined && marker.text !== (0,markers/* textHash */._t)(amendment));
    const hasMoved = thread.isPull && (justModified || justRestored || marker?.place !== place);
    // The branch of a wording that was lost stands on the commits that were lost with it.
    const branch = hasMoved ? await ensureBranch(remote, proposal, { reworded, rebase: justRestored }) : undefined;
    if (typeof branch === "object")
        return { outcome: "behind", why: branch.why };
    if (reworded) {
        const description = await describe(remote, proposal, thread.isPull);
        await (0,threads/* editThread */.Dt)(remote.github, thread, description);
        thread.body = description.body;
    }
    else if (marker &&
        branch === "ready" &&
        (amendment.lines || (0,bodies/* ruleInBody */.Mv)(thread.body) === (0,rule_text/* ruleText */.Y)(amendment.proposedText)))
        await (0,threads/* editThread */.Dt)(remote.github, thread, { body: (0,bodies/* withProposalMarker */.$H)(thread.body, { ...marker, place }) });
    return { outcome: "current" };
}

;// CONCATENATED MODULE: ./src/hosts/github/advance.ts







/** Opens, updates and merges what a pending amendment is due. Nothing that goes wrong here holds up the others. */
async function advance(step, amendment) {
    const { remote, news, plan } = step;
    const drafted = proposalOf(amendment, plan);
    if (drafted.outcome === "impossible") {
        remote.logger.warn(drafted.why);
        return { behind: drafted.why, unmerged: drafted.why };
    }
    const { proposal } = drafted;
    const thread = news.conversations.find((each) => isMain(amendment, each.thread))?.thread;
    const lacking = !numbersOf(amendment).length || (amendment.approval !== undefined && amendment.prNumber === undefined);
    const delivery = lacking ? await advance_open(step, proposal) : {};
    if (!thread?.open)
        return delivery;
    if (isYoung(thread, amendment, news))
        await attempt(remote, `label #${thread.number}`, ensureLabels(remote, thread));
    const updated = await update(step, proposal, thread);
    return { ...delivery, ...updated, ...(thread.isPull && (await merge(step, proposal, thread))) };
}
function proposalOf(amendment, plan) {
    try {
        return { outcome: "drafted", proposal: { amendment, edit: (0,apply/* editFor */.S)(amendment, plan), playbooks: plan.playbooks } };
    }
    catch (error) {
        if (error instanceof errors/* RunError */.e4)
            return { outcome: "impossible", why: error.message };
        throw error;
    }
}
/** The run that opened it may have died before it gave the labels. */
const isYoung = ({ createdAt }, { id }, { decisions, state }) => decisions.some(({ type, amendmentId }) => type === "delivered" && amendmentId === id) ||
    Date.parse(createdAt) >= Date.parse(state.caughtUpTo ?? "");
async function advance_open({ remote, settings }, proposal) {
    const { id } = proposal.amendment;
    const delivery = await (0,github_errors/* orRefusal */.kr)(deliver(remote, proposal, settings));
    if (delivery instanceof github_errors/* Refusal */.P_)
        return { undelivered: couldNot(`open the proposal ${id}`, delivery) };
    if (delivery.outcome === "undelivered")
        return { undelivered: delivery.why };
    if (delivery.outcome === "branch-only")
        return {};
    const { thread } = delivery;
    remote.memory.proposalOpened(id, thread);
    await attempt(remote, `label #${thread.number}`, ensureLabels(remote, thread));
    return { opened: true };
}
const ruled = ({ rulings }, { id }, type) => rulings.some(({ decision, carriedOut }) => carriedOut && decision.type === type && decision.amendmentId === id);
async function update({ remote, plan }, proposal, thread) {
    const { amendment } = proposal;
    const changes = { justModified: ruled(plan, amendment, "modify"), justRestored: ruled(plan, amendment, "reworded") };
    const result = await (0,github_errors/* orRefusal */.kr)(deliver_refresh(remote, proposal, thread, changes));
    if (!(result instanceof github_errors/* Refusal */.P_) && result.outcome === "current")
        return {};
    const what = `update #${thread.number}`;
    const behind = result instanceof github_errors/* Refusal */.P_ ? couldNot(what, result) : `Could not ${what}: ${result.why}.`;
    remote.logger.warn(behind);
    return { behind };
}
async function merge({ remote, news, plan, mayMerge }, proposal, thread) {
    const { amendment } = proposal;
    const isFresh = ruled(plan, amendment, "approve") ||
        news.unanswered.some(({ command, commentId }) => command === "approve" && amendment.answers?.[commentId]);
    // An approved issue that became a PR, a rollback and a review leave the merge to a person.
    const isAsked = amendment.approval?.merge ?? (isFresh && amendment.issueNumber === undefined);
    if (!amendment.approval || !isAsked)
        return {};
    if (!mayMerge)
        return { postponed: true };
    const result = await (0,github_errors/* orRefusal */.kr)(land(remote, proposal, thread, isFresh));
    if (!(result instanceof github_errors/* Refusal */.P_) && result.outcome === "merged")
        return { merged: true };
    const unmerged = result instanceof github_errors/* Refusal */.P_ ? `${couldNot("merge it", result)} ${WILL_RETRY}` : result.why;
    remote.logger.warn(`#${thread.number} is approved. ${unmerged}`);
    return { unmerged };
}

;// CONCATENATED MODULE: ./src/hosts/github/duplicates.ts



const DUPLICATE = noticeBody(["duplicate"], "Two runs opened this proposal at once. The other copy stands.");
/** GitHub has no lock and no idempotency key, so two runs at once can both create a thing. The later copy goes. */
async function duplicates_removeDuplicates(remote, { duplicates, conversations }) {
    for (const thread of duplicates.filter(({ open }) => open))
        await attempt(remote, `close the duplicate #${thread.number}`, withdraw(remote, thread));
    for (const id of conversations.flatMap(({ repeats = [] }) => repeats))
        await attempt(remote, "delete a repeated comment", (0,threads/* deleteComment */.Tu)(remote.github, id));
}
async function withdraw({ github }, thread) {
    await (0,threads/* setLabels */.q0)(github, thread.number, []);
    await (0,threads/* closeThread */.nE)(github, thread, false);
    await (0,threads/* postComment */.Gy)(github, thread.number, DUPLICATE);
}

;// CONCATENATED MODULE: ./src/hosts/github/publish.ts








/** Whether a thread may be owed something once `next` is saved. */
function isOwed(conversation, { state, unanswered, unheard }, next) {
    const { amendmentId, thread, said, comments } = conversation;
    const amendment = (0,domain_amendment/* findAmendment */.jx)(next, amendmentId);
    if (!amendment || unheard.has(amendmentId))
        return false;
    const hasChanged = JSON.stringify(amendment) !== JSON.stringify((0,domain_amendment/* findAmendment */.jx)(state, amendmentId));
    const lacksEnd = !(0,domain_amendment/* isPending */.mm)(amendment) && !knowsItsEnd(conversation, amendment);
    // Many repositories lock every closed PR for good. What could not be said there waits until it is unlocked.
    if (thread.locked && comments)
        return hasChanged || (lacksEnd && (thread.open || thread.labels.includes(render_proposal/* REVIEW_LABEL */.KI)));
    if (unanswered.some((each) => each.conversation === conversation))
        return true;
    if (!comments)
        return hasChanged;
    return lacksEnd || ((0,domain_amendment/* isPending */.mm)(amendment) && amendment.remindedAt !== undefined && !said.has("reminder"));
}
/** The cursor never passes a thread that is unread or still owed something, so a run that dies loses nothing. */
function cursorFor(news, next) {
    if (news.unheard.size)
        return news.state.caughtUpTo;
    const owed = news.conversations.filter((conversation) => isOwed(conversation, news, next));
    return [news.startedAt, ...owed.map(({ thread }) => thread.updatedAt)]
        .map((time) => before(time, SLACK_MS))
        .sort()[0];
}
/** `leave` names amendments that another live run is about to deliver. */
async function publish(remote, news, plan, settings, leave) {
    await duplicates_removeDuplicates(remote, news);
    const progress = new Map();
    const reached = () => [...progress.values()];
    for (const amendment of plan.state.amendments.filter(domain_amendment/* isPending */.mm)) {
        if (leave.has(amendment.id) || news.unheard.has(amendment.id))
            continue;
        const mayMerge = !reached().some(({ merged }) => merged);
        progress.set(amendment.id, await advance({ remote, news, plan, settings, mayMerge }, amendment));
    }
    const owed = news.conversations.filter((conversation) => isOwed(conversation, news, plan.state) && !progress.get(conversation.amendmentId)?.postponed);
    await prefetchComments(remote, owed);
    for (const conversation of owed) {
        const amendment = (0,domain_amendment/* findAmendment */.jx)(plan.state, conversation.amendmentId);
        if (!amendment)
            continue;
        const commands = news.unanswered.filter((each) => each.conversation === conversation);
        const debt = { conversation, amendment, commands, progress: progress.get(amendment.id) ?? {} };
        await attempt(remote, `comment on #${conversation.thread.number}`, settle(remote, debt, plan));
    }
    return {
        toRecord: reached().some(({ opened, merged }) => opened ?? merged) || hasChangedSinceMerge(plan),
        failures: [...news.unheard.values(), ...reached().flatMap(({ undelivered }) => undelivered ?? [])],
    };
}
/** A merge is recorded as it was. Where the playbooks do not read so today, a further round records the difference. */
function hasChangedSinceMerge({ rulings, playbooks }) {
    return rulings.some(({ decision }) => {
        if (decision.type !== "merged")
            return false;
        const { merged, amendmentId } = decision;
        if (merged.outcome !== "added")
            return true;
        const [tag, second] = (0,whereabouts/* tagsIn */.bk)(playbooks).filter(({ id }) => id === amendmentId);
        return second !== undefined || tag?.file !== merged.file || tag.text !== merged.text;
    });
}
async function settle(remote, debt, plan) {
    await loadComments(remote, [debt.conversation]);
    await announce(remote, debt, plan);
}

;// CONCATENATED MODULE: ./src/hosts/github/save.ts





/** If the default branch refuses, the plan is stale too: the next one is made for a protected branch. */
async function saveState(remote, stateTip, changes, message) {
    const { github, memory, defaultBranch, logger } = remote;
    const { protection, tip } = memory;
    const [branch, base] = protection ? [domain_paths/* STATE_BRANCH */.bm, stateTip] : [defaultBranch, tip];
    const commit = await (0,github_branches/* createCommit */.kt)(github, base, changes, () => message);
    const result = await (0,github_branches/* pushCommit */.Sq)(github, { branch, from: base?.commit, to: commit.sha });
    if (result instanceof github_errors/* Refusal */.P_) {
        if (protection)
            throw new errors/* RunError */.e4(`The state cannot be saved: GitHub refused to write ${domain_paths/* STATE_BRANCH */.bm} (${result.reason}). ${await fixForBranches(remote)}.`);
        memory.commitRefused(result.reason);
    }
    if (result !== "pushed")
        return "stale";
    if (!protection)
        memory.tipMoved({ ...tip, commit: commit.sha, treeSha: commit.treeSha });
    else if (protection.reason !== undefined)
        logger.warn(`${defaultBranch} is protected (${protection.reason}), so the state has moved to the branch ${domain_paths/* STATE_BRANCH */.bm}, and rules land through pull requests.`);
    return "saved";
}

;// CONCATENATED MODULE: ./src/hosts/github/index.ts













/**
 * Works on the tip of the default branch. The state is saved first and GitHub is then made to agree with it, so
 * whatever a run leaves undone, the next one finds and finishes.
 */
async function githubHost(options, checkout, logger) {
    const remote = await openRemote(await (0,client.connect)(options, logger), options, checkout, logger);
    let loads = 0;
    return {
        local: false,
        repositoryUrl: remote.url,
        restore: restorer(remote.github),
        async load() {
            if (loads++)
                remote.memory.tipMoved(await defaultTip(remote.github, remote.defaultBranch, checkout));
            const branches = await (0,github_branches/* branchesUnder */.Bq)(remote.github, (0,domain_paths/* branchOf */.W0)(""));
            const stateHead = branches.get(domain_paths/* STATE_BRANCH */.bm);
            const stateTip = stateHead === undefined ? undefined : await (0,github_branches/* readFiles */.Ul)(remote.github, stateHead, checkout);
            if (stateTip)
                remote.memory.stateBranchFound();
            return {
                tree: remote.memory.tip.files,
                stateTree: (stateTip ?? remote.memory.tip).files,
                canEdit: !remote.memory.protection,
                branchIds: [...branches.keys()].map((name) => name.slice((0,domain_paths/* branchOf */.W0)("").length)),
                catchUp: (work, context) => openRound(remote, stateTip, work, context),
            };
        },
    };
}
async function openRound(remote, stateTip, work, context) {
    const { state } = work;
    const theirs = remote.memory.roundBegun(state.amendments.map(({ id }) => id));
    const startedAt = new Date().toISOString();
    const news = { ...(await catchUp(remote, await survey(remote, state), work, context)), state, startedAt };
    const dashboard = await readDashboard(remote, state, context.settings);
    const thread = dashboard.discussion?.thread;
    return {
        decisions: news.decisions,
        unheard: new Set(news.unheard.keys()),
        requests: dashboard.requests,
        dashboard: thread && { issueNumber: thread.number, openedBy: thread.author.login },
        keepsDashboard: dashboard.isKept,
        cursorFor: (next) => cursorFor(news, next),
        save: (changes, message) => saveState(remote, stateTip, changes, message),
        async publish(plan, outlook) {
            remote.memory.amendmentsMade(plan.state.amendments.map(({ id }) => id).filter((id) => !theirs.has(id)));
            const { toRecord, failures } = await publish(remote, news, plan, context.settings, theirs);
            return { toRecord: (await publishDashboard(remote, dashboard, plan, outlook)) || toRecord, failures };
        },
    };
}
async function openRemote(github, { trigger }, checkout, logger) {
    const { data } = await github.api.rest.repos.get(github.repo);
    const allowed = { squash: data.allow_squash_merge, merge: data.allow_merge_commit, rebase: data.allow_rebase_merge };
    const memory = new RunMemory(await defaultTip(github, data.default_branch, checkout));
    if ("has_pull_requests" in data && data.has_pull_requests === false)
        memory.pullsRefused("they are turned off");
    return {
        github,
        logger,
        trigger,
        url: data.html_url,
        defaultBranch: data.default_branch,
        hasIssues: data.has_issues,
        mergeMethods: ["squash", "merge", "rebase"].filter((method) => allowed[method] !== false),
        checkout,
        hasWriteAccess: (0,people/* writeAccess */.qZ)(github),
        memory,
    };
}
async function defaultTip(github, branch, checkout) {
    const tip = await (0,github_branches/* readTip */.av)(github, branch, checkout);
    if (tip)
        return tip;
    throw new errors/* RunError */.e4(`The branch ${branch} cannot be read. Push a first commit, and give the token "contents: write".`);
}


/***/ })

};
