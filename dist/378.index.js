export const id = 378;
export const ids = [378];
export const modules = {

/***/ 83378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  setUpAgents: () => (/* binding */ setUpAgents)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/domain/agents.ts
var domain_agents = __webpack_require__(73912);
// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/files/inside.ts
var inside = __webpack_require__(92019);
// EXTERNAL MODULE: ./src/files/write.ts
var write = __webpack_require__(69600);
// EXTERNAL MODULE: ./src/git/ignored.ts
var git_ignored = __webpack_require__(95074);
// EXTERNAL MODULE: ./src/git/worktree.ts + 1 modules
var git_worktree = __webpack_require__(38704);
// EXTERNAL MODULE: ./src/text/encoding.ts
var encoding = __webpack_require__(58922);
// EXTERNAL MODULE: ./src/files/package.ts
var files_package = __webpack_require__(41271);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/text/validation.ts
var validation = __webpack_require__(70920);
;// CONCATENATED MODULE: ./src/workspace/agents/json.ts




/**
 * JSON, which may have comments, with what it lacks. It only ever inserts: jsonc-parser's own edits reformat the lines
 * around them, and move a comment from one value to the next.
 */
function withJson(path, before, additions) {
    const held = before ?? "";
    const eol = (0,encoding/* lineEndingOf */.RE)(held);
    const isBlank = !(0,main.stripComments)(held).trim();
    let text = isBlank ? `${held}${/[^\n]$/.test(held) ? eol : ""}{}${eol}` : held;
    let added = "{}";
    for (const addition of additions) {
        const next = withAddition(path, text, addition);
        if (next !== text)
            added = withAddition(path, added, addition);
        text = next;
    }
    return added === "{}" ? undefined : { text, added };
}
const refusal = (path, cause) => new errors/* InputError */.dz(`${path} ${cause}. Nothing was written. Correct the file or move it away, then run this again.`);
function treeOf(path, text) {
    const errors = [];
    const tree = (0,main.parseTree)(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true });
    const [error] = errors;
    if (tree && !error)
        return tree;
    const where = error ? ` at line ${(0,validation/* lineFinder */.ze)(text)(error.offset)} (${(0,main.printParseErrorCode)(error.error)})` : "";
    throw refusal(path, `is not valid JSON${where}`);
}
function withAddition(path, text, { at, value, isInList }) {
    let node = treeOf(path, text);
    for (const [depth, key] of at.entries()) {
        if (node.type !== "object")
            throw refusal(path, depth ? `has no object under "${at.slice(0, depth).join(".")}"` : "holds no JSON object");
        // Of two equal keys, the last counts.
        const child = node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
        if (!child) {
            const nested = at.slice(depth + 1).reduceRight((inner, each) => ({ [each]: inner }), isInList ? [value] : value);
            return inserted(text, node, `${JSON.stringify(key)}: `, nested);
        }
        node = child;
    }
    if (!isInList)
        return text;
    if (node.type !== "array")
        throw refusal(path, `has no list under "${at.join(".")}"`);
    return node.children?.some((item) => isInList((0,main.getNodeValue)(item))) ? text : inserted(text, node, "", value);
}
const indentAt = (text, offset) => /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
/** Puts a value last in an object or a list, after any comment there, laid out like its neighbours. */
function inserted(text, container, label, value) {
    const last = container.children?.at(-1);
    const close = container.offset + container.length - 1;
    const afterLast = last ? last.offset + last.length : container.offset + 1;
    const tail = text.slice(afterLast, close);
    const hasComma = (0,main.stripComments)(tail).includes(",");
    const head = text.slice(0, afterLast) + (last && !hasComma ? "," : "") + tail.trimEnd();
    const space = tail.slice(tail.trimEnd().length);
    const rest = text.slice(close);
    if (last && !space.includes("\n"))
        return `${head} ${label}${JSON.stringify(value)}${space}${rest}`;
    const eol = (0,encoding/* lineEndingOf */.RE)(text);
    const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const outer = indentAt(text, container.offset);
    const indent = last ? indentAt(text, last.offset) : outer + unit;
    const lines = (label + JSON.stringify(value, null, unit)).split("\n").map((line) => eol + indent + line);
    return head + lines.join("") + (space.includes("\n") ? space : eol + outer) + rest;
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/workspace/agents/toml.ts




/** TOML with a table at its end, unless it has that table. No byte of `before` changes. */
function withTomlTable(path, before, [section, name], table) {
    const held = parsed(before);
    if (held instanceof dist/* TomlError */.zx) {
        const cause = held.message.replace(/^Invalid TOML document: |\n[^]*/g, "");
        throw new errors/* InputError */.dz(`${path} is not valid TOML at line ${held.line} (${cause}). Nothing was written. Correct the file or move it away, then run this again.`);
    }
    const siblings = held[section];
    if ((0,collections/* isRecord */.u4)(siblings) && name in siblings)
        return undefined;
    const added = `[${section}.${name}]\n${(0,dist/* stringify */.As)(table).trimEnd()}\n`;
    const gap = before.trim() ? (before.endsWith("\n") ? "\n" : "\n\n") : "";
    const text = before + (gap + added).replaceAll("\n", (0,encoding/* lineEndingOf */.RE)(before));
    if (!Array.isArray(siblings) && !(parsed(text) instanceof dist/* TomlError */.zx))
        return { text, added };
    throw new errors/* InputError */.dz(`${path} gives "${section}" in a form that cannot be added to. Nothing was written. Give each entry a table of its own, as in [${section}.NAME], then run this again.`);
}
function parsed(text) {
    try {
        return (0,dist/* parse */.qg)(text.replace(/^\uFEFF/, ""), { integersAsBigInt: true });
    }
    catch (error) {
        if (error instanceof dist/* TomlError */.zx)
            return error;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/workspace/agents/catalog.ts





const SERVER = "playbook-refine";
const LAUNCHER = ".playbook-refine/agent.cjs";
/** For `node -e`. Agents start a server in the folder that they were started in, which may lie below the root. */
const FIND_LAUNCHER = `require(require.resolve('./${LAUNCHER}',{paths:module.paths.map(path.dirname)}))`;
const MCP_COMMAND = { command: "node", args: ["-e", FIND_LAUNCHER, "mcp"] };
const HOOK_SECONDS = 15;
/** The `shortHash` of each launcher that we have written before. Add to it when the template changes. */
const FORMER_LAUNCHERS = ["a7f7a50e4503"];
/** A file that is there is left alone, unless it is a `former` template: a person may have made it their own. */
const fromTemplate = (path, purpose, template, former = []) => ({
    path,
    purpose,
    edit(before) {
        const text = (0,files_package/* readPackageFile */.h0)(`templates/${template}`);
        if (before === undefined)
            return { text, added: text };
        if (!former.includes((0,hash/* shortHash */.B)(before.replaceAll("\r\n", "\n"))))
            return undefined;
        return { text: text.replace(/\r?\n/g, (0,encoding/* lineEndingOf */.RE)(before)), added: text, replaces: true };
    },
});
const skillIn = (folder) => fromTemplate(`${folder}/skills/playbook-retro/SKILL.md`, "skill", "skills/playbook-retro/SKILL.md");
const json = (path, purpose, additions) => ({
    path,
    purpose,
    edit: (before) => withJson(path, before, additions),
});
const mcpIn = (path, command) => json(path, "mcp", [{ at: ["mcpServers", SERVER], value: { type: "stdio", ...command } }]);
/** A hook that a person registered by hand counts, however it starts us. */
const hookOn = (event, value) => ({
    at: ["hooks", event],
    value,
    isInList: (item) => /playbook-refine[^]*\bhook\b/.test(JSON.stringify(item)),
});
/** In the form that Claude Code and Codex share. */
function hooksIn(path, command, afterFailure, matcher) {
    const hooks = [{ type: "command", command, timeout: HOOK_SECONDS }];
    return json(path, "hooks", [hookOn("UserPromptSubmit", { hooks }), hookOn(afterFailure, { matcher, hooks })]);
}
/** Copilot runs it at the root. To Copilot, a command that exits with an error is a tool that succeeded. */
const COPILOT_HOOK = { type: "command", command: `node ${LAUNCHER} hook`, timeoutSec: HOOK_SECONDS };
const REGISTRATIONS = {
    claude: [
        mcpIn(".mcp.json", MCP_COMMAND),
        hooksIn(".claude/settings.json", `node "\${CLAUDE_PROJECT_DIR:-.}/${LAUNCHER}" hook`, "PostToolUseFailure", "Bash"),
        skillIn(".claude"),
    ],
    codex: [
        {
            path: ".codex/config.toml",
            purpose: "mcp",
            edit: (before) => withTomlTable(".codex/config.toml", before ?? "", ["mcp_servers", SERVER], MCP_COMMAND),
        },
        hooksIn(".codex/hooks.json", `node -e "${FIND_LAUNCHER}" hook`, "PostToolUse", "Bash"),
        skillIn(".agents"),
    ],
    // Its hooks can add no context to a prompt or to a failure.
    cursor: [
        mcpIn(".cursor/mcp.json", {
            command: "node",
            args: [`\${workspaceFolder}/${LAUNCHER}`, "-C", "${workspaceFolder}", "mcp"],
        }),
        skillIn(".cursor"),
    ],
    copilot: [
        mcpIn(".mcp.json", MCP_COMMAND),
        json(".github/hooks/playbook-refine.json", "hooks", [
            { at: ["version"], value: 1 },
            hookOn("UserPromptSubmit", COPILOT_HOOK),
            hookOn("PostToolUse", { matcher: "Bash", ...COPILOT_HOOK }),
        ]),
        skillIn(".agents"),
    ],
};
const registrationsFor = (agents) => [
    ...agents.flatMap((agent) => REGISTRATIONS[agent]),
    fromTemplate(LAUNCHER, "launcher", "agent.cjs", FORMER_LAUNCHERS),
];

;// CONCATENATED MODULE: ./src/workspace/agents/program.ts



/** Node looks here first for what the launcher imports, and linters and searches pass over a folder of this name. */
const MODULES = ".playbook-refine/node_modules";
const COPY = `${MODULES}/playbook-refine`;
const DEPENDENCY = "node_modules/playbook-refine";
const NEEDED = ["package.json", "action.yml", "dist", "templates"];
/**
 * What puts this program where the launcher finds it. It may be running from npx's cache, which is emptied at any
 * time, and a path to anywhere else would hold on this machine alone.
 */
async function programCopy(dir) {
    const source = (0,files_package/* packageRoot */.Zl)();
    if ((0,inside/* realPath */.Ye)((0,external_node_path_.join)(dir, DEPENDENCY)) === (0,inside/* realPath */.Ye)(source) && !(0,inside/* statOf */._N)((0,external_node_path_.join)(dir, COPY)))
        return { program: { path: DEPENDENCY, status: "dependency" }, changes: [] };
    const names = NEEDED.flatMap((name) => (0,inside/* filesAt */.Tl)(source, name)).filter((name) => !name.startsWith("dist/types/"));
    const wanted = [
        { path: `${MODULES}/.gitignore`, content: Buffer.from("*\n") },
        ...names.map((name) => ({ path: `${COPY}/${name}`, content: (0,files_package/* readPackageBytes */.CD)(name) })),
    ];
    const changes = [];
    for (const file of wanted)
        if (!(await (0,inside/* readInside */.xO)(dir, file.path))?.equals(file.content))
            changes.push(file);
    const leftOver = (0,inside/* filesAt */.Tl)((0,external_node_path_.join)(dir, COPY), "dist").filter((name) => !names.includes(name));
    if (changes.length)
        changes.push(...leftOver.map((name) => ({ path: `${COPY}/${name}`, content: undefined })));
    return { program: { path: COPY, status: changes.length ? "copied" : "exists" }, changes };
}

// EXTERNAL MODULE: ./src/workspace/kept-reflections.ts
var kept_reflections = __webpack_require__(14494);
;// CONCATENATED MODULE: ./src/commands/init-agent.ts












/** Registers the MCP server, the hook and the skill with coding agents. If one file cannot take them, none changes. */
async function setUpAgents(session, names) {
    const { dir, prefix, worktree, options } = session;
    const agents = (0,collections/* unique */.Am)(names.map(domain_agents/* agentNamed */.X));
    const files = [];
    const changes = [];
    for (const { path, purpose, edit } of (0,collections/* uniqueBy */.pD)(registrationsFor(agents), (each) => each.path)) {
        if ((0,inside/* statOf */._N)((0,external_node_path_.join)(dir, path))?.isSymbolicLink())
            throw new errors/* InputError */.dz(`${path} is a link, which is never written through. Make it a plain file, and run this again.`);
        const bytes = await worktree.read(path);
        const before = bytes && (0,encoding/* decode */.D4)(bytes);
        const edited = edit(before?.text);
        const change = edited?.replaces ? "updated" : before ? "extended" : "created";
        files.push({ path, purpose, status: edited ? change : "exists", added: edited?.added });
        if (edited)
            changes.push({ path, content: (0,encoding/* encode */.lF)({ text: edited.text, encoding: before?.encoding ?? "utf8" }) });
    }
    const ignored = await (0,git_ignored/* ignoredAmong */.r)(session, files.map(({ path }) => path));
    if (ignored.length)
        session.logger.warn(`Git ignores ${ignored.join(", ")}, which other clones need too. Change .gitignore, or run: git add --force ${ignored.join(" ")}`);
    const copy = await programCopy(dir);
    const dryRun = options.dryRun ?? false;
    if (!dryRun) {
        const paths = changes.map(({ path }) => path);
        (0,git_worktree/* requireCheckedOut */.nK)(worktree, paths, prefix);
        await (0,write/* writeFiles */.hV)(dir, [...copy.changes, ...changes]);
        // `init` has just read history, which the first hook would go without.
        await (0,kept_reflections/* keptReflections */.d)(session, (await session.load()).settings);
    }
    return { agents, files, program: copy.program, dryRun };
}


/***/ }),

/***/ 73912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ AGENT_NAMES),
/* harmony export */   X: () => (/* binding */ agentNamed)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10241);

