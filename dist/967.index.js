export const id = 967;
export const ids = [967,443];
export const modules = {

/***/ 95677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ standingIn)
/* harmony export */ });
/* harmony import */ var _files_inside_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92019);

/** The options for an agent that works in `folder`, from which the root is found as for a person there. `-C` goes over it. */
function standingIn(folder, options) {
    const cwd = options.dir === undefined && folder && (0,_files_inside_js__WEBPACK_IMPORTED_MODULE_0__/* .realPath */ .Ye)(folder);
    return cwd && (0,_files_inside_js__WEBPACK_IMPORTED_MODULE_0__/* .statOf */ ._N)(cwd)?.isDirectory() ? { ...options, cwd } : options;
}


/***/ }),

/***/ 92967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runHook: () => (/* binding */ runHook)
});

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/project/commands.ts
var commands = __webpack_require__(62227);
// EXTERNAL MODULE: ./src/project/dependencies.ts
var dependencies = __webpack_require__(14232);
// EXTERNAL MODULE: ./src/audit/definitions.ts
var definitions = __webpack_require__(69829);
// EXTERNAL MODULE: ./src/audit/facts.ts
var facts = __webpack_require__(52692);
;// CONCATENATED MODULE: ./src/audit/at-risk.ts




const definedIn = (lines) => lines.flatMap((line) => (0,definitions/* definitionsIn */.k)(line).filter((name) => !(0,definitions/* isInComment */.B)(line, line.indexOf(name))));
/** Whether a diff may take away a path, a command or a dependency. */
const mayRemoveMoreThanNames = (diff, exists) => diff.some(({ path, from, removed }) => from !== undefined ||
    !exists(path) ||
    (removed.length > 0 && ((0,commands/* definesCommands */.tm)(path) || (0,dependencies/* declaresDependencies */.v)(path))));
/** The names whose definitions a diff takes out of a file. */
const namesRemoved = (diff) => diff.flatMap(({ path, added, removed }) => {
    const gone = (0,facts/* holdsProofs */._t)(path) ? definedIn(removed) : [];
    const kept = new Set(gone.length ? definedIn(added.map(({ text }) => text)) : []);
    return gone.filter((name) => !kept.has(name));
});

