export const id = 390;
export const ids = [390];
export const modules = {

/***/ 53455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ commonTo),
/* harmony export */   e1: () => (/* binding */ unformatted),
/* harmony export */   gc: () => (/* binding */ earlierWork),
/* harmony export */   vl: () => (/* binding */ withoutEarlier)
/* harmony export */ });
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25823);
/* harmony import */ var _pool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81651);


const MOST_LINES = 20_000;
/** A line is the same one after a formatter has been over it. */
const unformatted = (text) => text.replace(/[\s"';,]/g, "");
const hashOf = (sign, text) => (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(sign + unformatted(text));
const hasLines = ({ added, removed }) => added.length + removed.length > 0;
function earlierWork({ path, added, removed }, digest) {
    if (added.length + removed.length > MOST_LINES)
        return { path, digest };
    const lines = [...added.map(({ text }) => hashOf("+", text)), ...removed.map((text) => hashOf("-", text))];
    return { path, digest, lines };
}
/** The patch without the lines that the pool has. Nothing, if it had no others. */
function without(pool, file) {
    if (!pool || pool.hadNone || !hasLines(file))
        return [file];
    const added = file.added.filter(({ text }) => !pool.take(hashOf("+", text)));
    const left = { ...file, added, removed: file.removed.filter((text) => !pool.take(hashOf("-", text))) };
    return hasLines(left) ? [left] : [];
}
/** A diff without the work that was there before, even where its lines have moved to another file. */
function withoutEarlier(diff, earlier, digests) {
    const untouched = new Set(earlier.filter(({ path, digest, lines }) => !lines || digests.get(path) === digest).map(({ path }) => path));
    const pools = new Map(earlier.filter(({ path }) => !untouched.has(path)).map(({ path, lines = [] }) => [path, new _pool_js__WEBPACK_IMPORTED_MODULE_1__/* .Pool */ .b(lines)]));
    const left = diff.filter(({ path }) => !untouched.has(path)).flatMap((file) => without(pools.get(file.path), file));
    const moved = new _pool_js__WEBPACK_IMPORTED_MODULE_1__/* .Pool */ .b([...pools.values()].flatMap((pool) => pool.rest()));
    return left.flatMap((file) => without(moved, file));
}
/** What two diffs of one working tree, against different commits, agree on. */
function commonTo(one, other) {
    const twins = new Map(other.map((file) => [file.path, file]));
    return one.flatMap((file) => {
        const twin = twins.get(file.path);
        if (!twin)
            return [];
        const [numbers, gone] = [new Set(twin.added.map(({ line }) => line)), new Set(file.removed)];
        const added = file.added.filter(({ line }) => numbers.has(line));
        if (hasLines(file) && !added.length && !twin.removed.some((text) => gone.has(text)))
            return [];
        // An edited line may have come with either commit, and its old form is what shows that a match is not new.
        const removed = [...file.removed, ...twin.removed.filter((text) => !gone.has(text))];
        return { ...file, isEdited: file.isEdited && twin.isEdited, added, removed };
    });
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

/***/ 38390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withoutOwnLines: () => (/* binding */ withoutOwnLines)
/* harmony export */ });
/* harmony import */ var _checks_own_work_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53455);
/* harmony import */ var _checks_pool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81651);
/* harmony import */ var _domain_agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73912);
/* harmony import */ var _catalog_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73793);




/** A diff without the lines that `init --agent` writes: nobody chose them, and JSON has no room for a waiver. */
function withoutOwnLines(diff) {
    const registrations = (0,_catalog_js__WEBPACK_IMPORTED_MODULE_2__/* .registrationsFor */ .i)(_domain_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .AGENT_NAMES */ .R);
    return diff.map((file) => {
        const written = registrations.find(({ path }) => path === file.path)?.edit(undefined).change?.text;
        if (written === undefined)
            return file;
        const ours = new _checks_pool_js__WEBPACK_IMPORTED_MODULE_3__/* .Pool */ .b(written.split("\n").map(_checks_own_work_js__WEBPACK_IMPORTED_MODULE_0__/* .unformatted */ .e1));
        return { ...file, added: file.added.filter(({ text }) => !ours.take((0,_checks_own_work_js__WEBPACK_IMPORTED_MODULE_0__/* .unformatted */ .e1)(text))) };
    });
}


/***/ })

};
