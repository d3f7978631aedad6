export const id = 907;
export const ids = [907];
export const modules = {

/***/ 67907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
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
        const isCommand = action === "created" && (0,commands/* parseCommand */.R)(body) !== undefined && !(0,bodies/* readNoticeTopics */.lS)(body).length;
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
// EXTERNAL MODULE: ./src/amendments/run-result.ts
var run_result = __webpack_require__(19659);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(14869);
// EXTERNAL MODULE: ./src/render/promising.ts
var promising = __webpack_require__(25754);
// EXTERNAL MODULE: ./src/render/tables.ts
var tables = __webpack_require__(20051);
// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(71518);
// EXTERNAL MODULE: ./src/render/why-nothing.ts
var why_nothing = __webpack_require__(3806);
;// CONCATENATED MODULE: ./src/render/summary.ts









/** A summary holds 1 MiB, and nobody reads that far. */
const MOST_ROWS = 50;
function table(header, rows) {
    const more = rows.length > MOST_ROWS && `And ${rows.length - MOST_ROWS} more, in the result file.`;
    return (0,tables/* paragraphs */.qN)((0,tables/* markdownTable */.Qj)(header, rows.slice(0, MOST_ROWS)), more);
}
const summarySection = (title, header, rows) => rows.length > 0 && (0,tables/* paragraphs */.qN)(`### ${title}`, table(header, rows));
const cell = (text) => (0,text_escape/* inertCell */.B5)((0,format/* truncate */.xv)(text, 400));
const summary_link = ({ id, url }) => url && /^https?:\/\/[^\s()<>|]+$/.test(url) ? `[${cell(id)}](${url})` : cell(id);
function skippedSection(title, skipped) {
    const { shown, rest } = (0,promising/* promisingFirst */.fT)(skipped, ({ reason }) => reason);
    const tableOf = (some) => table(["Pattern", "Rule", "Why"], some.map((each) => [each.patternId, cell(each.text), cell((0,promising/* reasonInWords */.jA)(each))]));
    return (skipped.length > 0 &&
        (0,tables/* paragraphs */.qN)(`### ${title}`, shown.length > 0 && tableOf(shown), rest.length > 0 && (0,tables/* folded */.TM)((0,promising/* tally */.N4)(rest.map(({ reason }) => reason)), tableOf(rest))));
}
/** The job summary of a retro or a review. */
function runSummary(result) {
    const { proposed, pending, decided, skipped, engine, dryRun, warnings } = result;
    const rows = (amendments) => amendments.map((each) => [summary_link(each), cell(each.targetFile), cell((0,terminal/* ruleOf */.Y)(each))]);
    const causes = (0,why_nothing/* whyRunGaveNothing */.q)(result).map((cause) => `- ${cause}`);
    return (0,tables/* paragraphs */.qN)(`## Playbook ${engine ? "retro" : "review"}${dryRun ? " (dry run: nothing was written)" : ""}`, result.notDue, engine &&
        `Read ${(0,format/* plural */.LS)(result.reflections, "reflection")} and found ${(0,format/* plural */.LS)(result.patterns, "pattern")} (engine: ${(0,text_escape/* inertMarkdown */.Ic)(engine)}).`, result.coverage?.map(text_escape/* inertMarkdown */.Ic).join(" "), (0,terminal/* usageText */.tx)(result.usage), (0,terminal/* statsText */.zS)(result.stats), ...warnings.slice(0, 20).map((warning) => `> [!WARNING]\n> ${(0,text_escape/* inertMarkdown */.Ic)((0,format/* truncate */.xv)(warning, 600))}`), causes.length > 0 && (0,tables/* paragraphs */.qN)("### Why nothing was proposed", causes.join("\n")), summarySection("Proposed", ["Amendment", "File", "Rule"], rows(proposed)), summarySection("Decided", ["Amendment", "Status", "Rule"], decided.map((each) => [summary_link(each), each.status + (each.unreviewed ? ", unreviewed" : ""), cell((0,terminal/* ruleOf */.Y)(each))])), summarySection("Pending", ["Amendment", "File", "Rule"], rows(pending.filter(({ id }) => !proposed.some((each) => each.id === id)))), skippedSection("Watched", skipped.filter(run_result/* isWatched */.D)), summarySection("Rules in force", ["Rule", "Verdict", "Evidence, not proof of cause", "Came back in"], result.effects.map((each) => [
        cell(each.rule),
        each.verdict,
        cell(`${each.explanation} ${(0,render_status/* effectFacts */.RT)(each)}`),
        each.recurrences
            .slice(-5)
            .map((place) => (0,links/* lineLink */.lz)(place, result.repositoryUrl, result.head))
            .join(", "),
    ])), summarySection("Metrics", ["Metric", "Value", "Target"], (0,render_status/* metricRows */.IN)(result.metrics).map(([name, { text, target }]) => [name, text, target])), skippedSection("Not proposed", skipped.filter((each) => !(0,run_result/* isWatched */.D)(each))));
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
    const named = choiceInput(env, "command", ["auto", "retro", "review", "reflect", "guide", "report"]) ?? "auto";
    const choice = named === "auto"
        ? chooseCommand(env.GITHUB_EVENT_NAME ?? "", payload, env.GITHUB_REPOSITORY ?? "")
        : { command: named, ifDue: false };
    switch (choice.command) {
        case "retro":
            return loopResult(await (0,retro/* retro */.$0)({ ...options, ifDue: choice.ifDue, reportFile }));
        case "review":
            return loopResult(await (0,retro/* review */.NQ)(options));
        case "reflect":
            return runReflect(env, options);
        case "guide":
            return runGuide(env, options);
        case "report": {
            const result = await (0,report/* report */.z)({ ...options, out: reportFile });
            return {
                json: result,
                log: (0,render_status/* statusText */.qS)(result),
                outputs: { pending: result.stats.pending, "report-file": result.file },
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
        "report-file": result.reportFile ?? "",
    };
    return { json: result, log: (0,terminal/* runText */.le)(result), summary: runSummary(result), outputs };
}

;// CONCATENATED MODULE: ./src/action/main.ts










/** `core.info` escapes nothing, and messages quote logs. */
const safe = (text) => (0,text_escape/* defuseCommands */.pq)((0,clean/* redact */.E$)(text));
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
        for (const name of ["patterns", "proposed", "approved", "rejected", "pending"])
            core/* setOutput */.uH(name, 0);
        const eventFile = (0,environment/* given */.g)(env.GITHUB_EVENT_PATH);
        const payload = eventFile ? JSON.parse(await (0,promises_.readFile)(eventFile, "utf8")) : {};
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,environment/* given */.g)(env.RUNNER_TEMP) ?? (0,external_node_os_.tmpdir)(), "playbook-refine-"));
        const { json, log, summary, outputs, failure } = await runCommand(env, payload, {
            ...optionsFrom(env, payload),
            logger,
        }, (0,external_node_path_.join)(folder, "playbook-report.html"));
        const resultFile = (0,external_node_path_.join)(folder, "result.json");
        await (0,promises_.writeFile)(resultFile, `${(0,text_escape/* inertJson */.nl)(json)}\n`);
        for (const [name, value] of Object.entries({ ...outputs, "result-file": resultFile }))
            core/* setOutput */.uH(name, value);
        core/* info */.pq(safe(log));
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
/* harmony import */ var _playbooks_tags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46967);
/* harmony import */ var _render_markers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6327);
/* harmony import */ var _rules_rule_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30281);