// EXTERNAL MODULE: ./src/checks/engine.ts
var engine = __webpack_require__(63383);
// EXTERNAL MODULE: ./src/checks/file.ts
var file = __webpack_require__(24347);
;// CONCATENATED MODULE: ./src/checks/shell.ts
const BLANK = /(?:[^\S\n]|\\\r?\n)+|#.*/y;
const REDIRECTION = /(?:\d*|&)(?:<<<|<<-?|>[>&|]?|<&?)[ \t]*/y;
const SEPARATOR = /[;&|()`\n]/y;
const LINE = /[^\n]*\n?/y;
/** A backslash before a letter stays: in PowerShell it parts folders. */
const BARE = /\\[^\w.]|[^\s;&|()<>`"'\\]+|\\/y;
const SINGLE_QUOTED = /'[^']*'?/y;
const QUOTE = /"/y;
const SUBSTITUTION = /\$\(/y;
const IN_QUOTES = /[^"$\\]+|\\["$\\]|[$\\]/y;
/** Reads as much of a shell's grammar as tells a command from text. It takes any input. */
class Script {
    text;
    commands = [];
    at = 0;
    /** The words that will end the here-documents which start on the next line. */
    delimiters = [];
    constructor(text) {
        this.text = text;
    }
    /** To the end, or to the bracket that closes a nested list. */
    readList(isNested) {
        let words = [];
        const endCommand = () => {
            if (words.length)
                this.commands.push(words);
            words = [];
        };
        while (this.at < this.text.length) {
            if (this.take(BLANK) || this.skipRedirection())
                continue;
            const separator = this.take(SEPARATOR);
            if (separator)
                endCommand();
            else
                words.push(this.word());
            if (separator === ")" && isNested)
                return;
            if (separator === "(")
                this.readList(true);
            if (separator === "\n")
                this.skipHereDocuments();
        }
        endCommand();
    }
    take(pattern) {
        pattern.lastIndex = this.at;
        const [taken = ""] = pattern.exec(this.text) ?? [];
        this.at += taken.length;
        return taken;
    }
    skipRedirection() {
        const operator = this.take(REDIRECTION).trim();
        const target = operator && this.word();
        if (/^\d*<<-?$/.test(operator))
            this.delimiters.push(target);
        return operator !== "";
    }
    skipHereDocuments() {
        for (const delimiter of this.delimiters.splice(0))
            while (this.at < this.text.length)
                if (this.take(LINE).trim() === delimiter)
                    break;
    }
    word() {
        let word = "";
        for (let start = -1; start < this.at;) {
            start = this.at;
            word += this.take(BARE).replace(/^\\(?:\n|(.))/, "$1");
            word += this.take(SINGLE_QUOTED).replaceAll("'", "");
            if (this.take(QUOTE))
                word += this.doubleQuoted();
        }
        return word;
    }
    doubleQuoted() {
        let text = "";
        while (this.at < this.text.length && !this.take(QUOTE)) {
            if (this.take(SUBSTITUTION))
                this.readList(true);
            else
                text += this.take(IN_QUOTES).replace(/^\\(.)/, "$1");
        }
        return text;
    }
}
/** The words of each simple command. Comments, redirections and here-documents are left out. */
function commandsIn(text) {
    const script = new Script(text);
    script.readList(false);
    return script.commands;
}

;// CONCATENATED MODULE: ./src/checks/launchers.ts


/** What runs the command that follows it. `*` stands for an operand of its own. */
const LAUNCHERS = [
    "!, {, if, then, elif, else, while, until, do, time, exec, env, cross-env, dotenv, sudo, nice, nohup, xargs",
    "timeout *, stdbuf, xvfb-run, sh, bash, zsh, pwsh, powershell, cmd, node, python, py",
    "npx, pnpx, bunx, corepack, npm exec, pnpm exec, pnpm dlx, yarn exec, yarn dlx, bundle exec, composer exec",
    "uvx, uv run, uv tool run, poetry run, pipenv run, pipx run, pdm run, hatch run, pixi run, conda run",
    "mise exec, direnv exec *, devbox run, nix develop, docker exec *, docker run *",
    "docker compose exec *, docker compose run *, docker-compose exec *, docker-compose run *",
].flatMap((line) => line.split(", ").map((launcher) => launcher.split(" ")));
/** A package manager may run a package's program, but is part of a command such as `yarn test`. */
const WITH_MANAGERS = [...LAUNCHERS, ...["yarn", "pnpm", "bun"].flatMap((name) => [[name], [name, "run"]])];
const SHELLS = new Set(["sh", "bash", "zsh", "pwsh", "powershell"]);
const TAKES_SCRIPT = /^-(?:[a-z]*c|command)$/i;
/** Options of launchers that take no value, and change nothing in what is run. */
const PLAIN_OPTIONS = ["--", "-m", "-y", "--yes"];
/** A longer chain of launchers is not followed. */
const DEEPEST = 8;
const isAssignment = (word) => /^\w+=/.test(word);
/** A program's path without what differs among machines: `.\bin\tool.exe` is `bin/tool`, and `python3` is `python`. */
const programOf = (word = "") => external_node_path_.posix.normalize(word.replaceAll("\\", "/")).replace(/\.(?:exe|cmd|bat)$|(?<=\w)@[^/]*$|(?<=python)[\d.]+$/, "");
const nameOf = (word) => external_node_path_.posix.basename(programOf(word));
/** Each simple command of a script, and of the scripts that it hands to a shell. */
function stepsOf(script) {
    return commandsIn(script).flatMap((words) => {
        const shell = launchedBy(words).find(([program]) => SHELLS.has(nameOf(program))) ?? [];
        const option = shell.findIndex((word) => TAKES_SCRIPT.test(word));
        // After a script's name, the option is that script's.
        if (option < 0 || !operandsFrom([...shell.slice(0, option), ""], 1).includes(option))
            return [words];
        return [words.slice(0, -shell.length).filter(isAssignment), ...stepsOf(shell.slice(option + 1).join(" "))];
    });
}
/** Where the next operand may be. Nothing tells whether the word after an option is its value, so both are tried. */
function operandsFrom(words, from) {
    const places = [];
    let mayBeValue = false;
    for (const [at, word] of words.slice(from).entries()) {
        const isOption = /^(?:-|\/c$)/.test(word);
        if (!isOption && !isAssignment(word)) {
            places.push(from + at);
            if (!mayBeValue)
                break;
        }
        mayBeValue = isOption && !PLAIN_OPTIONS.includes(word) && !word.includes("=");
    }
    return places;
}
/** The places of the commands that the one at `start` may launch. */
function handedOn(words, start, launchers) {
    const name = nameOf(words[start]);
    const next = (places) => places.flatMap((at) => operandsFrom(words, at + 1));
    return launchers
        .filter(([first]) => first === name)
        .flatMap(([, ...rest]) => next(rest.reduce((places, word) => next(places).filter((at) => word === "*" || words[at] === word), [start])));
}
/** A command, and all that it may launch, each from its program on. */
function launchedBy(words) {
    const starts = new Set(operandsFrom(words, 0));
    for (let depth = 0; depth < DEEPEST; depth++)
        for (const start of [...starts])
            for (const at of handedOn(words, start, WITH_MANAGERS))
                starts.add(at);
    return [...starts].map((start) => words.slice(start));
}
/** A command without its launchers, up to one whose options may matter, as in `node --test`. */
function withoutLaunchers(words) {
    const [start = words.length] = operandsFrom(words, 0);
    const [next] = handedOn(words, start, LAUNCHERS);
    const matters = (word) => word.startsWith("-") && !PLAIN_OPTIONS.includes(word);
    return next === undefined || words.slice(start, next).some(matters)
        ? words.slice(start)
        : withoutLaunchers(words.slice(next));
}

;// CONCATENATED MODULE: ./src/checks/ran.ts

/** With one of these, a program does none of its work. */
const ONLY_TELLS = ["--help", "--version", "--dry-run"];
/** `--out=a` is `--out a`, `-xq` is `-x -q`, and `./src/` is `src`. */
function argumentsOf(words) {
    const all = words.flatMap((word) => {
        if (/^-[a-z]{2,3}$/i.test(word))
            return Array.from(word.slice(1), (letter) => `-${letter}`);
        return /^(-[^=]+)=([^]*)/.exec(word)?.slice(1) ?? word;
    });
    const operands = all.filter((word) => !word.startsWith("-")).map((word) => word.replace(/^\.\/|\/$/g, ""));
    return { options: all.filter((word) => word.startsWith("-")), operands };
}
/** `.`, `./...` and globs. An agent may name only the files that it changed. */
const meansAllFiles = (operand) => /^\.*$|\*/.test(operand);
const hasInOrder = (words, names) => words.reduce((found, word) => found + Number(word === names[found]), 0) === names.length;
/** The same program, with all the arguments that are asked for, and perhaps more. */
function does([program, ...words], [askedProgram, ...askedWords]) {
    if (!`/${programOf(program)}`.endsWith(`/${programOf(askedProgram)}`))
        return false;
    const [given, asked] = [argumentsOf(words), argumentsOf(askedWords)];
    const names = asked.operands.filter((operand) => !meansAllFiles(operand));
    return (asked.options.every((option) => given.options.includes(option)) &&
        given.options.every((option) => !ONLY_TELLS.includes(option) || asked.options.includes(option)) &&
        hasInOrder(given.operands, names));
}
/** Whether what an agent ran has each step that is asked for, and sets its variables. It may be in the right folder. */
function runs(command, asked) {
    const steps = stepsOf(command);
    const launched = steps.flatMap(launchedBy);
    const isRun = (step) => {
        const bare = withoutLaunchers(step);
        return (step.filter(isAssignment).every((setting) => steps.some((words) => words.includes(setting))) &&
            (!bare.length || launched.some((words) => does(words, bare))));
    };
    return stepsOf(asked).every((step) => step[0] === "cd" || isRun(step));
}

// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
// EXTERNAL MODULE: ./src/checks/own-work.ts
var own_work = __webpack_require__(53455);
;// CONCATENATED MODULE: ./src/checks/untold.ts


/**
 * The violations of which an agent has not been told. One is known by its check and its text, and not by its place, so
 * a line that moves is the same one. A further copy of a line is new, and is looked for where none was before.
 */
function untold(violations, hasMark) {
    const kinds = (0,collections/* groupBy */.$z)(violations, ({ check, rule, text }) => JSON.stringify([check, (0,own_work/* unformatted */.e1)(text ?? rule)]));
    return [...kinds].flatMap(([kind, copies]) => {
        const counts = copies.map((_, at) => `${kind} ${at}`).filter((mark) => !hasMark(mark));
        const placed = [...(0,collections/* groupBy */.$z)(copies, ({ file }) => file)].flatMap(([file, own]) => own.map((violation, at) => ({ violation, place: `${kind} ${at} in ${file}` })));
        const unseen = placed.filter(({ place }) => !hasMark(place));
        return counts.flatMap((count, at) => {
            const copy = unseen[at];
            return copy ? { violation: copy.violation, marks: [count, copy.place] } : [];
        });
    });
}

// EXTERNAL MODULE: ./src/domain/check.ts
var check = __webpack_require__(10692);
// EXTERNAL MODULE: ./src/files/inside.ts
var inside = __webpack_require__(92019);
// EXTERNAL MODULE: ./src/git/patches.ts
var patches = __webpack_require__(99426);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/git/own-commits.ts



const MOST_COMMITS = 500;
const TIPS = ["HEAD", "MERGE_HEAD", "CHERRY_PICK_HEAD"];
const LOG = ["log", "--no-show-signature", "--no-color", "--date=unix"];
/** What a rebase keeps of a commit. */
const AUTHORSHIP = "%ae %at %s";
const linesOf = async (repo, args) => (await (0,run/* git */.$Y)(repo, args)).toString().split("\n").filter(Boolean);
/** HEAD, and a commit that a conflict has held up, whose lines the working tree already holds. */
async function tipsOf(repo) {
    const tips = (...more) => linesOf(repo, ["rev-list", "--no-walk=unsorted", "--ignore-missing", ...TIPS, ...more, "--"]);
    const all = await tips("REBASE_HEAD");
    // Git may leave REBASE_HEAD behind once a rebase is over, and so back on its branch.
    return all.length > 1 && (await linesOf(repo, ["branch", "--show-current"])).length ? tips() : all;
}
async function movesOf(repo, most) {
    const format = `--format=%H %gd%x00%gs%x00${AUTHORSHIP}`;
    const lines = await linesOf(repo, [...LOG, "--walk-reflogs", `--max-count=${most}`, format, "HEAD", "--"]);
    return lines.map((line) => {
        const [move = "", action = "", authorship] = line.split("\0");
        const [head, seconds] = [move.split(" ")[0], Number(/\{(\d+)\}$/.exec(move)?.[1])];
        return { head, move, seconds, authorship, isCommit: /^(?:commit(?! \(cherry-pick)|revert)\b/.test(action) };
    });
}
/** Now, or at a past time. A worktree that was made since then stood where it was made. */
async function positionOf(repo, timeMs) {
    const [head] = await tipsOf(repo);
    if (head === undefined)
        return {};
    const moves = await movesOf(repo, timeMs === undefined ? 1 : MOST_COMMITS);
    if (timeMs === undefined)
        return { head, move: moves[0]?.move };
    const last = moves.find(({ seconds }) => seconds < Math.floor(timeMs / 1000)) ?? moves.at(-1);
    return { head: last?.head ?? head, move: last?.move };
}
/**
 * The commits that the work done in this checkout since `start` builds on: `start` itself, and whatever a pull, a
 * rebase or a switch of branches brought. A line is that work's only if it is new against them all.
 */
async function basesSince(repo, start) {
    const tips = await tipsOf(repo);
    const [head, ...merging] = tips;
    const first = (start ? start.head : head) ?? (await (0,patches/* emptyTree */["in"])(repo));
    const hasMoved = start !== undefined && head !== undefined && head !== first;
    const others = hasMoved ? await belowOwnCommits(repo, head, start) : [];
    return [first, ...(0,collections/* unique */.Am)([...others, ...merging]).filter((commit) => commit !== first)];
}
/** Only the reflog tells a commit that was made here from one that was fetched. */
async function belowOwnCommits(repo, head, start) {
    const range = [`--max-count=${MOST_COMMITS}`, head, ...(start.head ? [`^${start.head}`] : []), "--"];
    const [moves, lines] = await Promise.all([
        movesOf(repo, MOST_COMMITS),
        linesOf(repo, [...LOG, `--format=%H %P%x00${AUTHORSHIP}`, ...range]),
    ]);
    const count = moves.findIndex(({ move }) => move === start.move);
    const since = count < 0 ? moves : moves.slice(0, count);
    const made = new Set(since.filter(({ isCommit }) => isCommit).map(({ authorship }) => authorship));
    const commits = new Map(lines.map((line) => {
        const [ids = "", authorship] = line.split("\0");
        const [sha, ...parents] = ids.trim().split(" ");
        return [sha, { parents, isMade: made.has(authorship) }];
    }));
    const isOwn = (0,collections/* memoize */.Bj)((sha) => {
        const { parents = [], isMade = false } = commits.get(sha) ?? {};
        return isMade || (parents.length > 1 && parents.some(isOwn));
    });
    const reached = new Set([head]);
    for (const sha of reached)
        if (isOwn(sha))
            for (const parent of commits.get(sha)?.parents ?? [])
                reached.add(parent);
    return [...reached].filter((sha) => !isOwn(sha));
}

// EXTERNAL MODULE: ./src/text/clean.ts + 1 modules
var clean = __webpack_require__(79583);
// EXTERNAL MODULE: ./src/text/escape.ts
var text_escape = __webpack_require__(67388);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/render/links.ts
var links = __webpack_require__(14869);
;// CONCATENATED MODULE: ./src/render/hook.ts




const LEADS = {
    prompt: "From this repository's logs, lessons that may bear on this task:",
    failure: "This repository's logs have met this error before. What was learned:",
};
function line(lesson) {
    const standing = lesson.approved ? "an approved rule" : "not approved by a person";
    return `- ${(0,text_escape/* inertForAgents */.Ub)(lesson.text)} (${standing}; ${(0,text_escape/* inertForAgents */.Ub)((0,links/* placeText */.Z9)(lesson))})`;
}
/** What a hook adds to a conversation. */
const hookContext = (occasion, lessons) => [LEADS[occasion], ...lessons.map(line)].join("\n");
/** Codex takes the least: about 2,500 tokens. */
const MOST_BYTES = 5000;
const LONGEST_PATH = 300;
/**
 * Sends an agent back to the first violations, as many as fit, which `shown` counts. `prefix` leads from the top of the
 * repository to the project.
 */
function stopMessage(violations, checks, prefix) {
    const lines = ["Your changes break rules of this repository. Mend each, or tell the user why it should stay:"];
    for (const { check, rule, file, line } of violations) {
        const { ran, also } = checks.find(({ id }) => id === check) ?? {};
        const place = `${(0,format/* truncate */.xv)((0,clean/* cleanText */.X5)(prefix ? `${prefix}/${file}` : file), LONGEST_PATH)}:${line}`;
        const due = ran ? `Not run since your last change: ${ran}` : also ? `Not changed: ${also.join(", ")}` : "";
        const next = `- ${place}: ${rule} [${check}] ${(0,format/* truncate */.xv)((0,clean/* cleanText */.X5)(due), 500)}`.trimEnd();
        if (lines.length > 1 && Buffer.byteLength([...lines, next].join("\n")) > MOST_BYTES)
            break;
        lines.push(next);
    }
    const shown = lines.length - 1;
    const more = shown < violations.length ? [`And ${violations.length - shown} more.`] : [];
    return { text: [...lines, ...more].join("\n"), shown };
}

// EXTERNAL MODULE: ./src/text/encoding.ts + 14 modules
var encoding = __webpack_require__(27024);
// EXTERNAL MODULE: ./src/workspace/audited.ts
var audited = __webpack_require__(15083);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/files/cache.ts
var cache = __webpack_require__(70973);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/workspace/diffs.ts + 1 modules
var workspace_diffs = __webpack_require__(70991);
// EXTERNAL MODULE: ./src/workspace/environment.ts
var environment = __webpack_require__(66668);
// EXTERNAL MODULE: ./src/workspace/root.ts
var root = __webpack_require__(87061);
;// CONCATENATED MODULE: ./src/workspace/conversation.ts










/** Agents keep a conversation to resume for about a month. */
const CONVERSATION_MS = 31 * 86_400_000;
/** A larger file is known by its size and its time. */
const LARGEST_HASHED = 2 ** 22;
const startSchema = schemas/* object */.Ikc({
    head: schemas/* string */.YjP().optional(),
    move: schemas/* string */.YjP().optional(),
    earlier: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), digest: schemas/* string */.YjP(), lines: schemas/* array */.YOg(schemas/* string */.YjP()).optional() })),
});
/** What the cache remembers of one conversation in one checkout. */
class Conversation {
    root;
    startFile;
    /** Where the checkout stood at the latest prompt, if that was not the first. */
    turnFile;
    /** For what needs no telling: a command that was run, and what was broken before. */
    settled;
    /** For what the agent has been told, while that is still so. */
    told;
    /** The same in every checkout. It has the time of the first prompt. */
    promptMark;
    constructor(root, cache, id) {
        this.root = root;
        const name = (0,hash/* shortHash */.B)(`${id}\0${(0,inside/* realPath */.Ye)(root.dir)}`, 24);
        this.startFile = (0,external_node_path_.join)(cache, "conversations", `${name}.json`);
        this.turnFile = (0,external_node_path_.join)(cache, "conversations", `${name}.turn.json`);
        this.settled = (0,external_node_path_.join)(cache, "marks", name);
        this.told = (0,external_node_path_.join)(cache, "marks", `${name}.told`);
        this.promptMark = (0,external_node_path_.join)(cache, "marks", (0,hash/* shortHash */.B)(`prompted ${id}`, 24), "first");
    }
    static async open(options, id) {
        return new Conversation(await (0,root/* findRoot */.w)(options), (0,environment/* cacheOf */.w7)(options), id);
    }
    async notePrompt() {
        await (0,cache/* leaveMark */.FM)(this.promptMark, CONVERSATION_MS);
    }
    /** The time of the first prompt, if one was seen. */
    promptedAt() {
        return (0,inside/* statOf */._N)(this.promptMark)?.mtimeMs;
    }
    /** Whether a file was last written before the first prompt. A deleted one has its folder's time. */
    predatesPrompt(path) {
        const stats = (0,inside/* statOf */._N)((0,external_node_path_.join)(this.root.dir, path));
        if (!stats)
            return path !== "." && this.predatesPrompt((0,external_node_path_.dirname)(path));
        return stats.mtimeMs < (this.promptedAt() ?? 0);
    }
    hasBegun() {
        return (0,inside/* statOf */._N)(this.startFile) !== undefined;
    }
    /** Records where the work starts, and the changes since then that are not the agent's. */
    async begin(position, others) {
        const start = { ...position, earlier: [] };
        for (const file of others)
            start.earlier.push((0,own_work/* earlierWork */.gc)(file, await this.digestOf(file.path)));
        await keepStart(this.startFile, start);
    }
    async beginTurn() {
        await keepStart(this.turnFile, { ...(await positionOf(this.root)), earlier: [] });
    }
    /** Since it began, or else since HEAD. */
    async work(wanted) {
        return this.workSince(await readStart(this.startFile), wanted);
    }
    /** Without what was committed before the latest prompt. Undefined if nothing was. */
    async latestWork(wanted) {
        const turn = await readStart(this.turnFile);
        const start = turn && (await readStart(this.startFile));
        return start && turn.head !== start.head ? this.workSince({ ...turn, earlier: start.earlier }, wanted) : undefined;
    }
    async workSince(start, wanted) {
        const bases = await basesSince(this.root, start);
        const diffs = await Promise.all(bases.map((base) => (0,workspace_diffs/* diffSince */.EX)(this.root, base, wanted)));
        const diff = diffs.reduce(own_work/* commonTo */.$d).filter(({ isEdited, from }) => isEdited || from !== undefined);
        const digests = new Map();
        for (const { path } of start?.earlier ?? [])
            digests.set(path, await this.digestOf(path));
        return { diff: (0,own_work/* withoutEarlier */.vl)(diff, start?.earlier ?? [], digests), bases };
    }
    async digestOf(path) {
        const stats = (0,inside/* statOf */._N)((0,external_node_path_.join)(this.root.dir, path));
        if (!stats || stats.isDirectory())
            return "";
        const bytes = stats.isFile() && stats.size <= LARGEST_HASHED && (await (0,inside/* readInside */.xO)(this.root.dir, path));
        return bytes ? (0,hash/* blobSha */.w)(bytes) : `${stats.size} ${stats.mtimeMs}`;
    }
    hasMark(mark) {
        return [this.settled, this.told].some((folder) => (0,inside/* statOf */._N)((0,external_node_path_.join)(folder, conversation_nameOf(mark))));
    }
    async settle(marks) {
        for (const mark of marks)
            await (0,cache/* leaveMark */.FM)((0,external_node_path_.join)(this.settled, conversation_nameOf(mark)), CONVERSATION_MS);
    }
    /** True only for the one process that made the mark, and so never where the cache cannot be written. */
    async tell(mark) {
        return (await (0,cache/* leaveMark */.FM)((0,external_node_path_.join)(this.told, conversation_nameOf(mark)), CONVERSATION_MS)) === "made";
    }
    /** Forgets what the agent was told, but for the marks that are `standing`. Those are not asked for in vain. */
    async forgetMended(standing) {
        const told = await (0,cache/* marksIn */.MC)(this.told);
        const kept = new Set(told.length ? (await standing()).map(conversation_nameOf) : []);
        for (const name of told)
            if (!kept.has(name))
                await (0,cache/* dropMarks */.gy)((0,external_node_path_.join)(this.told, name));
    }
}
const conversation_nameOf = (mark) => (0,hash/* shortHash */.B)(mark, 24);
const keepStart = (file, start) => (0,cache/* keepPrivately */.KW)(file, Buffer.from(JSON.stringify(start)), CONVERSATION_MS);
async function readStart(file) {
    const kept = await (0,cache/* readKept */.DL)(file);
    return kept.length ? startSchema.parse(JSON.parse(kept.toString())) : undefined;
}

