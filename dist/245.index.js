export const id = 245;
export const ids = [245];
export const modules = {

/***/ 72245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(57264);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/settings/environment.ts
var environment = __webpack_require__(37840);
// EXTERNAL MODULE: ./src/text/clean.ts + 1 modules
var clean = __webpack_require__(79583);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: ./src/workspace/environment.ts
var workspace_environment = __webpack_require__(66668);
// EXTERNAL MODULE: ./src/amendments/commands.ts
var commands = __webpack_require__(14928);
// EXTERNAL MODULE: ./src/domain/paths.ts
var paths = __webpack_require__(65700);
// EXTERNAL MODULE: ./src/hosts/github/bodies.ts
var bodies = __webpack_require__(91371);
;// CONCATENATED MODULE: ./src/action/event.ts



/** What `command: auto` does on an event. */
function chooseCommand(event, { action, comment, pull_request: pull }, repository) {
    if (event === "issue_comment") {
        const body = comment?.body ?? "";
        // With a personal token, our own comments start workflows too.
        const isCommand = action === "created" && (0,commands/* parseCommand */.RM)(body) !== undefined && !(0,bodies/* readNoticeTopics */.lS)(body).length;
        return isCommand ? { command: "review" } : { command: "none", why: "The comment holds no new amendment command." };
    }
    if (event.startsWith("pull_request")) {
        const ours = pull?.head?.ref?.startsWith(paths/* BRANCH_PREFIX */.sM) === true && (pull.head.repo?.full_name ?? repository) === repository;
        return ours && action === "closed"
            ? { command: "review" }
            : { command: "none", why: "The event does not close an amendment's pull request." };
    }
    if (event === "issues")
        return action === "closed" ? { command: "review" } : { command: "none", why: "The event does not close an issue." };
    return { command: "retro", ifDue: event !== "workflow_dispatch" };
}
function triggerOf({ issue, comment, pull_request: pull }) {
    const number = issue?.number ?? pull?.number;
    return number === undefined ? undefined : { number, commentId: comment?.id, body: issue?.body ?? undefined };
}

;// CONCATENATED MODULE: ./src/action/inputs.ts




/** A composite action gets no inputs by itself; `action.yml` passes each as `INPUT_NAME`, with underscores. */
const input = (env, name) => (0,environment/* given */.g)(env[`INPUT_${name.toUpperCase().replaceAll("-", "_")}`]);
function choiceInput(env, name, choices) {
    const value = input(env, name);
    const choice = choices.find((each) => each === value?.toLowerCase());
    if (value === undefined || choice !== undefined)
        return choice;
    throw new errors/* InputError */.dz(`The input "${name}" is "${value}". Use one of: ${choices.join(", ")}.`);
}
const booleanInput = (env, name) => choiceInput(env, name, ["true", "false"]) === "true";
function optionsFrom(env, payload) {
    return {
        env,
        dir: (0,environment/* given */.g)(env.GITHUB_WORKSPACE),
        config: input(env, "config"),
        dryRun: booleanInput(env, "dry-run"),
        settings: {
            delivery: choiceInput(env, "delivery", ["pr", "issue"]),
            learnFrom: (0,workspace_environment/* sourceKindsFrom */.RN)(input(env, "learn-from"), 'The input "learn-from"'),
        },
        ...modelFrom(env),
        github: { ...(0,workspace_environment/* githubFrom */.e1)(env, env.GITHUB_REPOSITORY ?? "", input(env, "token")), trigger: triggerOf(payload) },
    };
}
function modelFrom(env) {
    const model = input(env, "model");
    // Only inputs name a server: a job's OPENAI_API_KEY may be meant for another step.
    const openai = (0,workspace_environment/* openaiFrom */.xj)(env, {
        apiKey: input(env, "openai-api-key"),
        baseUrl: input(env, "openai-base-url"),
        model,
    });
    // The input `token` may be an app's, while the permission for Copilot is given to the workflow's own.
    const token = (0,environment/* given */.g)(env.COPILOT_GITHUB_TOKEN) ?? input(env, "workflow-token") ?? input(env, "token");
    const copilot = booleanInput(env, "copilot") && { token, model };
    const isChosen = [copilot, openai.apiKey, openai.baseUrl].some(Boolean);
    const modelCommand = input(env, "model-command") ?? (isChosen ? undefined : (0,environment/* given */.g)(env.PLAYBOOK_REFINE_MODEL_COMMAND));
    return { openai, modelCommand, copilot };
}
function numberInput(env, name) {
    const value = input(env, name);
    if (value !== undefined && !/^\d{1,9}$/.test(value))
        throw new errors/* InputError */.dz(`The input "${name}" is "${value}". Give a whole number.`);
    return value === undefined ? undefined : Number(value);
}

// EXTERNAL MODULE: ./src/commands/report.ts
var report = __webpack_require__(8938);
// EXTERNAL MODULE: ./src/commands/retro.ts
var retro = __webpack_require__(17230);
// EXTERNAL MODULE: ./src/render/status.ts
var render_status = __webpack_require__(46020);
// EXTERNAL MODULE: ./src/render/summary.ts
var summary = __webpack_require__(61692);
// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(71518);
// EXTERNAL MODULE: ./src/commands/audit.ts
var audit = __webpack_require__(56689);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/render/audit.ts
var render_audit = __webpack_require__(63995);
;// CONCATENATED MODULE: ./src/action/audit.ts





/** GitHub keeps no more for a job. */
const MOST_ANNOTATIONS = 50;
const annotationOf = (finding) => ({
    title: "Stale reference",
    message: `${(0,render_audit/* fateOf */._L)(finding)}: ${(0,render_audit/* removalOf */.c6)(finding)} (${finding.goneSubject})`,
    file: finding.file,
    line: finding.line,
});
/** It reads only the checkout, and fails the step where the CLI exits with 1. */
async function runAudit(env, options) {
    const result = await (0,audit/* audit */.s)(options);
    const { findings } = result;
    // The workflow may have checked out another commit than the event's.
    const checkout = await (0,run/* inspectCheckout */.dX)({ dir: options.dir ?? ".", env });
    const [server, repository] = [(0,environment/* given */.g)(env.GITHUB_SERVER_URL), (0,environment/* given */.g)(env.GITHUB_REPOSITORY)];
    return {
        json: result,
        log: (0,render_audit/* auditText */.$u)(result),
        summary: (0,summary/* auditSummary */.qq)({
            ...result,
            repositoryUrl: server && repository && `${server}/${repository}`,
            head: "head" in checkout ? checkout.head : undefined,
        }),
        annotations: findings.slice(0, MOST_ANNOTATIONS).map(annotationOf),
        outputs: { findings: findings.length },
        failure: findings.length ? (0,render_audit/* auditOutcome */.QF)(result) : undefined,
    };
}

// EXTERNAL MODULE: ./src/commands/check.ts
var check = __webpack_require__(99238);
// EXTERNAL MODULE: ./src/git/base.ts
var git_base = __webpack_require__(48531);
// EXTERNAL MODULE: ./src/render/check.ts
var render_check = __webpack_require__(47556);
;// CONCATENATED MODULE: ./src/action/check.ts







/** GitHub shows no more of one level for a step. */
const check_MOST_ANNOTATIONS = 10;
/** The commit that is checked out and its first parent, which for a pull request must be the base branch. */
async function changeOf(env, { pull_request: pull }, dir) {
    if (env.GITHUB_EVENT_NAME === "pull_request_target")
        throw new errors/* InputError */.dz('On pull_request_target the checkout lacks the change. Run the check "on: pull_request".');
    const checkout = await (0,run/* inspectCheckout */.dX)({ dir, env });
    if ("problem" in checkout || checkout.head === undefined)
        throw new errors/* RunError */.e4('There is no commit to check. Add actions/checkout, with "fetch-depth: 2", before this step.');
    const [base, merged] = await (0,git_base/* parentsOfHead */.$1)({ dir, env });
    if (base === undefined && checkout.shallow)
        throw new errors/* RunError */.e4('This checkout lacks the commit to compare with. Set "fetch-depth: 2" on actions/checkout.');
    if (pull && (merged === undefined || checkout.head === pull.head?.sha))
        throw new errors/* InputError */.dz('The checkout is not the pull request\'s merge commit. Remove "ref" from actions/checkout.');
    return { base, head: checkout.head };
}
/** It reads only the checkout, so a fork's read-only token is enough. */
async function runCheck(env, payload, options) {
    const mayFail = booleanInput(env, "fail-on-violations");
    const { base, head } = await changeOf(env, payload, options.dir ?? ".");
    const result = base === undefined ? { violations: [], warnings: [] } : await (0,check/* checkCommit */.su)(options, base, head);
    const { violations } = result;
    const [server, repository] = [(0,environment/* given */.g)(env.GITHUB_SERVER_URL), (0,environment/* given */.g)(env.GITHUB_REPOSITORY)];
    return {
        json: result,
        log: (0,render_check/* checkText */.qW)(result),
        summary: (0,render_check/* checkSummary */.Z4)(result, server && repository && `${server}/${repository}`, head),
        annotations: violations
            .slice(0, check_MOST_ANNOTATIONS)
            .map(({ check, rule, file, line }) => ({ title: check, message: rule, file, line, isWarning: !mayFail })),
        outputs: { violations: violations.length },
        failure: mayFail && violations.length ? (0,render_check/* checkOutcome */.Tx)(result) : undefined,
    };
}

// EXTERNAL MODULE: ./src/coaching/request.ts
var coaching_request = __webpack_require__(91759);
// EXTERNAL MODULE: ./src/commands/feedback.ts + 5 modules
var feedback = __webpack_require__(849);
// EXTERNAL MODULE: ./src/commands/guide.ts + 1 modules
var guide = __webpack_require__(49707);
// EXTERNAL MODULE: ./src/commands/reflect.ts
var reflect = __webpack_require__(13467);
// EXTERNAL MODULE: ./src/commands/task.ts + 3 modules
var task = __webpack_require__(51399);
// EXTERNAL MODULE: ./src/domain/reflection.ts
var reflection = __webpack_require__(47687);
// EXTERNAL MODULE: ./src/render/coaching.ts
var coaching = __webpack_require__(16400);
;// CONCATENATED MODULE: ./src/action/coaching.ts









const inputs = (env, ...names) => Object.fromEntries(names.map((name) => [name, input(env, name)]));
/** This text is written for prompts, so a summary shows it as it is. */
const shown = (json, log, outputs = {}) => ({
    json,
    log,
    summary: log && (0,text_escape/* fenced */.OF)(log.slice(0, 200_000), "markdown"),
    outputs,
});
async function runReflect(env, options) {
    const request = (0,coaching_request/* reflectKind */.E)({
        ...inputs(env, "role", "worked", "improve", "lesson", "feedback", "feature", "stage", "db", "task"),
        outcome: choiceInput(env, "outcome", reflection/* OUTCOMES */.im),
        passed: booleanInput(env, "passed"),
        iteration: numberInput(env, "iteration"),
    });
    if (request.kind === "note") {
        const reflection = await (0,reflect/* reflect */.E)({ ...options, ...request });
        return shown(reflection, `Recorded at ${reflection.file}:${reflection.line}.`);
    }
    if (request.kind === "task") {
        const result = await (0,task/* reflectOnTask */.M)({ ...options, ...request });
        return shown(result, (0,coaching/* taskText */.HG)(result), { settings: JSON.stringify(result.suggestedSettings) });
    }
    const failOnBlocking = input(env, "fail-on-blocking") === undefined ? undefined : booleanInput(env, "fail-on-blocking");
    const result = await (0,feedback/* reflectOnFeedback */.s)({ ...options, ...request, settings: { failOnBlocking } });
    const { guidance, shortGuidance, returnTo = "", escalate, alerts, failed } = result;
    const outputs = { guidance, "short-guidance": shortGuidance, "return-to": returnTo, escalate, alerts: alerts.length };
    return { ...shown(result, (0,coaching/* feedbackText */.Vs)(result), outputs), failure: failed ? coaching_request/* BLOCKED */.h : undefined };
}
async function runGuide(env, options) {
    const result = await (0,guide/* guide */.R)({ ...options, ...inputs(env, "task", "role", "feature", "stage", "validator") });
    return shown(result, result.guidance, { guidance: result.guidance, settings: JSON.stringify(result.settings) });
}

;// CONCATENATED MODULE: ./src/action/run.ts










async function runCommand(env, payload, options, reportFile) {
    const named = choiceInput(env, "command", ["auto", "retro", "review", "audit", "check", "reflect", "guide", "report"]) ?? "auto";
    const choice = named === "auto"
        ? chooseCommand(env.GITHUB_EVENT_NAME ?? "", payload, env.GITHUB_REPOSITORY ?? "")
        : { command: named, ifDue: false };
    switch (choice.command) {
        case "retro":
            return loopResult(await (0,retro/* retro */.$0)({ ...options, ifDue: choice.ifDue, reportFile }));
        case "review":
            return loopResult(await (0,retro/* review */.NQ)(options));
        case "audit":
            return runAudit(env, options);
        case "check":
            return runCheck(env, payload, options);
        case "reflect":
            return runReflect(env, options);
        case "guide":
            return runGuide(env, options);
        case "report": {
            const result = await (0,report/* report */.z)({ ...options, out: reportFile });
            return {
                json: result,
                log: (0,render_status/* statusText */.qS)(result),
                outputs: { pending: result.stats.pending, findings: result.findings.length, "report-file": result.file },
            };
        }
        case "none":
            return { json: { ignored: choice.why }, log: `Nothing to do. ${choice.why}`, outputs: {} };
    }
}
function loopResult(result) {
    const became = (status) => result.decided.filter((each) => each.status === status && !each.dismissed).length;
    const outputs = {
        patterns: result.patterns,
        proposed: result.proposed.length,
        approved: became("approved"),
        rejected: became("rejected"),
        pending: result.stats.pending,
        findings: result.findings.length,
        "report-file": result.reportFile ?? "",
    };
    return { json: result, log: (0,terminal/* runText */.le)(result), summary: (0,summary/* runSummary */.KL)(result), outputs };
}

;// CONCATENATED MODULE: ./src/action/main.ts










/** `core.info` escapes nothing, and messages quote logs. */
const safe = (text) => (0,text_escape/* defuseCommands */.pq)((0,clean/* redactOutput */.nJ)(text));
const logger = {
    warn: (message) => core/* warning */.$e(safe(message)),
    progress: (message) => core/* info */.pq(safe(message)),
};
async function main() {
    const { env } = process;
    try {
        for (const key of [input(env, "openai-api-key"), (0,environment/* given */.g)(env.OPENAI_EMBEDDINGS_API_KEY)])
            if (key)
                core/* setSecret */.Pq(key);
        // Later steps can compare the counts even if this one fails.
        for (const name of ["patterns", "proposed", "approved", "rejected", "pending", "findings", "violations"])
            core/* setOutput */.uH(name, 0);
        const eventFile = (0,environment/* given */.g)(env.GITHUB_EVENT_PATH);
        const payload = eventFile ? JSON.parse(await (0,promises_.readFile)(eventFile, "utf8")) : {};
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,environment/* given */.g)(env.RUNNER_TEMP) ?? (0,external_node_os_.tmpdir)(), "playbook-refine-"));
        const options = { ...optionsFrom(env, payload), logger };
        const reportFile = (0,external_node_path_.join)(folder, "playbook-report.html");
        const step = await runCommand(env, payload, options, reportFile);
        const { json, log, summary, annotations = [], outputs, failure } = step;
        const resultFile = (0,external_node_path_.join)(folder, "result.json");
        await (0,promises_.writeFile)(resultFile, `${(0,text_escape/* inertJson */.nl)(json)}\n`);
        for (const [name, value] of Object.entries({ ...outputs, "result-file": resultFile }))
            core/* setOutput */.uH(name, value);
        core/* info */.pq(safe(log));
        for (const { title, message, file, line, isWarning } of annotations)
            (isWarning ? core/* warning */.$e : core/* error */.z3)(safe(message), { title, file, startLine: line });
        if (summary && env.GITHUB_STEP_SUMMARY)
            await (0,promises_.appendFile)(env.GITHUB_STEP_SUMMARY, `${summary}\n`);
        if (failure)
            core/* setFailed */.C1(failure);
    }
    catch (error) {
        core/* setFailed */.C1(safe((0,errors/* messageOf */.bD)(error)));
    }
}


