import type { Runner } from "../project/commands.js";
import { definitionsIn } from "./definitions.js";
import type { CommandReference, Mention, PathReference, SymbolReference } from "./reference.js";

/** Longer than any path that a file system takes. */
const LONGEST = 1024;
const FILE_NAME = /[\p{L}\p{N}*}\])_-]\.[A-Za-z{][\w,}]{0,15}$|^\.\p{L}[\w.-]+$|^(?:Make|Docker|Just|Gem|Rake)file$/u;

/** `text` as a path, if it has the shape of one. It may be followed by a line number or an anchor. */
export function pathIn(text: string, column: number, bases: string[]): Mention<PathReference>[] {
  const ref = text.replace(/(?:#.*|::.*|:\d[\d:,-]*|\.\.\.)$/, "");
  const target = ref.replace(/^\.?\//, "");
  const isPath =
    (target.includes("/") || ref.startsWith("./") || FILE_NAME.test(target)) && /[\p{L}\p{N}]/u.test(target);
  if (!isPath || ref.length > LONGEST || /^[~$]|:\/\//.test(ref)) return [];
  // A route looks the same, so a path from the root must name a file, or a folder within another.
  if (ref.startsWith("/") && !FILE_NAME.test(target) && !/\/.+\/$/.test(target)) return [];
  // `owner/name` and `read/write` end many a path by chance.
  const mayBeTail = !ref.startsWith("/") && (FILE_NAME.test(target) || /^\.\/|\/$|\*/.test(ref));
  return [{ kind: "path", ref, column, target, bases, mayBeTail }];
}

const count = (text: string, mark: string) => text.split(mark).length - 1;

/** A word without the brackets and punctuation of the sentence around it. `(tabs)/[id].tsx` keeps its own. */
function unwrapped(word: string, isProse: boolean, keepsOpening: boolean): { text: string; offset: number } {
  const opening = (isProse && !keepsOpening ? /^[*_[(@]*/ : /^@(?=\.)|^/).exec(word)?.[0] ?? "";
  let text = word.slice(opening.length).replace(isProse ? /(?<![.,:;!?*_\])])[.,:;!?*_\])]+$/ : /(?<!\.)[.,:;]$/, "");
  if (text.endsWith(")") && count(text, ")") > count(text, "(")) text = text.slice(0, -1);
  const isOpen = text.startsWith("(") && count(text, "(") > count(text, ")");
  return { text: text.slice(Number(isOpen)), offset: opening.length + Number(isOpen) };
}

/** What follows is a package, though it may be called `chart.js`. */
const TAKES_PACKAGES = /\b(?:npm|pnpm|yarn|bun) (?:i|install|add) (?:[\w@./-]+ )*$/;

export function pathsIn(text: string, column: number, bases: string[], isProse: boolean): Mention<PathReference>[] {
  return [...text.matchAll(/[^\s"'`|<>;=，。、：（）]+/g)].flatMap(({ 0: word, index }) => {
    if (!/[/.]|file/.test(word)) return [];
    // What follows a placeholder is only the end of a name.
    if (word.length > LONGEST || text[index - 1] === ">") return [];
    if (!word.includes("/") && TAKES_PACKAGES.test(text.slice(Math.max(0, index - 200), index))) return [];
    // An underscore that nothing closes is no emphasis, but part of the name.
    const isOwnUnderscore = word.startsWith("_") && !/_(?!\w)/.test(text.slice(index + 1, index + LONGEST));
    const bare = unwrapped(word, isProse, isOwnUnderscore);
    return text[index + word.length] === "<" && !word.endsWith("/")
      ? []
      : pathIn(bare.text, column + index + bare.offset, bases);
  });
}

const FLAGS = String.raw`(?: +(?:(?:-C|--filter|-F|--prefix|--dir|--cwd|-w|-f|-d) +\S+|--?[\w-]+(?:=\S+)?))*`;
const INVOCATION = new RegExp(
  String.raw`(?<=^|[$>(|;&] ?|=\S* )(npm|pnpm|yarn|bun|make|just|task|mise|poe)${FLAGS}( +(?:run-script|run|r)\b)?${FLAGS} +(\w(?:[\w:./-]*\w)?)(?![\w:./*<{-])`,
  "g",
);
const TARGET_RUNNERS: readonly Runner[] = ["make", "just", "task", "mise", "poe"];
/** With no `run`, these are the package manager's own commands, whatever scripts there are. */
const BUILT_IN =
  /^(?:install|i|ci|add|remove|update|upgrade|audit|publish|pack|version|link|exec|dlx|init|create|outdated|prune|rebuild|setup|deploy)$/;

/** The scripts and targets that a line of code runs. */
export function commandsIn(code: string, column: number): Mention<CommandReference>[] {
  const indent = code.length - code.trimStart().length;
  return [...code.slice(indent, LONGEST).matchAll(INVOCATION)].flatMap(
    ({ 0: ref, 1: program, 2: run, 3: name = "", index }) => {
      const runner = TARGET_RUNNERS.find((each) => each === program) ?? "script";
      const isOwn =
        program === "npm"
          ? !/^(?:test|start)$/.test(name)
          : BUILT_IN.test(name) || (program === "bun" && /^(?:test|build)$/.test(name));
      if (!run && (runner === "mise" || (runner === "script" && isOwn))) return [];
      return {
        kind: "command",
        ref,
        column: column + indent + index,
        runner,
        name,
        mayBePackage: runner === "script" && program !== "npm",
      };
    },
  );
}

/** No ordinary word has an inner capital or an underscore. */
const isNameLike = (word: string) => word.length >= 5 && /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z]/.test(word);

const IDENTIFIER = /(?<![\w$/\\-])[A-Za-z_]\w{2,99}(?![\w/-])/g;
const PACKAGE = /^(?:@?[\w.-]+\/)*[A-Za-z][\w.-]*\w$/;
/** A name, a call or an element, and no command or phrase. */
const EXPRESSION = /^(?:new |<|@)?[\w.:#]+(?:[(<].*|(?: [\w-]+=.*)? ?\/?>)?$/;

const symbol = (ref: string, column: number, more: Partial<SymbolReference>): Mention<SymbolReference> => ({
  ...{ kind: "symbol", ref, column, mayBeDefined: true, mayBePackage: false, isMarked: false },
  ...more,
});

/** The names in prose or in a sample that only code would have. */
export const namesIn = (text: string, column: number): Mention<SymbolReference>[] =>
  [...text.matchAll(IDENTIFIER)].flatMap(({ 0: word, index }) =>
    isNameLike(word) ? symbol(word, column + index, {}) : [],
  );

/** The names in a code span. */
export function symbolsIn(span: string, column: number): Mention<SymbolReference>[] {
  // Elixir and Erlang give a function's arity after its name.
  const code = span.replace(/(?<=\w)[?!]?\/\d$/, "()");
  if (code.length > LONGEST) return [];
  if (/^[A-Za-z_]\w{2,}$/.test(code)) return [symbol(code, column, { isMarked: true, mayBePackage: true })];
  const packages = PACKAGE.test(code)
    ? [symbol(code, column, { isMarked: true, mayBePackage: true, mayBeDefined: false })]
    : [];
  const head = EXPRESSION.test(code) && !FILE_NAME.test(code) ? code.search(/[( ](?<!^new )|$/) : 0;
  const own = definitionsIn(code);
  const names = [...code.matchAll(IDENTIFIER)].flatMap(({ 0: word, index }) =>
    (index < head || isNameLike(word)) && !own.includes(word) ? symbol(word, column + index, { isMarked: true }) : [],
  );
  return [...packages, ...names];
}

/** A package's name in prose: in bold, or with a capital in the middle of a sentence. */
export const packagesIn = (prose: string, column: number): Mention<SymbolReference>[] =>
  [...prose.matchAll(/(?<=\*\*)[A-Za-z][\w-]{1,60}(?=:?\*\*)|(?<=[a-z,:+] |\()[A-Z][\w-]{2,60}(?![\w-])/g)].map(
    ({ 0: word, index }) => symbol(word, column + index, { mayBePackage: true, mayBeDefined: false }),
  );
