import { posix } from "node:path";
import { unique } from "../domain/collections.js";
import { playbookBlocks } from "../playbooks/blocks.js";
import { blankedOut } from "../playbooks/in-force.js";
import { isTaskFile, packageOf } from "../playbooks/names.js";
import { scopeOf } from "../playbooks/scope.js";
import { spansOf } from "../text/code-spans.js";
import { leadsOf } from "../text/leads.js";
import type { Block } from "../text/markdown.js";
import { withoutPrivate } from "../text/private.js";
import { definitionsIn, isInComment } from "./definitions.js";
import { entriesIn, isListing } from "./listing.js";
import { commandsIn, namesIn, packagesIn, pathIn, pathsIn, symbolsIn } from "./mentions.js";
import type { Mention, Reference } from "./reference.js";

const SHELL = /^(?:|sh|bash|zsh|fish|shell|console|terminal|powershell|pwsh|ps1|cmd|text|txt|plaintext)$/i;
/** Cursor's rules link to a file with `mdc:`. */
const LINK = /\]\((?:mdc:)?(?:<([^<>]+)>|((?:[^\s()]|\([^\s()]*\))+))[^()]*\)/g;
const ADDRESS = /\b\w{2,10}:\/\/[^\s)`]+/g;
const NO_COMMENT = /$^/;
const LONGEST_CONTEXT = 2000;

const blank = (text: string) => " ".repeat(text.length);
const folderOf = (file: string) => file.slice(0, file.lastIndexOf("/") + 1);

/** All that a playbook says that may name a path, a command, a symbol or a dependency. */
export function referencesIn(file: string, whole: string): Reference[] {
  const text = withoutPrivate(whole);
  const lines = text.split("\n").map((line) => line.replace(/\r$/, ""));
  const prose = blankedOut(text, NO_COMMENT).split("\n");
  const bases = unique([packageOf(file) ?? "", folderOf(file), ""]);
  const blocks = playbookBlocks(text);
  const contexts = contextsOf(blocks);
  const sampled = new Set(blocks.flatMap((block) => (block.type === "code" ? definitionsIn(block.text) : [])));
  const placed = (line: number, context: string) => (mention: Mention) => ({
    ...mention,
    ...{ file, line, context, source: lines[line - 1] ?? "" },
  });

  const inBlocks = blocks.flatMap((block) => {
    const [source, shown] = [lines, prose].map((all) => all.slice(block.line - 1, block.endLine));
    const mentions =
      block.type === "code" && block.markup
        ? inFence(source ?? [], block.line, bases, sampled, isTaskFile(file))
        : (shown ?? []).map((line) => inProse(line, bases, folderOf(file)));
    return mentions.flatMap((own, at) => own.map(placed(block.line + at, contexts.get(block) ?? "")));
  });
  // A skill or a command teaches a task that is done in many places, and `main.py` or `scripts/` is in any of them.
  const isGeneric = (each: Reference) => isTaskFile(file) && each.kind === "path" && !/\/./.test(each.target);
  return [
    ...globsOf(file, text).map(({ line, ...glob }) => placed(line, "")(glob)),
    ...inBlocks.filter((each) => !isGeneric(each)),
  ];
}

/** What is said around each block: its headings, what leads into it, and for a fence the block before it. */
function contextsOf(blocks: readonly Block[]): Map<Block, string> {
  const leads = leadsOf(blocks);
  let headings: Block[] = [];
  return new Map(
    blocks.map((block, at) => {
      if (block.type === "heading") headings = [...headings.filter(({ depth }) => depth < block.depth), block];
      const around =
        block.type === "code" ? blocks.slice(Math.max(0, at - 1), at) : [...(leads.get(block) ?? []), block];
      return [block, [...headings, ...around].map(({ text }) => text.slice(0, LONGEST_CONTEXT)).join("\n")];
    }),
  );
}

/** The globs of a scoped rule file. */
function globsOf(file: string, text: string): (Mention & { line: number })[] {
  const { globs = [], atAnyDepth = false } = scopeOf(file, text) ?? {};
  const lines = text.split("\n");
  return globs
    .filter(({ glob }) => !glob.startsWith("!"))
    .flatMap(({ glob, line }) =>
      pathIn(glob, lines[line - 1]?.indexOf(glob) ?? 0, [packageOf(file) ?? ""]).map((mention) => ({
        ...mention,
        mayBeTail: atAnyDepth && !glob.includes("/"),
        line,
      })),
    );
}

function inProse(whole: string, bases: string[], folder: string): Mention[] {
  const links = [...whole.matchAll(LINK)].flatMap(({ 0: link, 1: bracketed, 2: plain = "", index }) =>
    pathIn(bracketed ?? plain, index + link.indexOf(bracketed ?? plain), unique([folder, ""])).map((mention) => ({
      ...mention,
      target: mention.target.replaceAll("%20", " "),
      mayBeTail: false,
    })),
  );
  let next = 0;
  const inSpans = spansOf(whole.replace(LINK, blank).replace(ADDRESS, blank)).flatMap(({ text, code }): Mention[] => {
    const column = next;
    next += text.length;
    if (!code)
      return [
        ...pathsIn(text, column, bases, true),
        ...namesIn(withoutFileNames(text), column),
        ...packagesIn(text, column),
      ];
    const inner = text.replace(/^`+ *| *`+$/g, "");
    return inSpan(inner, column + text.indexOf(inner), bases);
  });
  return [...links, ...inSpans];
}

/** A file is not the symbol that it is named after. */
const withoutFileNames = (text: string) => text.replace(/(?<![\w.-])[\w-]+(?:\.[a-z]{1,5})+(?![\w(])/g, blank);

function inSpan(code: string, column: number, bases: string[]): Mention[] {
  const withSpaces = code.includes(" ") ? pathIn(code, column, bases) : [];
  return [
    ...withSpaces,
    ...pathsIn(code, column, afterCd(code, bases), false),
    ...commandsIn(code, column),
    ...symbolsIn(withoutFileNames(code).trim() ? code : "", column),
  ];
}

function afterCd(code: string, bases: string[]): string[] {
  const [, folder] = /(?:^|[\s;&(])cd +([\w./@-]+)/.exec(code) ?? [];
  return folder === undefined ? bases : unique([...bases.map((base) => posix.join(base, folder, "/")), ...bases]);
}

/** `lines` include the fences. `sampled` are the names that the file's samples define for themselves. */
function inFence(
  lines: readonly string[],
  first: number,
  given: string[],
  sampled: ReadonlySet<string>,
  isTask: boolean,
): Mention[][] {
  const language = lines[0]?.replace(/^[\s>`~]+/, "").split(" ", 1)[0] ?? "";
  const code = lines.map((line, at) => (at === 0 || /^\s*(?:```|~~~)/.test(line) ? "" : line.replace(ADDRESS, blank)));
  const isShell = SHELL.test(language);
  // In a skill, a block that is no program shows what the agent is to write.
  const isTemplate = isTask && (isShell || /^(?:md|markdown)$/i.test(language));
  const namesOf = (line: string) =>
    isTemplate ? [] : namesIn(withoutFileNames(line), 0).filter(({ ref }) => !sampled.has(ref));
  if (isShell && isListing(code)) {
    const remarks = code.map((line) => line.replace(/^[^#←]*/, blank));
    return entriesIn(code, first, given).map((entry, at) => [...entry, ...namesOf(remarks[at] ?? "")]);
  }
  let bases = given;
  return code.map((line) => {
    bases = isShell ? afterCd(line, bases).slice(0, 20) : bases;
    // In a sample, an import starts from a file that we do not know, and a string may name what a program makes.
    const paths = pathsIn(line, 0, bases, false).filter(
      ({ ref, column }) => isShell || (/^\w.*\//.test(ref) && isInComment(line, column)),
    );
    return [...paths, ...(isShell ? commandsIn(line, 0) : []), ...namesOf(line)];
  });
}