/***/ }),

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

/***/ 91759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ reflectKind),
/* harmony export */   h: () => (/* binding */ BLOCKED)
/* harmony export */ });
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

const BLOCKED = "The feedback is blocking, and failOnBlocking is set. It was stored; retry with the guidance.";
/** Tells which of the three kinds of reflection is meant, and refuses a mix, of which a part would be dropped. */
function reflectKind(request) {
    const { role, feedback, passed, task, worked, improve, lesson } = request;
    const asked = Object.entries({
        feedback,
        passed: passed ? true : undefined,
        task,
        "worked, improve or lesson": worked ?? improve ?? lesson,
    }).filter(([, value]) => value !== undefined);
    if (asked.length > 1)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`reflect takes one thing at a time, but got ${asked.map(([name]) => name).join(" and ")}. Call it once for each.`);
    if (task !== undefined)
        return { ...request, kind: "task", task };
    if (feedback !== undefined || passed)
        return { ...request, kind: "feedback", feedback: feedback ?? "[]" };
    if (role === undefined)
        throw new _domain_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .OptionError */ .eR(({ option }) => `reflect needs ${option("role")} with some text, or ${option("feedback")}, ${option("passed")} or ${option("task")}.`);
    return { ...request, kind: "note", role };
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

/***/ 47556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tx: () => (/* binding */ checkOutcome),
/* harmony export */   Z4: () => (/* binding */ checkSummary),
/* harmony export */   jU: () => (/* binding */ violationText),
/* harmony export */   qW: () => (/* binding */ checkText)
/* harmony export */ });
/* harmony import */ var _domain_check_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10692);
/* harmony import */ var _domain_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21841);
/* harmony import */ var _text_clean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79583);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67388);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98488);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63995);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14869);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61692);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20051);









