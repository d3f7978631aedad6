export const id = 212;
export const ids = [212];
export const modules = {

/***/ 76212:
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
// EXTERNAL MODULE: ./src/text/encoding.ts + 14 modules
var encoding = __webpack_require__(27024);
// EXTERNAL MODULE: ./src/workspace/agents/catalog.ts + 3 modules
var catalog = __webpack_require__(73793);
// EXTERNAL MODULE: ./src/files/package.ts
var files_package = __webpack_require__(41271);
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












const OWNER_WRITES = 0o200;
/** Registers the MCP server, the hook and the skill with coding agents. If one file cannot take them, none changes. */
async function setUpAgents(session, names) {
    const { dir, prefix, worktree, options } = session;
    const agents = (0,collections/* unique */.Am)(names.map(domain_agents/* agentNamed */.X));
    const files = [];
    const changes = [];
    for (const { path, purpose, edit } of (0,collections/* uniqueBy */.pD)((0,catalog/* registrationsFor */.i)(agents), (each) => each.path)) {
        const stats = (0,inside/* statOf */._N)((0,external_node_path_.join)(dir, path));
        if (stats?.isSymbolicLink())
            throw new errors/* InputError */.dz(`${path} is a link, which is never written through. Make it a plain file, and run this again.`);
        const bytes = await worktree.read(path);
        const before = bytes && (0,encoding/* decode */.D4)(bytes);
        const { change, edited } = edit(before?.text);
        if (change && stats && !(stats.mode & OWNER_WRITES))
            throw new errors/* InputError */.dz(`${path} is read-only. Nothing was written. Make it writable, and run this again.`);
        const done = change?.replaces ? "updated" : before ? "extended" : "created";
        files.push({ path, purpose, status: change ? done : "exists", added: change?.added, edited });
        if (change)
            changes.push({ path, content: (0,encoding/* encode */.lF)({ ...(before ?? (0,encoding/* decode */.D4)()), text: change.text }, path) });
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
        await (0,kept_reflections/* keptReflections */.d)(session);
    }
    return { agents, files, program: copy.program, dryRun };
}


/***/ }),

/***/ 73793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ registrationsFor)
});

// EXTERNAL MODULE: ./src/files/package.ts
var files_package = __webpack_require__(41271);
// EXTERNAL MODULE: ./src/text/encoding.ts + 14 modules
var encoding = __webpack_require__(27024);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/workspace/agents/commands.ts
var commands = __webpack_require__(32196);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/text/validation.ts
var validation = __webpack_require__(70920);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/workspace/agents/edit.ts

/** The parsers make objects with no prototype, which a copy has again. */
const isSame = (parsed, value) => (0,external_node_util_.isDeepStrictEqual)(structuredClone(parsed), value);

;// CONCATENATED MODULE: ./src/workspace/agents/json.ts