// EXTERNAL MODULE: ./src/workspace/session.ts + 20 modules
var session = __webpack_require__(59632);
// EXTERNAL MODULE: ./src/commands/check.ts
var commands_check = __webpack_require__(99238);
;// CONCATENATED MODULE: ./src/commands/stop.ts















/**
 * At a conversation's first prompt, records what is not the agent's. At a later one, forgets what has been mended, so
 * that it is told again if it comes back. Nothing else forgets, so no stop can follow from a stop.
 */
async function notePrompt(id, options, isPersons = true) {
    const conversation = await Conversation.open(options, id);
    if (!isPersons)
        await enter(conversation, options);
    await conversation.notePrompt();
    if (!conversation.hasBegun())
        return begin(conversation, options, await positionOf(conversation.root), () => true);
    const checks = await checksOf(conversation).catch(() => undefined);
    if (!checks)
        return;
    if (checks.some(({ check }) => check.also))
        await conversation.beginTurn();
    await conversation.forgetMended(async () => marksOf(await noticesIn(conversation, checks, options, () => false)));
}
/** The agent has entered another project or worktree. It may have committed there, and people may have left work. */
async function enter(conversation, options) {
    const time = conversation.promptedAt();
    if (conversation.hasBegun() || time === undefined)
        return;
    const position = await positionOf(conversation.root, time);
    await begin(conversation, options, position, (path) => conversation.predatesPrompt(path));
}
async function begin(conversation, options, at, isEarlier) {
    // The agent may be about to mend the file.
    const checks = await checksOf(conversation).catch(() => []);
    const { diff, bases } = await conversation.workSince({ ...at, earlier: [] }, isAboutAny(checks));
    const work = { diff: diff.filter(({ path }) => isEarlier(path)), bases };
    await conversation.begin(at, work.diff);
    await conversation.settle(marksOf(untold(await staleAfter(work, conversation, options), () => false)));
}
/** After a command, marks the files as it left them for each check that asks for it. So a formatter satisfies its own. */
async function noteCommand(id, command, options) {
    const conversation = await Conversation.open(options, id);
    await enter(conversation, options);
    // No prompt was seen, and its later commits count too.
    if (!conversation.hasBegun())
        await conversation.begin(await positionOf(conversation.root), []);
    const checks = await checksOf(conversation);
    const met = checks.filter(({ check: { ran } }) => ran !== undefined && runs(command, ran));
    if (!met.length)
        return;
    const { diff } = await conversation.work(isAboutAny(checks));
    await conversation.settle(marksOf(await commandsAsked(met, diff, conversation)));
}
/** What to tell an agent that is about to stop. Nothing is said unless the cache has recorded that it was. */
async function checkAtStop(id, options) {
    const conversation = await Conversation.open(options, id);
    await enter(conversation, options);
    const checks = await checksOf(conversation);
    const notices = await noticesIn(conversation, checks, options, (mark) => conversation.hasMark(mark));
    if (!notices.length)
        return undefined;
    const { text, shown } = stopMessage(notices.map(({ violation }) => violation), checks.map(({ check }) => check), conversation.root.prefix);
    const marks = marksOf(notices.slice(0, shown));
    // An agent that reads two agents' settings runs the hook twice at once, and only one may answer.
    if (!(await conversation.tell(`answer ${marks.join("\n")}`)))
        return undefined;
    await Promise.all(marks.map((mark) => conversation.tell(mark)));
    return text;
}
const marksOf = (notices) => notices.flatMap(({ marks }) => marks);
async function noticesIn(conversation, checks, options, hasMark) {
    const work = await conversation.work(isAboutAny(checks));
    const violations = [...(0,engine/* violationsIn */.Q6)(checks, work.diff), ...(await staleAfter(work, conversation, options))];
    // A companion that was committed for an earlier prompt does not answer for a later change.
    const met = checks.filter((each) => each.check.also && (0,engine/* filesFor */.P_)(each, work.diff).length && !violations.some(({ check }) => check === each.check.id));
    const latest = met.length ? await conversation.latestWork(isAboutAny(met)) : undefined;
    return [
        ...(await commandsAsked(checks, work.diff, conversation)).filter(({ marks }) => !marks.some(hasMark)),
        ...untold([...violations, ...(0,engine/* violationsIn */.Q6)(met, latest?.diff ?? [])], hasMark),
    ];
}
async function checksOf({ root }) {
    const bytes = await (0,inside/* readInside */.xO)(root.dir, check/* CHECKS_FILE */.fK);
    return bytes ? (0,file/* parseChecks */.B2)((0,encoding/* wholeText */.r0)(bytes, check/* CHECKS_FILE */.fK)).checks : [];
}
const isAboutAny = (checks) => (path) => checks.some(({ isAbout }) => isAbout(path));
/** The commands that a diff calls for, each with a mark for its check's files as they are now. */
async function commandsAsked(checks, diff, conversation) {
    const digests = new Map();
    const due = [];
    for (const compiled of checks) {
        const { id, rule, ran } = compiled.check;
        const files = ran === undefined ? [] : (0,engine/* filesFor */.P_)(compiled, diff);
        const [first] = files;
        if (!first)
            continue;
        for (const { path } of files)
            if (!digests.has(path))
                digests.set(path, await conversation.digestOf(path));
        const mark = JSON.stringify([id, ran, files.map(({ path }) => `${path} ${digests.get(path) ?? ""}`).sort()]);
        const violation = { check: id, rule, file: first.path, line: first.added[0]?.line ?? 1 };
        due.push({ violation, marks: [mark] });
    }
    return due;
}
/** Most diffs show that they made no reference stale, with no playbook read. */
async function staleAfter({ diff, bases }, { root }, options) {
    const isWide = mayRemoveMoreThanNames(diff, (path) => (0,inside/* statOf */._N)((0,external_node_path_.join)(root.dir, path)) !== undefined);
    const names = namesRemoved(diff);
    if (!isWide && !names.length)
        return [];
    const found = (0,session/* inCheckout */.YU)(options, async (session) => {
        const texts = isWide ? [] : [...(await (0,audited/* loadAudited */.l)(session, session.worktree)).files.values()];
        if (!isWide && !texts.some(({ text }) => names.some((name) => text.includes(name))))
            return [];
        const lists = await Promise.all(bases.map((base) => (0,commands_check/* staleReferences */.eg)(session, base)));
        return lists.reduce((all, list) => all.filter(({ rule }) => list.some((each) => each.rule === rule)));
    });
    // Wrong settings or a missing object must not silence the checks, which need neither.
    return found.catch(() => []);
}

