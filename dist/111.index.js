export const id = 111;
export const ids = [111];
export const modules = {

/***/ 58111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/files/package.ts
var files_package = __webpack_require__(41271);
// EXTERNAL MODULE: ./src/text/clean.ts + 1 modules
var clean = __webpack_require__(79583);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: ./src/settings/environment.ts
var environment = __webpack_require__(37840);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/workspace/environment.ts
var workspace_environment = __webpack_require__(66668);
;// CONCATENATED MODULE: ./src/cli/io.ts






/** The CLI may run in a workflow too, where a runner scans both streams for commands. */
function writeLine(stream, text) {
    clearProgress();
    stream.write(`${(0,text_escape/* defuseCommands */.pq)((0,clean/* redactOutput */.nJ)(text))}\n`);
}
function clearProgress() {
    if (process.stderr.isTTY)
        process.stderr.clearLine(1);
}
/** On a terminal it takes one line, which whatever is written next replaces. */
function writeProgress(message) {
    const { stderr } = process;
    clearProgress();
    if (stderr.isTTY)
        stderr.write(`${(0,format/* truncate */.xv)((0,text_escape/* defuseCommands */.pq)((0,clean/* redactOutput */.nJ)(message)), (stderr.columns || 80) - 1)}\r`);
    else
        writeLine(stderr, message);
}
/** The global flags and the environment, as the library takes them. */
function optionsOf(command) {
    const flags = command.optsWithGlobals();
    const { C: dir, config, repo, learnFrom, model, modelCommand, copilot, dryRun, delivery } = flags;
    const { env, stderr } = process;
    return {
        env,
        dir,
        config,
        dryRun,
        settings: { delivery, learnFrom: (0,workspace_environment/* sourceKindsFrom */.RN)(learnFrom, "--learn-from") },
        openai: (0,workspace_environment/* openaiFrom */.xj)(env, { apiKey: env.OPENAI_API_KEY, baseUrl: env.OPENAI_BASE_URL, model }),
        modelCommand: modelCommand ?? (copilot ? undefined : (0,environment/* given */.g)(env.PLAYBOOK_REFINE_MODEL_COMMAND)),
        copilot: copilot && { model: (0,environment/* given */.g)(model) },
        github: repo === undefined ? undefined : (0,workspace_environment/* githubFrom */.e1)(env, repo, (0,environment/* given */.g)(env.GITHUB_TOKEN) ?? (0,environment/* given */.g)(env.GH_TOKEN)),
        logger: {
            warn: (message) => writeLine(stderr, `warning: ${message}`),
            progress: writeProgress,
        },
    };
}
/** Runs a library function with the global flags, and prints its result as JSON or as `text` gives it. */
async function respond(command, run, text) {
    const result = await run(optionsOf(command));
    clearProgress();
    const shown = command.optsWithGlobals().json ? undefined : text(result);
    if (shown === undefined)
        process.stdout.write(`${(0,text_escape/* inertJson */.nl)(result)}\n`);
    else if (shown)
        writeLine(process.stdout, shown);
    return result;
}
/** The action of a command whose flags, and whose `argument` if it has one, are named as `run` names its options. */
function responding(run, text, argument) {
    return async function () {
        const own = { ...this.opts(), ...(argument && { [argument]: this.args[0] }) };
        await respond(this, (options) => run({ ...options, ...own }), text);
    };
}
const examples = (...lines) => `\nExamples:\n${lines.map((line) => `  playbook-refine ${line}`).join("\n")}`;
function positiveInteger(value) {
    if (!/^[1-9]\d{0,14}$/.test(value))
        throw new esm/* InvalidArgumentError */.Di("Give a whole number from 1 up.");
    return Number(value);
}
function fraction(value) {
    if (!value.trim() || !(Number(value) >= 0 && Number(value) <= 1))
        throw new esm/* InvalidArgumentError */.Di("Give a number from 0 to 1, such as 0.7.");
    return Number(value);
}
function someText(value) {
    if (!value.trim())
        throw new esm/* InvalidArgumentError */.Di("It is empty. Give it some text.");
    return value;
}

;// CONCATENATED MODULE: ./src/cli/agent.ts


function addAgentCommands(program) {
    program
        .command("mcp")
        .description("serve guide, reflect and the retro to a coding agent, over MCP on standard input and output")
        .addHelpText("after", examples("init --agent claude", "-C ../service mcp"))
        .action(async (_, command) => {
        if (command.optsWithGlobals().repo !== undefined)
            throw new errors/* InputError */.dz("mcp works on the checkout alone, and the Action delivers. Leave out --repo.");
        (await Promise.all(/* import() */[__webpack_require__.e(403), __webpack_require__.e(849)]).then(__webpack_require__.bind(__webpack_require__, 2849))).serve(optionsOf(command), program.version() ?? "");
    });
    program
        .command("hook")
        .description("answer one event of a coding agent, on standard input, with lessons or with the checks that it broke")
        .option("--prepare", "take no event, and read the logs' history so that the next need not")
        .addHelpText("after", examples("init --agent claude", "hook < event.json"))
        .action(async ({ prepare }, command) => {
        const options = optionsOf(command);
        if (prepare)
            await (await __webpack_require__.e(/* import() */ 443).then(__webpack_require__.bind(__webpack_require__, 68443))).prepareHook(options);
        else
            await (await __webpack_require__.e(/* import() */ 967).then(__webpack_require__.bind(__webpack_require__, 92967))).runHook(options);
    });
}
/** Whether the command is `hook`, even in arguments that cannot be parsed. */
function callsHook(program, args) {
    const takesValue = (flag = "") => program.options.some(({ required, short, long }) => required && (flag === short || flag === long));
    // An unknown flag may have a value, so the command is the first word that names one.
    const commands = program.commands.map((command) => command.name());
    return args.find((arg, at) => commands.includes(arg) && !takesValue(args[at - 1])) === "hook";
}

// EXTERNAL MODULE: ./src/commands/amendments.ts
var commands_amendments = __webpack_require__(41236);
// EXTERNAL MODULE: ./src/commands/retro.ts
var retro = __webpack_require__(17230);
// EXTERNAL MODULE: ./src/commands/status.ts
var commands_status = __webpack_require__(18190);
// EXTERNAL MODULE: ./src/render/tables.ts
var tables = __webpack_require__(20051);
// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(71518);
// EXTERNAL MODULE: ./src/render/status.ts
var render_status = __webpack_require__(46020);
;// CONCATENATED MODULE: ./src/cli/amendments.ts







const decidedText = (amendment) => `${amendment.id} is ${amendment.dismissed ? "dismissed" : `${amendment.status.replace("_", " ")} (${amendment.targetFile})`}:\n  ${(0,terminal/* ruleOf */.Y)(amendment)}`;
const listText = ({ pending, history, stats }) => (0,tables/* paragraphs */.qN)((0,terminal/* amendmentsText */._r)([...pending, ...history]), (0,terminal/* statsText */.zS)(stats));
const standingText = (status) => status.stats.totalProposed ? (0,tables/* paragraphs */.qN)((0,terminal/* statsText */.zS)(status.stats), (0,render_status/* statusText */.qS)(status)) : (0,terminal/* amendmentsText */._r)([]);
function addAmendmentCommands(program) {
    const amendments = program
        .command("amendments")
        .description("list, propose and decide on amendments")
        .addHelpText("after", examples("amendments list", "amendments approve amend-12-dev-001"));
    amendments
        .command("list")
        .description("list pending and past amendments")
        .addHelpText("after", examples("amendments list --json"))
        .action(responding(commands_amendments/* listAmendments */.Fg, listText));
    amendments
        .command("propose [PATTERN_ID]")
        .description("propose one pattern, even a watched one, or all that a retro would")
        .option("--text <T>", "the rule in your own words", someText)
        .option("--allow-unsafe", "overrule the safety check for this pattern; the proposal says so")
        .option("--dry-run", "show the plan and write nothing")
        .addHelpText("after", examples("amendments propose pat-1a2b3c4d", 'amendments propose pat-1a2b3c4d --text "Lint before you push."'))
        .action(responding(retro/* proposeAmendments */.VO, terminal/* runText */.le, "patternId"));
    amendments
        .command("show <ID>")
        .description("show an amendment with its diff and evidence")
        .addHelpText("after", examples("amendments show amend-12-dev-001"))
        .action(responding(commands_amendments/* showAmendment */.xP, terminal/* amendmentText */.jq, "id"));
    amendments
        .command("approve <ID>")
        .description("put the rule in its playbook")
        .option("--text <T>", "the rule in your own words", someText)
        .addHelpText("after", examples("amendments approve amend-12-dev-001", 'amendments approve amend-12-dev-001 --text "Lint before you push."'))
        .action(responding(commands_amendments/* approveAmendment */.po, decidedText, "id"));
    amendments
        .command("reject <ID>")
        .description("turn down a proposal, or a watched pattern by its id, and start its cooldown")
        .requiredOption("--reason <R>", "why", someText)
        .option("--never", "never propose it again")
        .addHelpText("after", examples('amendments reject amend-12-dev-001 --reason "CI checks this" --never', 'amendments reject pat-1a2b3c4d --reason "It is a status line"'))
        .action(responding(commands_amendments/* rejectAmendment */.hS, decidedText, "id"));
    amendments
        .command("rollback <ID>")
        .description("take an applied rule out, and start its cooldown")
        .requiredOption("--reason <R>", "why", someText)
        .addHelpText("after", examples('amendments rollback amend-12-dev-001 --reason "It slows every task down"'))
        .action(responding(commands_amendments/* rollbackAmendment */.Wo, decidedText, "id"));
    amendments
        .command("status")
        .description("show the stats, the metrics and each rule's verdict")
        .addHelpText("after", examples("amendments status --json"))
        .action(responding(commands_status/* amendmentStatus */._, standingText));
}

// EXTERNAL MODULE: ./src/commands/audit.ts
var audit = __webpack_require__(56689);
// EXTERNAL MODULE: ./src/commands/check.ts
var check = __webpack_require__(99238);
// EXTERNAL MODULE: ./src/render/audit.ts
var render_audit = __webpack_require__(63995);
// EXTERNAL MODULE: ./src/render/check.ts
var render_check = __webpack_require__(47556);
;// CONCATENATED MODULE: ./src/cli/audit.ts





function addAuditCommands(program) {
    program
        .command("audit")
        .description("find the paths, commands and symbols that a playbook names and that git shows are gone")
        .addHelpText("after", examples("audit", "audit --json"))
        .action(async (_, command) => {
        const { findings } = await respond(command, audit/* audit */.s, render_audit/* auditText */.$u);
        if (findings.length)
            process.exitCode = 1;
    });
    program
        .command("check")
        .description("find what the working tree's changes break: the checks, and the playbooks' references")
        .option("--base <REF>", "compare with the point where HEAD left REF (default: the default branch)", someText)
        .option("--staged", "check what is staged, as a pre-commit hook does (default base: the last commit)")
        .option("--last <N>", "try the checks on each of the newest N commits instead", positiveInteger)
        .addHelpText("after", examples("check", "check --base HEAD --json", "check --staged", "check --last 300"))
        .action(async ({ base, staged, last }, command) => {
        const { violations } = await respond(command, (options) => (0,check/* check */.z6)({ ...options, base, staged, last }), render_check/* checkText */.qW);
        if (violations.length)
            process.exitCode = 1;
    });
}

// EXTERNAL MODULE: ./src/commands/detect.ts
var detect = __webpack_require__(32403);
// EXTERNAL MODULE: ./src/commands/explain.ts + 4 modules
var explain = __webpack_require__(46237);
// EXTERNAL MODULE: ./src/commands/init.ts + 4 modules
var init = __webpack_require__(31887);
// EXTERNAL MODULE: ./src/commands/replay.ts
var replay = __webpack_require__(29523);
// EXTERNAL MODULE: ./src/commands/report.ts
var report = __webpack_require__(8938);
// EXTERNAL MODULE: ./src/domain/agents.ts
var agents = __webpack_require__(73912);
// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
// EXTERNAL MODULE: ./src/sources/logs/explain/glob.ts
var glob = __webpack_require__(71980);
;// CONCATENATED MODULE: ./src/render/explanation.ts




const REASONS = {
    heading: "A heading that is no entry's title.",
    label: "It only introduces what follows.",
    "front-matter": "Front matter.",
    comment: "Inside <!-- and -->.",
    code: "A fenced block.",
    remark: "A paragraph all in italics is a remark about the file.",
    template: "Its heading marks a template or an example.",
    instructions: "Its heading marks instructions for the log itself.",
    index: "It points to a lesson that is written elsewhere.",
    digest: "Its heading marks a summary of other entries, which would count them twice.",
    "own-output": "Written by playbook-refine.",
    bookkeeping: "Its label marks a status or a record, such as a date, files or confidence.",
    plan: "Its heading marks work to do.",
    metrics: "Figures.",
    references: "Its heading marks a list of links or files.",
    command: "A command, with nothing said about it.",
    placeholder: "It says nothing, or is a blank to fill in.",
    retracted: "Struck through, or marked as no longer true.",
    "too-long": "Longer than limits.entryLength.",
    markup: "A separator, or a table's head.",
    introduction: 'Prose above the entries. If it is a lesson, make it a bullet or start it with "Lesson:".',
    "beside-lesson": "This format takes other parts of the entry as its lesson.",
    "no-lesson": "This format finds no lesson here. See docs/formats.md for what it takes.",
    "other-field": 'No text under a key that holds a lesson. Name other keys with "fields" under "sources".',
};
const sourcesLine = (file) => `\n\n  sources: [{ path: ${JSON.stringify((0,glob/* globFor */.C)(file))} }]`;
const UNREAD = {
    "unknown-place": (file) => `logs are not looked for there. To read it, add to the settings:${sourcesLine(file)}`,
    ignored: (file) => `git ignores it, so only guide and the hook use it. To let proposals quote it, add to the settings:${sourcesLine(file)}`,
    "ignored-folder": (file) => `its folder is ignored by git, or is another repository. If it is ignored, add to the settings:${sourcesLine(file)}`,
    excluded: () => '"exclude" in the settings matches it.',
    link: () => "it is reached by a symbolic link. Name the file that the link leads to.",
    "own-output": () => "it is one of playbook-refine's own files.",
};
function rowsOf({ line, endLine, text, taken, reason }) {
    const lines = endLine > line ? `${line}-${endLine}` : String(line);
    if (reason)
        return [[lines, "", "", reason, (0,format/* truncate */.xv)(text, 80)]];
    return taken.map((each, at) => [at ? "" : lines, String(each.entry), each.kind, "", (0,format/* truncate */.xv)(each.text, 240)]);
}
function explanationText({ file, unread, format = "", entries, roles, parts }) {
    const count = `${entries} ${entries === 1 ? "entry" : "entries"}${roles.length ? ` (role: ${roles.join(", ")})` : ""}`;
    const reasons = (0,collections/* unique */.Am)(parts.flatMap(({ reason }) => reason ?? []));
    return (0,tables/* paragraphs */.qN)(unread ? `${file} is not read: ${UNREAD[unread](file)}` : `${file} is read as "${format}", and gives ${count}.`, unread && parts.length > 0 && `If it were read, it would give ${count}.`, parts.length > 0 && (0,tables/* textTable */.ed)(["LINES", "ENTRY AT", "TAKEN AS", "LEFT OUT", "TEXT"], parts.flatMap(rowsOf)), reasons.length > 0 &&
        (0,tables/* textTable */.ed)(["LEFT OUT", "WHY"], reasons.map((reason) => [reason, REASONS[reason]])));
}

// EXTERNAL MODULE: ./src/render/init.ts + 2 modules
var render_init = __webpack_require__(82352);
;// CONCATENATED MODULE: ./src/render/replay.ts



function replayText({ engine, reflections, retros, rules, coverage = [] }) {
    const rows = rules.map(({ cycle, date, seenBefore, learnedAgain, rule }) => [
        cycle,
        date?.slice(0, 10) ?? "",
        seenBefore,
        learnedAgain,
        rule,
    ]);
    const again = (0,format/* plural */.LS)((0,collections/* sum */.cz)(rules.map(({ learnedAgain }) => learnedAgain)), "time");
    return (0,tables/* paragraphs */.qN)(`Replayed ${(0,format/* plural */.LS)(retros, "retro")} over ${(0,format/* plural */.LS)(reflections, "reflection")} (engine: ${engine}).`, coverage.join("\n"), rows.length > 0 && (0,tables/* textTable */.ed)(["CYCLE", "DATE", "SEEN", "AGAIN", "WOULD HAVE PROPOSED"], rows), rows.length
        ? `Those lessons were learned again ${again} afterwards. This counts repeats; it does not show that a rule would have prevented them.`
        : "No lesson recurred often enough to be proposed.");
}

;// CONCATENATED MODULE: ./src/cli/loop.ts













const NO_HISTORY = ["--no-history", "leave out entries that are no longer in the files"];
/** The flag may be repeated, or name several with commas between. */
const agentList = (value, earlier = []) => [...earlier, ...value.split(",").map(agents/* agentNamed */.X)];
const reflectionsIn = (result) => (0,terminal/* reflectionsText */.s8)(result.reflections);
function addLoopCommands(program) {
    program
        .command("init")
        .description("show stale lines, forgotten chores and recurring lessons, and write the workflows")
        .option("--add-instruction", "tell agents, in the instruction file, to record reflections")
        .option("--agent <NAME>", `only register the MCP server, the hook and a skill: ${agents/* AGENT_NAMES */.R.join(", ")}`, agentList)
        .option("--dry-run", "write nothing")
        .addHelpText("after", examples("init", "init --agent claude", "init --add-instruction", "init --copilot"))
        .action(async ({ addInstruction, agent }, command) => {
        const asked = { addInstruction, isThroughNpx: process.env.npm_command === "exec" };
        const text = (result) => (0,render_init/* initText */.wr)(result, asked);
        await respond(command, (options) => (0,init/* init */.T)({ ...options, addInstruction, agents: agent }), text);
    });
    program
        .command("reflections")
        .description("list what the logs say, with what git history still holds")
        .option(...NO_HISTORY)
        .option("--explain <FILE>", "show what is taken from each part of a file, and why the rest is not", someText)
        .addHelpText("after", examples("reflections", "reflections --explain LEARNINGS.md", "-C ../service reflections --no-history --json"))
        .action(async ({ explain: file, history }, command) => {
        if (file !== undefined)
            await respond(command, (options) => (0,explain/* explainLog */.k)({ ...options, file }), explanationText);
        else
            await respond(command, (options) => (0,detect/* reflections */.jr)({ ...options, history }), reflectionsIn);
    });
    program
        .command("detect")
        .description("list the lessons that recur, the best first")
        .option(...NO_HISTORY)
        .option("--lookback <N|all>", "take each role's last N reflections", (value) => value === "all" ? value : positiveInteger(value))
        .option("--min-confidence <X>", "leave out patterns below this confidence", fraction)
        .option("--all", "list the less promising patterns too; --json always does")
        .addHelpText("after", examples("detect", "detect --lookback all --min-confidence 0.7 --json"))
        .action(async ({ all, ...flags }, command) => {
        const text = (result) => (0,terminal/* patternsText */.LJ)(result, all);
        await respond(command, (options) => (0,detect/* detect */.o0)({ ...options, ...flags }), text);
    });
    program
        .command("retro")
        .description("run the whole loop, and propose amendments")
        .option("--dry-run", "show the plan and write nothing")
        .option("--if-due", "only if everyCycles or afterReflections in the settings says so")
        .addOption(new esm/* Option */.c$("--delivery <kind>", "with --repo: how proposals reach GitHub").choices(["pr", "issue"]))
        .addHelpText("after", examples("retro --dry-run", "retro", "retro --repo OWNER/NAME --delivery issue"))
        .action(responding(retro/* retro */.$0, terminal/* runText */.le));
    program
        .command("replay")
        .description("run the retro through the repository's past, and count what was learned again; writes nothing")
        .option("--every <N>", "a retro after every N reflections (default: at most 40 retros)", positiveInteger)
        .addHelpText("after", examples("replay", "-C ../service replay --every 10 --json"))
        .action(responding(replay/* replay */.e, replayText));
    program
        .command("report")
        .description("write the report, as one HTML file")
        .option("--out <FILE>", "where to write it", "playbook-report.html")
        .addHelpText("after", examples("report --out report.html"))
        .action(responding(report/* report */.z, ({ file }) => `Wrote ${file}`));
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
;// CONCATENATED MODULE: ./src/cli/reflect.ts









/** A flag that is given twice keeps both texts. */
const gathered = (value, earlier) => earlier ? `${earlier.replace(/[^.!?]$/, "$&.")} ${value}` : value;
const noteText = ({ file, line, cycle }) => `Recorded at ${file}:${line}, as cycle ${cycle}.`;
async function runReflect(flags, command) {
    const request = (0,coaching_request/* reflectKind */.E)(flags);
    if (request.kind === "task")
        await respond(command, (options) => (0,task/* reflectOnTask */.M)({ ...options, ...request }), coaching/* taskText */.HG);
    else if (request.kind === "note")
        await respond(command, (options) => (0,reflect/* reflect */.E)({ ...options, ...request }), noteText);
    else {
        const own = { ...request, settings: { failOnBlocking: flags.failOnBlocking } };
        const { failed } = await respond(command, (options) => (0,feedback/* reflectOnFeedback */.s)({ ...options, ...own }), coaching/* feedbackText */.Vs);
        if (!failed)
            return;
        writeLine(process.stderr, `error: ${coaching_request/* BLOCKED */.h}`);
        process.exitCode = 1;
    }
}
function addReflectCommands(program) {
    program
        .command("reflect")
        .description("record a reflection, a validator's feedback, or a multi-agent task")
        .option("--role <R>", "who reflects", someText)
        .addOption(new esm/* Option */.c$("--outcome <O>", "how the work ended (default: success)").choices(reflection/* OUTCOMES */.im))
        .option("--worked <T>", "what worked", gathered)
        .option("--improve <T>", "what to do better", gathered)
        .option("--lesson <T>", "what was learned", gathered)
        .option("--cycle <N>", "the cycle, if your team numbers its own", positiveInteger)
        .option("--feedback <FILE>", "a validator's feedback, as JSON; - reads standard input")
        .option("--passed", "the stage passed: the feature's pending records become APPLIED")
        .option("--feature <F>", "the feature that the feedback is on", someText)
        .option("--stage <S>", "its stage", someText)
        .option("--iteration <N>", "its iteration", positiveInteger)
        .option("--db <FILE>", "also write the feedback to this forged.db (Node 22.13 or later)")
        .option("--fail-on-blocking", "exit with 1 if an item is blocking")
        .option("--task <FILE>", "the record of a multi-agent task, as JSON")
        .addHelpText("after", examples('reflect --role dev --outcome partial --improve "Run the linter before pushing."', "reflect --feedback review.json --feature checkout --stage DESIGN --iteration 2", "reflect --passed --feature checkout --stage DESIGN", "reflect --task task.json --json"))
        .action(runReflect);
    program
        .command("guide [TASK...]")
        .description("before a task: the lessons that bear on it, as Markdown for a prompt")
        .option("--role <R>", "who will do it")
        .option("--feature <F>", "the feature")
        .option("--stage <S>", "the stage")
        .option("--validator <V>", "who will review it")
        .addHelpText("after", examples('guide --role backend "Add a migration for gift cards"', "guide --feature checkout --stage DESIGN --json"))
        .action(async (words, flags, command) => {
        const run = (options) => (0,guide/* guide */.R)({ ...options, ...flags, task: words.join(" ") });
        await respond(command, run, ({ guidance }) => guidance);
    });
}

;// CONCATENATED MODULE: ./src/cli/main.ts











function buildProgram() {
    const { version, description } = JSON.parse((0,files_package/* readPackageFile */.h0)("package.json"));
    const program = new esm/* Command */.uB("playbook-refine")
        .description(description)
        .version(version)
        .option("-C <DIR>", "work in this folder")
        .option("--json", "print one JSON document")
        .option("--config <FILE>", "the settings (default: .github/playbook-refine.yml)")
        .option("--repo <OWNER/NAME>", "work on GitHub, with GITHUB_TOKEN")
        .option("--learn-from <LIST>", "any of logs, commits, reviews and ci; the last two need --repo (default: logs,commits)")
        .option("--model <NAME>", "the chat model, with OPENAI_API_KEY, OPENAI_BASE_URL or --copilot")
        .option("--model-command <CMD>", "a program as the chat model: prompt on stdin, answer on stdout")
        .option("--copilot", "GitHub Copilot CLI as the chat model, which is billed; with init, in the workflow")
        .configureHelp({ showGlobalOptions: true })
        .configureOutput({ writeErr: (text) => writeLine(process.stderr, text.trimEnd()) })
        .showHelpAfterError("Add --help for the options and examples.")
        .addHelpText("after", examples("audit", "replay", "init", "retro --dry-run", "amendments approve amend-12-dev-001"))
        .exitOverride();
    addLoopCommands(program);
    addAuditCommands(program);
    addAmendmentCommands(program);
    addReflectCommands(program);
    addAgentCommands(program);
    return program;
}
/** Gives the exit status: 0 done, 1 failed, 2 bad usage, settings or input. */
async function main(args) {
    // A reader such as `head` may leave early.
    process.stdout.on("error", (error) => {
        if ((0,errors/* codeOf */.$N)(error) !== "EPIPE")
            throw error;
    });
    const program = buildProgram();
    try {
        await program.parseAsync(args, { from: "user" });
        return Number(process.exitCode ?? 0);
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7 && error.exitCode === 0)
            return 0;
        if (!(error instanceof esm/* CommanderError */.b7))
            writeLine(process.stderr, `error: ${(0,errors/* messageOf */.bD)(error)}`);
        // An agent takes status 2 from a hook as an order to drop the person's prompt.
        if (callsHook(program, args))
            return 0;
        if (args.includes("--json"))
            process.stdout.write(`${(0,text_escape/* inertJson */.nl)({ error: (0,clean/* redact */.E$)((0,errors/* messageOf */.bD)(error)) })}\n`);
        return error instanceof esm/* CommanderError */.b7 || error instanceof errors/* InputError */.dz ? 2 : 1;
    }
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