/** JSON, which may have comments, with the entries that it lacks, and with former ones brought up to date. */
function withJson(path, before, entries) {
    const bom = before?.startsWith("\uFEFF") ? "\uFEFF" : "";
    const held = before?.slice(bom.length) ?? "";
    const eol = (0,encoding/* lineEndingOf */.RE)(held);
    let text = (0,main.stripComments)(held).trim() ? held : `${held}${/[^\n]$/.test(held) ? eol : ""}{}${eol}`;
    let [added, replaces] = ["{}", false];
    const edited = [];
    for (const entry of entries) {
        const { at, value, former = [], isInList } = entry;
        const isThere = () => formsIn(path, text, entry).some((form) => isSame(form.value, value));
        if (isThere())
            continue;
        const forms = formsIn(path, text, entry);
        const old = forms.find((form) => former.some((each) => isSame(form.value, each)) && !hasComment(text, form.at));
        if (forms.length && !old) {
            edited.push(at.join("."));
            continue;
        }
        const end = isInList ? [...at, -1] : at;
        text = withValue(text, old?.at ?? end, value);
        added = withValue(added, end, value);
        replaces ||= old !== undefined;
        // Of two equal keys, `modify` takes the first, and an agent the last.
        if (!isThere())
            throw refusal(path, `has a key of "${at.join(".")}" twice`);
    }
    return { change: added === "{}" ? undefined : { text: bom + text, added, replaces }, edited };
}
const refusal = (path, cause) => new errors/* InputError */.dz(`${path} ${cause}. Nothing was written. Correct the file or move it away, then run this again.`);
/** What the text holds in the place of an entry. */
function formsIn(path, text, { at, isInList }) {
    const errors = [];
    let found = (0,main.parse)(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error)
        throw refusal(path, `is not valid JSON at line ${(0,validation/* lineFinder */.ze)(text)(error.offset)} (${(0,main.printParseErrorCode)(error.error)})`);
    for (const [depth, key] of at.entries()) {
        if (!(0,collections/* isRecord */.u4)(found))
            throw refusal(path, depth ? `has no object under "${at.slice(0, depth).join(".")}"` : "holds no JSON object");
        found = found[key];
        if (found === undefined)
            return [];
    }
    if (!isInList)
        return [{ at, value: found }];
    if (!Array.isArray(found))
        throw refusal(path, `has no list under "${at.join(".")}"`);
    return found.flatMap((value, index) => (isInList(value) ? { at: [...at, index], value } : []));
}
function hasComment(text, at) {
    const root = (0,main.parseTree)(text);
    const node = root && (0,main.findNodeAtLocation)(root, at);
    const source = node ? text.slice(node.offset, node.offset + node.length) : "";
    return (0,main.stripComments)(source) !== source;
}
/** A key goes first in its object: put last, it would take over the comment of the key before it. */
function withValue(text, at, value) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
    const edits = (0,main.modify)(text, at, value, { formattingOptions, getInsertionIndex: () => 0 });
    return (0,main.applyEdits)(text, edits);
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./src/workspace/agents/toml.ts