// EXTERNAL MODULE: ./src/domain/errors.ts
var errors = __webpack_require__(10241);
// EXTERNAL MODULE: ./src/files/background.ts
var background = __webpack_require__(60031);
// EXTERNAL MODULE: ./src/agent/folder.ts
var folder = __webpack_require__(95677);
;// CONCATENATED MODULE: ./src/agent/hook/prompt.ts
/** The values of an event's `source` under which a person wrote the words, now or for later. */
const WRITTEN_BY_PERSON = ["user", "sdk", "schedule_wakeup"];
const TAG = /<(\/?)([a-z][\w:-]*)(?:\s[^<>]*)?>/gi;
/** A person's words, without the tagged blocks that a harness attaches. Undefined if the message is the harness's. */
function personsWordsIn(message, source) {
    if (typeof source === "string" && !WRITTEN_BY_PERSON.includes(source))
        return undefined;
    const words = outsideBlocks(message).trim();
    if (words || !message.trim())
        return words;
    // A person may type tags too.
    return source === "user" ? message : undefined;
}
/** A tag that nothing closes, as in `Array<string>`, opens no block. */
function outsideBlocks(text) {
    const tags = [...text.matchAll(TAG)];
    const lastClosed = new Map(tags.filter(([, slash]) => slash).map(({ 2: name, index }) => [name, index]));
    let [outside, from, depth] = ["", 0, 0];
    let block;
    for (const { 0: tag, 1: slash, 2: name, index } of tags) {
        if (!depth && !slash && index < (lastClosed.get(name) ?? 0)) {
            outside += `${text.slice(from, index)} `;
            [block, depth] = [name, 1];
        }
        else if (depth && name === block) {
            depth = index === lastClosed.get(name) ? 0 : depth + (slash ? -1 : 1);
            from = index + tag.length;
        }
    }
    return outside + text.slice(from);
}