/** As a linter writes it, so that an editor or a terminal can follow it. */
const violationText = ({ commit, file, line, rule, check }) => `${commit ? `${commit.slice(0, 7)} ` : ""}${(0,_text_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(file)}:${line}: ${rule} [${check}]`;
/** A check's result in a sentence. */
function checkOutcome({ violations, base, commits }) {
    const count = violations.length ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(violations.length, "violation") : "No violation";
    const flagged = (0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(violations.map(({ commit }) => commit)).length;
    if (commits !== undefined)
        return `${count} in ${flagged ? `${flagged} of ` : ""}the last ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(commits, "commit")}.`;
    if (base)
        return `${count} in the changes since ${base.slice(0, 7)}.`;
    return violations.length ? `${count} before the first commit.` : "There is no commit to compare with yet.";
}
const checkText = (checked) => (0,_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)(checked.violations.map(violationText).join("\n"), checkOutcome(checked));
/** GitHub drops a summary of more than 1 MiB whole. */
const MOST_SUMMARY_BYTES = 900_000;
function checkSummary(checked, repositoryUrl, head) {
    const { violations, warnings } = checked;
    const rows = [];
    let bytes = 0;
    for (const violation of violations) {
        const { check, rule, file, line, text } = violation;
        const [place, url] = [(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertCell */ .B5)((0,_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(violation)), (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .lineUrl */ .gV)({ file, line }, repositoryUrl, head)];
        const row = [url ? `[${place}](${url})` : place, ...[check, rule, text ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inlineCode */ .ti)(text) : ""].map(_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertCell */ .B5)];
        bytes += Buffer.byteLength(`| ${row.join(" | ")} |\n`);
        if (bytes > MOST_SUMMARY_BYTES)
            break;
        rows.push(row);
    }
    return (0,_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .paragraphs */ .qN)("## Playbook check", checkOutcome(checked), ...(0,_summary_js__WEBPACK_IMPORTED_MODULE_4__/* .warningBoxes */ .Ow)(warnings), rows.length > 0 && (0,_tables_js__WEBPACK_IMPORTED_MODULE_7__/* .markdownTable */ .Qj)(["Line", "Check", "Rule", "Added"], rows), rows.length < violations.length && `And ${violations.length - rows.length} more, in the result file.`, violations.some(({ check }) => check !== _domain_check_js__WEBPACK_IMPORTED_MODULE_8__/* .STALE_REFERENCE */ .U$) &&
        `To waive a check on a line, put \`${_domain_check_js__WEBPACK_IMPORTED_MODULE_8__/* .WAIVER */ .bl} CHECK\` in a comment there.`);
}


/***/ }),