/** TOML with a table at its end, or in the place of a `former` one. No other byte of `before` changes. */
function withTomlTable(path, before, [section, name], table, former) {
    const held = parsed(before);
    if (held instanceof dist/* TomlError */.zx) {
        const cause = held.message.replace(/^Invalid TOML document: |\n[^]*/g, "");
        throw new errors/* InputError */.dz(`${path} is not valid TOML at line ${held.line} (${cause}). Nothing was written. Correct the file or move it away, then run this again.`);
    }
    const siblings = held[section];
    const eol = (0,encoding/* lineEndingOf */.RE)(before);
    const textOf = (value) => `[${section}.${name}]\n${(0,dist/* stringify */.As)(value).trimEnd()}\n`;
    const added = textOf(table);
    if ((0,collections/* isRecord */.u4)(siblings) && name in siblings) {
        if (isSame(siblings[name], table))
            return { edited: [] };
        const inFile = (value) => textOf(value).replaceAll("\n", eol);
        const old = former.find((each) => isSame(siblings[name], each) && before.includes(inFile(each)));
        if (!old)
            return { edited: [`${section}.${name}`] };
        return { change: { text: before.replace(inFile(old), () => inFile(table)), added, replaces: true }, edited: [] };
    }
    const gap = before.trim() ? (before.endsWith("\n") ? "\n" : "\n\n") : "";
    const text = before + (gap + added).replaceAll("\n", eol);
    if (!Array.isArray(siblings) && !(parsed(text) instanceof dist/* TomlError */.zx))
        return { change: { text, added, replaces: false }, edited: [] };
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
const HOOK_SECONDS = 15;
/** What releases have written, and so is ours to replace. Add to it when a template or an entry changes. */
const FORMER_START = `require(require.resolve('./${commands/* LAUNCHER */.Vg}',{paths:module.paths.map(path.dirname)}))`;
const FORMER = {
    launcherHashes: ["a7f7a50e4503", "9c12edd89633"],
    skillHashes: ["a9a453f33948"],
    mcp: { command: "node", args: ["-e", FORMER_START, "mcp"] },
    claudeHook: `node "\${CLAUDE_PROJECT_DIR:-.}/${commands/* LAUNCHER */.Vg}" hook`,
    codexHook: `node -e "${FORMER_START}" hook`,
};
const fromTemplate = (path, purpose, template, former) => ({
    path,
    purpose,
    edit(before) {
        const text = (0,files_package/* readPackageFile */.h0)(`templates/${template}`).replaceAll("\r\n", "\n");
        if (before === undefined)
            return { change: { text, added: text, replaces: false }, edited: [] };
        const held = before.replaceAll("\r\n", "\n");
        if (held === text)
            return { edited: [] };
        if (!former.includes((0,hash/* shortHash */.B)(held)))
            return { edited: [path] };
        return { change: { text: text.replaceAll("\n", (0,encoding/* lineEndingOf */.RE)(before)), added: text, replaces: true }, edited: [] };
    },
});
const skillIn = (folder) => fromTemplate(`${folder}/skills/playbook-retro/SKILL.md`, "skill", "skills/playbook-retro/SKILL.md", FORMER.skillHashes);
const json = (path, purpose, entries) => ({
    path,
    purpose,
    edit: (before) => withJson(path, before, entries),
});
const stdio = (command) => ({ type: "stdio", ...command });
const mcpIn = (path, command, former = []) => json(path, "mcp", [{ at: ["mcpServers", SERVER], value: stdio(command), former: former.map(stdio) }]);
const SHARED_MCP = mcpIn(".mcp.json", commands/* MCP_COMMAND */.BA, [FORMER.mcp]);
const hookOn = (event, value, ...former) => ({
    at: ["hooks", event],
    value,
    former,
    isInList: commands/* startsHook */.FF,
});
/** In the form that Claude Code and Codex share. */
const group = (command, matcher) => ({
    ...(matcher && { matcher }),
    hooks: [{ type: "command", command, timeout: HOOK_SECONDS }],
});
const CLAUDE_SHELLS = "Bash|PowerShell";
const CURSOR_HOOK = { command: commands/* HOOK_AT_ROOT */.$o, timeout: HOOK_SECONDS };
const COPILOT_HOOK = { type: "command", command: commands/* HOOK_AT_ROOT */.$o, timeoutSec: HOOK_SECONDS };
const REGISTRATIONS = {
    claude: [
        SHARED_MCP,
        json(".claude/settings.json", "hooks", [
            hookOn("SessionStart", group(commands/* HOOK_COMMAND */.SC, "compact")),
            hookOn("UserPromptSubmit", group(commands/* HOOK_COMMAND */.SC), group(FORMER.claudeHook)),
            hookOn("PostToolUse", group(commands/* HOOK_COMMAND */.SC, CLAUDE_SHELLS)),
            hookOn("PostToolUseFailure", group(commands/* HOOK_COMMAND */.SC, CLAUDE_SHELLS), group(FORMER.claudeHook, "Bash")),
            hookOn("Stop", group(commands/* HOOK_COMMAND */.SC)),
        ]),
        skillIn(".claude"),
    ],
    codex: [
        {
            path: ".codex/config.toml",
            purpose: "mcp",
            edit: (before) => withTomlTable(".codex/config.toml", before ?? "", ["mcp_servers", SERVER], commands/* MCP_COMMAND */.BA, [FORMER.mcp]),
        },
        json(".codex/hooks.json", "hooks", [
            hookOn("SessionStart", group(commands/* HOOK_COMMAND */.SC, "compact")),
            hookOn("UserPromptSubmit", group(commands/* HOOK_COMMAND */.SC), group(FORMER.codexHook)),
            hookOn("PostToolUse", group(commands/* HOOK_COMMAND */.SC, "Bash"), group(FORMER.codexHook, "Bash")),
            hookOn("Stop", group(commands/* HOOK_COMMAND */.SC)),
        ]),
        skillIn(".agents"),
    ],
    cursor: [
        mcpIn(".cursor/mcp.json", {
            command: "node",
            args: [`\${workspaceFolder}/${commands/* LAUNCHER */.Vg}`, "-C", "${workspaceFolder}", "mcp"],
        }),
        json(".cursor/hooks.json", "hooks", [
            { at: ["version"], value: 1 },
            hookOn("preCompact", CURSOR_HOOK),
            hookOn("beforeSubmitPrompt", CURSOR_HOOK),
            hookOn("afterShellExecution", CURSOR_HOOK),
            hookOn("postToolUseFailure", { matcher: "Shell", ...CURSOR_HOOK }),
            hookOn("stop", CURSOR_HOOK),
        ]),
        skillIn(".cursor"),
    ],
    copilot: [
        SHARED_MCP,
        json(".github/hooks/playbook-refine.json", "hooks", [
            { at: ["version"], value: 1 },
            hookOn("PreCompact", COPILOT_HOOK),
            hookOn("UserPromptSubmit", COPILOT_HOOK),
            // To Copilot, a command that exits with an error is a tool that succeeded.
            hookOn("PostToolUse", { matcher: "Bash", ...COPILOT_HOOK }),
            hookOn("Stop", COPILOT_HOOK),
        ]),
        skillIn(".agents"),
    ],
};
const registrationsFor = (agents) => [
    ...agents.flatMap((agent) => REGISTRATIONS[agent]),
    fromTemplate(commands/* LAUNCHER */.Vg, "launcher", "agent.cjs", FORMER.launcherHashes),
];


/***/ }),