;// CONCATENATED MODULE: ./src/agent/hook/event.ts



const NAMES = new Map([
    ["UserPromptSubmit", "UserPromptSubmit"],
    ["PostToolUse", "PostToolUse"],
    ["PostToolUseFailure", "PostToolUseFailure"],
    ["Stop", "Stop"],
    ["SessionStart", "Compaction"],
    ["PreCompact", "Compaction"],
    // Cursor's.
    ["preCompact", "Compaction"],
    ["postToolUseFailure", "PostToolUseFailure"],
    ["beforeSubmitPrompt", "UserPromptSubmit"],
    ["afterShellExecution", "PostToolUse"],
    ["stop", "Stop"],
]);
/** Codex gives no exit status, and what these print is the text of files, errors and all. */
const ONLY_READS = /^\s*(?:cd \S+ && )?(?:cat|sed|nl|head|tail|rg|grep|git (?:diff|show|log|grep|blame))\b/;
const textIn = (value) => (typeof value === "string" && value ? value : undefined);
/** An event of Claude Code, Codex, Copilot or Cursor. Undefined if it is none that we answer. */
function parseEvent(json) {
    const fields = fieldsIn(json);
    const name = NAMES.get(fields.hook_event_name);
    if (name === undefined || (name === "Stop" && !mayGoOn(fields)))
        return undefined;
    if (fields.hook_event_name === "SessionStart" && fields.source !== "compact")
        return undefined;
    const isPrompt = name === "UserPromptSubmit";
    const text = isPrompt ? personsWordsIn(textIn(fields.prompt) ?? "", fields.source) : failureIn(fields, name);
    // Cursor also runs the hooks in Claude's settings, so the event's name does not tell.
    const isCursor = "conversation_id" in fields;
    const session = textIn(fields.conversation_id) ?? textIn(fields.session_id) ?? textIn(fields.transcript_path);
    return {
        name,
        // Cursor would drop any other lesson.
        text: isCursor && name !== "PostToolUseFailure" ? undefined : text,
        isPersons: isPrompt && text !== undefined,
        command: commandIn(fields),
        cwd: textIn(fields.cwd) ?? onlyRootIn(fields),
        session,
        conversation: session && `${session} ${textIn(fields.agent_id) ?? ""}`,
        // It takes on the others' names for events and fields, but only it stamps them.
        isCopilot: "timestamp" in fields,
        isCursor,
    };
}
/** Not if a hook has already sent the agent back, or if a person or an error ended its turn. */
const mayGoOn = ({ stop_hook_active, loop_count, status = "completed" }) => !stop_hook_active && !loop_count && status === "completed";
/** Of several, Cursor starts a project's hook in that project's. */
const onlyRootIn = ({ workspace_roots: roots }) => Array.isArray(roots) && roots.length === 1 ? textIn(roots[0]) : undefined;
const shellHasRun = ({ tool_name, is_interrupt, failure_type }) => /^(?:bash|powershell|shell)$/i.test(textIn(tool_name) ?? "") && !is_interrupt && failure_type !== "permission_denied";
function commandIn(fields) {
    if (fields.hook_event_name === "afterShellExecution")
        return textIn(fields.command);
    return shellHasRun(fields) && (0,collections/* isRecord */.u4)(fields.tool_input) ? textIn(fields.tool_input.command) : undefined;
}
function fieldsIn(json) {
    try {
        const value = JSON.parse(json.trim());
        if ((0,collections/* isRecord */.u4)(value))
            return value;
    }
    catch {
        // Reported below.
    }
    const example = '{"hook_event_name": "UserPromptSubmit", "prompt": "Add a migration"}';
    throw new errors/* InputError */.dz(`Standard input holds no hook event. Give one JSON object, such as ${example}`);
}
function failureIn(fields, name) {
    if (!shellHasRun(fields))
        return undefined;
    if (name === "PostToolUseFailure")
        return textIn(fields.error) ?? textIn(fields.error_message);
    const response = (0,collections/* isRecord */.u4)(fields.tool_result) ? fields.tool_result.text_result_for_llm : fields.tool_response;
    if ((0,collections/* isRecord */.u4)(response)) {
        // Claude Code sends this event only after a success, and so with no status.
        const printed = [response.stdout, response.stderr, response.output].flatMap((each) => textIn(each) ?? []);
        return (response.exit_code ?? response.exitCode) ? printed.join("\n") : undefined;
    }
    const output = textIn(response);
    const status = output && exitStatusIn(output);
    if (status === undefined)
        return ONLY_READS.test(commandIn(fields) ?? "") ? undefined : output;
    return status === "0" ? undefined : output;
}
const exitStatusIn = (output) => /exit code (-?\d+)>\s*$/.exec(output.slice(-100))?.[1] ??
    /^(?:Exit code:?|Process exited with code) (-?\d+)$/m.exec(output.slice(0, 200))?.[1];