/** A marker counts only at the very start of a body, where no quoted text can be. */
const PROPOSAL = /^<!-- playbook-refine:proposal id=(\S+) text=(\w*) place=(\w*) -->/;
const NOTICE = /^<!-- playbook-refine:notice ([\w ,:-]+) -->/;
function readProposalMarker(body) {
    const [, id, text = "", place = ""] = PROPOSAL.exec(body) ?? [];
    return id === undefined ? undefined : { id, text, place };
}
const withProposalMarker = (body, marker) => body.replace(PROPOSAL, () => (0,_render_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .proposalMarker */ .VC)(marker));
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
    return rule.length ? rule.join(" ").replace(_playbooks_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .BULLET */ .zl, "").replace(_playbooks_tags_js__WEBPACK_IMPORTED_MODULE_0__/* .TAG */ .Dk, "").trim() : undefined;
}
/** The rule in a body, if it is neither the stored one nor the one that we wrote there. A removal has none to edit. */
function editInBody(body, { amendmentType, proposedText, targetFile }) {
    const shown = amendmentType === "remove_rule" ? undefined : ruleInBody(body);
    if (shown === undefined || (0,_rules_rule_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleText */ .Y)(shown) === (0,_rules_rule_text_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleText */ .Y)(proposedText))
        return undefined;
    return (0,_render_markers_js__WEBPACK_IMPORTED_MODULE_1__/* .textHash */ ._t)({ targetFile, proposedText: shown }) === readProposalMarker(body)?.text ? undefined : shown;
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


/***/ })

};