const AGENT_NAMES = ["claude", "codex", "cursor", "copilot"];
/** Takes "Claude Code" and "github-copilot" too. */
function agentNamed(name) {
    const short = name.toLowerCase().replace(/^\s*(?:github|openai)\W?|\W(?:code|cli)\s*$|\s/g, "");
    const agent = AGENT_NAMES.find((each) => each === short);
    if (agent)
        return agent;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .dz(`The agent "${name}" is unknown. Give one of ${AGENT_NAMES.join(", ")}. Any other can run "playbook-refine mcp" as a server on stdio.`);
}


/***/ }),

/***/ 14494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ keptReflections)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _evidence_index_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37553);
/* harmony import */ var _files_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70973);
/* harmony import */ var _files_inside_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92019);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73073);
/* harmony import */ var _git_worktree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38704);
/* harmony import */ var _sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28167);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(25823);








/** A commit may take 10 ms to read, where it changes a long log. */
const MOST_NEW_COMMITS = 100;
/**
 * The logs' reflections as the last call left them, unless a log, the commit or the settings have changed since. It is
 * for the hook, which runs at every prompt. With `deferHistory`, many unread commits are left to that, and the files
 * alone answer.
 */
async function keptReflections(session, settings, deferHistory) {
    const store = (0,_evidence_index_store_js__WEBPACK_IMPORTED_MODULE_1__/* .indexStore */ .g)((0,_files_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .cacheFolder */ .nF)(process.env), session.dir, "kept");
    const [stamp, kept] = await Promise.all([stampOf(session, settings), store.load()]);
    if (kept?.stamp === stamp)
        return kept.reflections;
    if (deferHistory && settings.history && (await hasManyCommits(session.dir, kept?.head))) {
        await deferHistory();
        return (await session.logs({ ...settings, history: false })).reflections;
    }
    const { reflections, past } = await session.logs(settings);
    await store.save({ stamp, head: past?.head, reflections });
    return reflections;
}
async function hasManyCommits(dir, since) {
    const range = ["--ignore-missing", "HEAD", ...(since ? [`^${since}`] : []), "--"];
    const count = await (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$)(dir, ["rev-list", "--count", `--max-count=${MOST_NEW_COMMITS + 1}`, ...range]).catch(() => 0);
    return Number(count.toString()) > MOST_NEW_COMMITS;
}
async function stampOf({ dir, worktree }, settings) {
    const checkout = (0,_git_run_js__WEBPACK_IMPORTED_MODULE_4__/* .inspectCheckout */ .d)(dir);
    // A named source may lie in an ignored folder, which the session's list leaves out.
    const { paths } = settings.sources.length ? await (0,_git_worktree_js__WEBPACK_IMPORTED_MODULE_5__/* .openWorktree */ .Gc)(dir, (0,_sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_6__/* .logFinder */ .bx)(settings).namesFolder) : worktree;
    const finder = (0,_sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_6__/* .logFinder */ .bx)(settings, paths);
    const logs = [...paths]
        .filter((path) => finder.logAt(path))
        // SQLite writes to a second file first.
        .flatMap((path) => (path.endsWith(".db") ? [path, `${path}-wal`] : [path]))
        .map((path) => {
        const { size, mtimeMs, ctimeMs } = (0,_files_inside_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, path)) ?? {};
        return [path, size, mtimeMs, ctimeMs];
    });
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_7__/* .shortHash */ .B)(JSON.stringify([await checkout, settings, finder.identity(), logs]), 40);
}


/***/ })

};