/** The answer that adds `additionalContext` to the conversation. Copilot looks for it only at the top. */
function answerTo({ name, isCopilot, isCursor }, additionalContext) {
    if (isCursor)
        return { additional_context: additionalContext };
    const answer = { hookSpecificOutput: { hookEventName: name, additionalContext } };
    return isCopilot ? { ...answer, additionalContext } : answer;
}
/** The answer that sends an agent back to work. */
const answerToStop = ({ isCursor }, reason) => isCursor ? { followup_message: reason } : { decision: "block", reason };

// EXTERNAL MODULE: ./src/commands/hook.ts
var hook = __webpack_require__(68443);
// EXTERNAL MODULE: ./src/text/tokens.ts + 1 modules
var tokens = __webpack_require__(15274);
;// CONCATENATED MODULE: ./src/agent/hook/known-error.ts



const COMPLAINT = /error|exception|fatal|panic|fail|cannot|can't|could ?n[o']t|unable to|not (?:found|defined|allowed|supported|a \w+)|no such|no module|denied|refused|rejected|invalid|missing|unknown|unexpected|unresolved|undefined|timed out|already|is locked|out of memory/i;
const CODE = /\b(?:ERR_[A-Z_]{3,}|E(?!RROR)[A-Z]{5,}|[A-Z]{1,6}\d{3,5}|[A-Z]\w{2,40}(?:Error|Exception))\b/g;
/** These name one cause. Any other code, such as ENOENT or TypeError, has a hundred. */
const TELLING_CODE = /^(?:ERR_\w+|EADDRINUSE|ERESOLVE|EMFILE|ENOSPC|EBADENGINE|EINTEGRITY)$/;
const NO_ERROR = /^\s*(?:at |File "|✓|✔|ok |PASS\b|(?:npm )?warn(?:ing)?\b)|\b(?:0|no) (?:errors?|fail(?:ed|ures?))\b/i;
/** Every failure is told in these words. */
const STOCK = new Set(`error errors err fatal fail fails failed failure failing exit exited code status command process run running test
  tests build npm pnpm yarn found cannot unable file files directory line expected received passed enoent
  sh bash zsh bin usr typeerror read reading properties undefined null function`.split(/\s+/));
/** Tools put the first error on top and the summary at the end. */
const AT_EACH_END = 20;
const LONGEST_LINE = 400;
/** So many words in a row are a quotation. */
const QUOTATION = 4;
/** The lines of a command's output that tell of an error. */
function errorLinesIn(output) {
    const lines = (0,clean/* removeInvisible */.i)(output)
        .split(/[\r\n]+/)
        .map((line) => line.slice(0, LONGEST_LINE))
        .filter((line) => (COMPLAINT.test(line) || line.match(CODE)) && !NO_ERROR.test(line));
    return (0,collections/* unique */.Am)([...lines.slice(0, AT_EACH_END), ...lines.slice(-AT_EACH_END)]);
}
/** Numbers are ports, counts and lines, which differ each time. */
const wordsOf = (text) => [...text.matchAll(/((?<![\p{L}\p{N}])['"`‘“][@./]{0,3})?([\p{L}\p{N}_]+)/gu)].map(([, quote, word = ""]) => ({
    text: /^\d+$/.test(word) ? "0" : word.toLowerCase(),
    isQuoted: quote !== undefined,
}));
const isTelling = (word) => word.length > 1 && !STOCK.has(word) && !(0,tokens/* isFunctionWord */.R4)(word);
/** How surely a text tells of one of these errors: 0 unless it quotes the message, or names the code. */
function errorMatcher(lines) {
    const errors = lines.map((line) => {
        const words = wordsOf(line);
        const telling = (0,collections/* unique */.Am)(words.map(({ text }) => text).filter(isTelling));
        return { words, telling, codes: line.match(CODE) ?? [] };
    });
    return (text) => {
        const lower = text.toLowerCase();
        let words;
        const scores = errors.map((error) => {
            const codes = error.codes.filter((code) => text.includes(code));
            const present = error.telling.filter((word) => lower.includes(word));
            if (!present.length || (!codes.length && present.length < Math.min(2, error.telling.length)))
                return 0;
            words ??= wordsOf(text);
            const own = new Set(words.map((word) => word.text));
            const shared = error.telling.filter((word) => own.has(word)).length;
            if (codes.some((code) => TELLING_CODE.test(code)))
                return shared;
            const quotation = quotationOf(error.words, words);
            if (quotation === "of-another")
                return 0;
            return quotation === "of-this" || (codes.length && shared - codes.length >= 2) ? shared : 0;
        });
        return Math.max(0, ...scores);
    };
}
/** Whether the text has the words of the complaint in a row, and whether it then names something else. */
function quotationOf(error, text) {
    const runs = error.flatMap((_, from) => text.flatMap((__, at) => runAt(error, from, text, at) ?? []));
    if (runs.some(isQuotation))
        return "of-this";
    return runs.some(({ words, namesAnother }) => namesAnother && words.length >= 3) ? "of-another" : "none";
}
/** Two signs of three will do: "database is locked" is short, and "protoc: command not found" has one telling word. */
function isQuotation({ words, endsError, namesAnother }) {
    const telling = words.filter(isTelling).length;
    const signs = [words.length >= QUOTATION, telling >= 2, endsError].filter(Boolean);
    const isEnough = words.length > 2 && telling > 0 && signs.length >= 2;
    return isEnough && !namesAnother && COMPLAINT.test(words.join(" "));
}
/** The words that both have from these places on, if the run starts here. */
function runAt(error, from, text, at) {
    const agrees = (offset) => error[from + offset] && error[from + offset]?.text === text[at + offset]?.text;
    if (!agrees(0) || agrees(-1))
        return undefined;
    let length = 1;
    while (agrees(length))
        length++;
    return {
        words: error.slice(from, from + length).map((word) => word.text),
        endsError: from + length === error.length,
        namesAnother: Boolean(error[from + length]?.isQuoted && text[at + length]?.isQuoted),
    };
}

;// CONCATENATED MODULE: ./src/agent/hook/lessons.ts



/** What follows is pasted material, which has words in common with everything. */
const LONGEST_TASK = 1500;
/** "Yes", "go on" and "fix it" are no task. */
const FEWEST_WORDS = 2;
/** The few lessons that bear on an event, the best first. */
async function lessonsFor({ name, text }, options) {
    if (text === undefined)
        return [];
    if (name === "UserPromptSubmit") {
        const task = text.slice(0, LONGEST_TASK);
        return (0,tokens/* tokensOf */.k8)(task).length < FEWEST_WORDS ? [] : (0,hook.lessonsForPrompt)(task, options);
    }
    const errors = errorLinesIn(text);
    return errors.length ? (0,hook.knownFixes)(errorMatcher(errors), options) : [];
}

;// CONCATENATED MODULE: ./src/agent/hook/marks.ts





const marks_marksOf = (options, scope) => (0,external_node_path_.join)((0,environment/* cacheOf */.w7)(options), "marks", (0,hash/* shortHash */.B)(scope, 24));
/**
 * True only the first time that a thing comes up in a scope, even among hooks that run at once. Each mark is an empty
 * file named by hashes, so no prompt or lesson is stored.
 */
async function isFirstTime(options, scope, thing) {
    const mark = (0,external_node_path_.join)(marks_marksOf(options, scope), (0,hash/* shortHash */.B)(thing, 24));
    // Where the cache cannot be written, a lesson that is said twice is better than none.
    return (await (0,cache/* leaveMark */.FM)(mark, CONVERSATION_MS)) !== "exists";
}
/** All that has come up in a scope is new again. */
const forget = (options, scope) => (0,cache/* dropMarks */.gy)(marks_marksOf(options, scope));

;// CONCATENATED MODULE: ./src/agent/hook/main.ts











/** Under the time-out that `init --agent` registers, of which an agent would complain. */
const DEADLINE_MS = 12_000;
const BETWEEN_INDEXINGS_MS = 60_000;
/** Answers the event on standard input, and ends the process with status 0 whatever happens. */
async function runHook({ dir, config, env }) {
    // In a partial clone, git would fetch what it lacks.
    const options = { dir, config, env: { ...env, GIT_ALLOW_PROTOCOL: "none" } };
    try {
        const answer = await Promise.race([answerInput(options), (0,promises_.setTimeout)(DEADLINE_MS)]);
        if (answer)
            await writeOut(process.stdout, JSON.stringify(answer));
    }
    catch (error) {
        await complain(error);
    }
    // What the deadline cut short may still be going.
    process.exit(0);
}
const writeOut = (stream, line) => new Promise((resolve) => stream.write(`${line}\n`, resolve));
const complain = (error) => writeOut(process.stderr, `playbook-refine hook: ${(0,clean/* redact */.E$)((0,errors/* messageOf */.bD)(error))}`);
async function answerInput(given) {
    const event = parseEvent(process.stdin.isTTY ? "" : await (0,consumers_.text)(process.stdin));
    if (!event)
        return undefined;
    const options = (0,folder/* standingIn */.q)(event.cwd, given);
    if (event.name === "Stop") {
        const reason = await checkAtStop(event.session ?? "", options);
        return reason === undefined ? undefined : answerToStop(event, reason);
    }
    if (event.name === "Compaction") {
        if (event.conversation !== undefined)
            await forget(options, event.conversation);
        return undefined;
    }
    // A folder without git has no changes to note, and may still have lessons.
    await note(event, options).catch(complain);
    return answerWithLessons(event, options);
}
async function note({ name, session, command, isPersons }, options) {
    if (session === undefined)
        return;
    if (name === "UserPromptSubmit")
        await notePrompt(session, options, isPersons);
    else if (command !== undefined)
        await noteCommand(session, command, options);
}
async function answerWithLessons(event, options) {
    const fresh = [];
    for (const lesson of await lessonsFor(event, { ...options, deferHistory: () => indexInBackground(options) })) {
        if (event.conversation === undefined || (await isFirstTime(options, event.conversation, lesson.text)))
            fresh.push(lesson);
    }
    const occasion = event.name === "UserPromptSubmit" ? "prompt" : "failure";
    return fresh.length ? answerTo(event, hookContext(occasion, fresh)) : undefined;
}
async function indexInBackground(options) {
    const { dir, config, env, cwd = process.cwd() } = options;
    const period = Math.floor(Date.now() / BETWEEN_INDEXINGS_MS);
    if (!(await isFirstTime(options, `indexing ${dir ?? cwd}`, String(period))))
        return;
    const flags = [...(dir ? ["-C", dir] : []), ...(config ? ["--config", config] : [])];
    (0,background/* startInBackground */.k)([...flags, "hook", "--prepare"], { cwd, env });
}


/***/ }),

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