/***/ 61692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KL: () => (/* binding */ runSummary),
/* harmony export */   Ow: () => (/* binding */ warningBoxes),
/* harmony export */   qq: () => (/* binding */ auditSummary)
/* harmony export */ });
/* harmony import */ var _amendments_run_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19659);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67388);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(98488);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63995);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14869);
/* harmony import */ var _promising_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25754);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46020);
/* harmony import */ var _tables_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20051);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71518);
/* harmony import */ var _why_nothing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3806);










/** A summary holds 1 MiB, and nobody reads that far. */
const MOST_ROWS = 50;
function table(header, rows) {
    const more = rows.length > MOST_ROWS && `And ${rows.length - MOST_ROWS} more, in the result file.`;
    return (0,_tables_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)((0,_tables_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownTable */ .Qj)(header, rows.slice(0, MOST_ROWS)), more);
}
const summarySection = (title, header, rows) => rows.length > 0 && (0,_tables_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(`### ${title}`, table(header, rows));
const cell = (text) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertCell */ .B5)((0,_text_format_js__WEBPACK_IMPORTED_MODULE_9__/* .truncate */ .xv)(text, 400));
const link = ({ id, url }) => url && /^https?:\/\/[^\s()<>|]+$/.test(url) ? `[${cell(id)}](${url})` : cell(id);
function skippedSection(title, skipped) {
    const { shown, rest } = (0,_promising_js__WEBPACK_IMPORTED_MODULE_4__/* .promisingFirst */ .fT)(skipped, ({ reason }) => reason);
    const tableOf = (some) => table(["Pattern", "Rule", "Why"], some.map((each) => [each.patternId, cell(each.text), cell((0,_promising_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonInWords */ .jA)(each))]));
    return (skipped.length > 0 &&
        (0,_tables_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(`### ${title}`, shown.length > 0 && tableOf(shown), rest.length > 0 && (0,_tables_js__WEBPACK_IMPORTED_MODULE_8__/* .folded */ .TM)((0,_promising_js__WEBPACK_IMPORTED_MODULE_4__/* .tally */ .N4)(rest.map(({ reason }) => reason)), tableOf(rest))));
}
const warningBoxes = (warnings) => warnings.slice(0, 20).map((warning) => `> [!WARNING]\n> ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertMarkdown */ .Ic)((0,_text_format_js__WEBPACK_IMPORTED_MODULE_9__/* .truncate */ .xv)(warning, 600))}`);
function findingsSection(findings, { repositoryUrl, head }) {
    const rows = findings.map((finding) => {
        const { file, line, gone, goneSubject } = finding;
        const [place, url] = [cell((0,_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(finding)), (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .lineUrl */ .gV)({ file, line }, repositoryUrl, head)];
        const commit = repositoryUrl ? (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .citationLink */ .a6)({ text: "", commit: gone }, repositoryUrl, head) : gone.slice(0, 7);
        return [
            url ? `[${place}](${url})` : place,
            (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertCell */ .B5)((0,_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .fateOf */ ._L)(finding)),
            `${commit} ${cell(goneSubject)}`,
            (0,_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .dayOf */ .kb)(finding),
        ];
    });
    return summarySection("Stale references", ["Line", "Reference", "Commit", "Date"], rows);
}
const auditSummary = (audit) => (0,_tables_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)("## Playbook audit", (0,_audit_js__WEBPACK_IMPORTED_MODULE_2__/* .auditOutcome */ .QF)(audit), ...warningBoxes(audit.warnings), findingsSection(audit.findings, audit));
/** The job summary of a retro or a review. */
function runSummary(result) {
    const { proposed, pending, decided, skipped, engine, dryRun, warnings } = result;
    const rows = (amendments) => amendments.map((each) => [link(each), cell(each.targetFile), cell((0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .ruleOf */ .Y)(each))]);
    const causes = (0,_why_nothing_js__WEBPACK_IMPORTED_MODULE_7__/* .whyRunGaveNothing */ .q)(result).map((cause) => `- ${cause}`);
    return (0,_tables_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)(`## Playbook ${engine ? "retro" : "review"}${dryRun ? " (dry run: nothing was written)" : ""}`, result.notDue, engine && (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .readText */ .yR)({ ...result, engine: (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertMarkdown */ .Ic)(engine) }), result.coverage?.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertMarkdown */ .Ic).join(" "), result.notices?.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertMarkdown */ .Ic).join(" "), (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .usageText */ .tx)(result.usage), (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .statsText */ .zS)(result.stats), ...warningBoxes(warnings), causes.length > 0 && (0,_tables_js__WEBPACK_IMPORTED_MODULE_8__/* .paragraphs */ .qN)("### Why nothing was proposed", causes.join("\n")), summarySection("Proposed", ["Amendment", "File", "Rule"], rows(proposed)), summarySection("Decided", ["Amendment", "Status", "Rule"], decided.map((each) => [link(each), each.status + (each.unreviewed ? ", unreviewed" : ""), cell((0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .ruleOf */ .Y)(each))])), summarySection("Pending", ["Amendment", "File", "Rule"], rows(pending.filter(({ id }) => !proposed.some((each) => each.id === id)))), findingsSection(result.findings, result), skippedSection("Watched", skipped.filter(_amendments_run_result_js__WEBPACK_IMPORTED_MODULE_0__/* .isWatched */ .D)), summarySection("Rules in force", ["Rule", "Verdict", "Evidence, not proof of cause", "Came back in"], result.effects.map((each) => [
        cell(each.rule),
        each.verdict,
        cell(`${each.explanation} ${(0,_status_js__WEBPACK_IMPORTED_MODULE_5__/* .effectFacts */ .RT)(each)}`),
        each.recurrences
            .slice(-5)
            .map((place) => (0,_links_js__WEBPACK_IMPORTED_MODULE_3__/* .lineLink */ .lz)(place, result.repositoryUrl, result.head))
            .join(", "),
    ])), summarySection("Metrics", ["Metric", "Value", "Target"], (0,_status_js__WEBPACK_IMPORTED_MODULE_5__/* .measuredRows */ .y2)(result.metrics).map(([name, { text, target }]) => [name, text, target])), skippedSection("Not proposed", skipped.filter((each) => !(0,_amendments_run_result_js__WEBPACK_IMPORTED_MODULE_0__/* .isWatched */ .D)(each))), summarySection(_promising_js__WEBPACK_IMPORTED_MODULE_4__/* .UNUSED */ .pd, ["Lesson", "Why it is no pattern"], (result.unusedLessons ?? []).map(({ text, detail }) => [cell(text), cell(detail)])));
}


/***/ })

};