/***/ 14494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ keptReflections)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _domain_reflection_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47687);
/* harmony import */ var _evidence_index_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37553);
/* harmony import */ var _files_inside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92019);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73073);
/* harmony import */ var _sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77411);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25823);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82288);








/**
 * The logs' reflections as the last call left them, unless a log or the settings have changed since. It is for the
 * hook, which runs at every prompt. With `deferHistory`, the files and the index answer, and unread commits are left
 * to that.
 */
async function keptReflections(session, deferHistory) {
    const store = (0,_evidence_index_store_js__WEBPACK_IMPORTED_MODULE_1__/* .indexStore */ .g)(session.cache, session.dir, "kept");
    const loading = Promise.all([(0,_git_run_js__WEBPACK_IMPORTED_MODULE_3__/* .inspectCheckout */ .dX)(session), store.load()]);
    const stamp = stampOf(session);
    const [checkout, stored] = await loading;
    const now = JSON.stringify(checkout);
    let kept = stored;
    if (kept?.stamp !== stamp || (kept.read !== now && !deferHistory)) {
        const { reflections, head, isCutShort } = await (0,_evidence_js__WEBPACK_IMPORTED_MODULE_6__/* .readLogs */ .o_)(session, "local", deferHistory ? "indexed" : "all");
        // Only the unread commits can tell whether what has left since was trimmed or taken back.
        const isSure = ({ origin }) => !isCutShort || (0,_domain_reflection_js__WEBPACK_IMPORTED_MODULE_7__/* .placeOf */ .$t)(origin).commit !== head;
        kept = { stamp, read: isCutShort ? undefined : now, reflections: reflections.filter(isSure) };
        await store.save(kept);
    }
    if (kept.read !== now && session.settings.history)
        await deferHistory?.();
    return kept.reflections;
}
function stampOf({ dir, logTree, settings }) {
    const finder = (0,_sources_logs_discovery_js__WEBPACK_IMPORTED_MODULE_4__/* .logFinder */ .bx)(settings, logTree.paths);
    const logs = [...logTree.paths]
        .filter((path) => finder.logAt(path))
        // SQLite writes to a second file first.
        .flatMap((path) => (path.endsWith(".db") ? [path, `${path}-wal`] : [path]))
        .map((path) => {
        const { size, mtimeMs, ctimeMs } = (0,_files_inside_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, path)) ?? {};
        return [path, size, mtimeMs, ctimeMs];
    });
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .shortHash */ .B)(JSON.stringify([settings, finder.identity(), logs]), 40);
}


/***/ })

};