/***/ 68443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   knownFixes: () => (/* binding */ knownFixes),
/* harmony export */   lessonsForPrompt: () => (/* binding */ lessonsForPrompt),
/* harmony export */   prepareHook: () => (/* binding */ prepareHook)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _coaching_guide_lessons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67342);
/* harmony import */ var _domain_amendment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90967);
/* harmony import */ var _domain_handover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26129);
/* harmony import */ var _domain_reflection_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(47687);
/* harmony import */ var _evidence_passages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29868);
/* harmony import */ var _files_background_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60031);
/* harmony import */ var _patterns_lexical_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25439);
/* harmony import */ var _text_clean_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79583);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25823);
/* harmony import */ var _workspace_handover_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(53270);
/* harmony import */ var _workspace_kept_reflections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14494);
/* harmony import */ var _workspace_session_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(59632);
/* harmony import */ var _workspace_written_rules_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(25648);














const MOST_FOR_PROMPT = 3;
const MOST_FIXES = 2;
const MOST_ENTRIES_TRIED = 3;
/** `guide`'s choice, by words alone so that nothing is downloaded. Of the playbooks it takes only our own rules. */
function openLogs(options) {
    return (0,_workspace_session_js__WEBPACK_IMPORTED_MODULE_11__/* .inSession */ .Cp)({ ...options, github: undefined }, async (session) => {
        const state = (0,_domain_handover_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnsafeEntries */ .b)(session.loaded.state, await (0,_workspace_handover_js__WEBPACK_IMPORTED_MODULE_9__/* .handoverIn */ .P)(session.loaded.tree, session.logger));
        const written = state.amendments.some(_domain_amendment_js__WEBPACK_IMPORTED_MODULE_2__/* .isLiveRule */ .nH) ? await (0,_workspace_written_rules_js__WEBPACK_IMPORTED_MODULE_12__/* .rulesInPlaybooks */ .v)(session) : [];
        const ours = written.filter(({ amendmentId }) => amendmentId !== undefined);
        const reflections = await (0,_workspace_kept_reflections_js__WEBPACK_IMPORTED_MODULE_10__/* .keptReflections */ .d)(session, options.deferHistory);
        const choose = async (task) => {
            const { lessons, worked } = await (0,_coaching_guide_lessons_js__WEBPACK_IMPORTED_MODULE_1__/* .relevantLessons */ .B)({ task }, reflections, state, _patterns_lexical_js__WEBPACK_IMPORTED_MODULE_6__/* .lexicalEngine */ .b, ours);
            return [...lessons, ...worked];
        };
        return { state, reflections, choose };
    });
}
/** Reads history for the events to come, unless another process is at it. */
function prepareHook(options) {
    return (0,_workspace_session_js__WEBPACK_IMPORTED_MODULE_11__/* .inSession */ .Cp)({ ...options, github: undefined }, (session) => (0,_files_background_js__WEBPACK_IMPORTED_MODULE_5__/* .runAlone */ .l)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(session.cache, "locks", (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_8__/* .shortHash */ .B)(session.dir, 24)), () => (0,_workspace_kept_reflections_js__WEBPACK_IMPORTED_MODULE_10__/* .keptReflections */ .d)(session)));
}
async function lessonsForPrompt(prompt, options) {
    const { choose } = await openLogs(options);
    return (await choose((0,_text_clean_js__WEBPACK_IMPORTED_MODULE_7__/* .cleanText */ .X5)(prompt))).slice(0, MOST_FOR_PROMPT);
}
/**
 * What the logs learned when they met an error. `matchOf` says how surely a text tells of it, with 0 for not at all.
 * Each such entry is put as a task, so only what `guide` would pass on comes back.
 */
async function knownFixes(matchOf, options) {
    const { state, reflections, choose } = await openLogs(options);
    const met = reflections
        .filter(({ title = "", statements }) => matchOf([title, ...statements.map(({ text }) => text)].join(" ")) > 0)
        .reverse()
        .flatMap(_evidence_passages_js__WEBPACK_IMPORTED_MODULE_4__/* .passagesOf */ .T5)
        .map((passage) => ({ passage, match: matchOf(passage.text) }))
        .filter(({ match }) => match > 0)
        // A long entry may mention the error only in passing.
        .sort((a, b) => b.match - a.match || a.passage.text.length - b.passage.text.length)
        .map(({ passage }) => passage);
    const rules = state.amendments.filter((each) => (0,_domain_amendment_js__WEBPACK_IMPORTED_MODULE_2__/* .isLiveRule */ .nH)(each) && met.some(({ id }) => each.passageIds?.includes(id)));
    const isFix = (lesson) => rules.some(({ id }) => id === lesson.amendmentId) || met.some((passage) => cameFrom(lesson, passage));
    for (const { text } of met.slice(0, MOST_ENTRIES_TRIED)) {
        const fixes = (await choose(text)).filter(isFix);
        if (fixes.length)
            return fixes.slice(0, MOST_FIXES);
    }
    return [];
}
/** One line of a log may hold several passages, so the words must be this one's too. */
function cameFrom({ file, line, text }, { reflection, statements }) {
    const isHere = file === (0,_domain_reflection_js__WEBPACK_IMPORTED_MODULE_13__/* .placeOf */ .$t)(reflection.origin).file && statements.some((each) => each.line === line);
    const isAlone = reflection.statements.every((each) => each.line !== line || statements.includes(each));
    return isHere && (isAlone || statements.some((each) => text.includes(each.text)));
}


/***/ }),

/***/ 60031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ startInBackground),
/* harmony export */   l: () => (/* binding */ runAlone)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10241);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41271);





/** Starts our own command line so that it outlives this process. Nobody learns how it ends. */
function startInBackground(args, where) {
    const cli = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_package_js__WEBPACK_IMPORTED_MODULE_4__/* .packageRoot */ .Zl)(), "dist", "cli.js");
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, [cli, ...args], { ...where, detached: true, stdio: "ignore", windowsHide: true })
        .on("error", () => undefined)
        .unref();
}
/** After this long, the number in a lock is more likely that of another process. */
const LOCK_LIFE_MS = 3_600_000;
/** Does the work unless a living process holds the lock, or the cache that it is in cannot be written. */
async function runAlone(lock, work) {
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(lock), { recursive: true });
        if (await isAbandoned(lock))
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(lock);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(lock, String(process.pid), { flag: "wx" });
    }
    catch {
        return;
    }
    await work().finally(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(lock, { force: true }));
}
async function isAbandoned(lock) {
    try {
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(lock)).mtimeMs > LOCK_LIFE_MS)
            return true;
        const holder = Number(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(lock, "utf8"));
        // Signal 0 only asks whether the process is there. A lock with no number yet is just being written.
        if (holder > 0)
            process.kill(holder, 0);
        return false;
    }
    catch (error) {
        return (0,_domain_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === "ESRCH";
    }
}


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
