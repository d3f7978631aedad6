const KEYWORDS =
  "class|interface|enum|struct|union|trait|type|record|object|protocol|module|namespace|func|function|fun|def|defp|defmodule|fn|macro_rules!|const|let|var|val|static|define|TABLE";
const MODIFIERS = "public|private|protected|internal|static|async|override|abstract|virtual|readonly|get|set";

/** total(items) {, int total(void) { */
const WITHOUT_KEYWORD =
  /^\s*(?:[\w:<>*&]+ +\*?){0,3}([A-Za-z_]\w*)(?:<[^()]{0,80}>)?\([^()]{0,200}\)(?:: [^{=;]{1,80})? ?\{\s*$/g;
/** Where each function has a keyword, that is a call: with a block after it, or as a condition. */
const NEEDS_KEYWORD = /\.(?:swift|kts?|scala|gradle|rb|go|rs|exs?|py|php)$/;
/** The name is another's, often a library's. */
const BORROWS = /^\s*(?:import|use|from) |^\s*type \w+,|\boverride /;

/** How languages give something a name. Each captures it. */
const DEFINITIONS = [
  // class Cart, func (c *Cart) Total, def self.total, function* items
  new RegExp(
    String.raw`(?<![\w.]|\bas )(?=(?:${KEYWORDS})\*? +(?:\([^()]{0,80}\) +|self\.|mut |\w+::)?([A-Za-z_]\w*))`,
    "g",
  ),
  // public static Cart Empty(, private total =
  new RegExp(String.raw`^\s*(?:(?:${MODIFIERS}) +)+(?:[\w<>[\],.?]+ +){0,3}([A-Za-z_]\w*) *[(<{=;:]`, "g"),
  WITHOUT_KEYWORD,
  // MAX_ITEMS = 3, total := 0
  /^([A-Za-z_]\w*)(?:: [\w[\], .|]{1,60})? = |^\s*([A-Z]\w*)(?: +\w+)? += |([A-Za-z_]\w*) := /g,
  // A field or a variable of Go, in a block: MaxItems int
  /^\t([A-Z]\w*) +[\w*[\].]+(?: +`.*`| += .*)?\s*(?:\/\/.*)?$/g,
];

const LONGEST_LINE = 500;

/** The names that some lines of code define, in the language of `path`, or else in any common one. */
export function definitionsIn(code: string, path = ""): string[] {
  const patterns = DEFINITIONS.filter((each) => each !== WITHOUT_KEYWORD || !NEEDS_KEYWORD.test(path));
  return code
    .split("\n")
    .filter((line) => line.length <= LONGEST_LINE && !BORROWS.test(line))
    .flatMap((line) =>
      patterns
        .filter((pattern) => line.search(pattern) >= 0)
        .flatMap((pattern) => [...line.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean))),
    );
}

/** Whether a place in a line lies in a comment. `#define`, `#[derive]` and `*pointer` are code. */
export function isInComment(line: string, column: number): boolean {
  return /^\s*(?:\/\/|\/\*|\* |#(?: |#|$)|-- |<!--|;|"""|''')|\s(?:\/\/|#) |\/\*(?!.*\*\/)\*? /.test(
    line.slice(0, column),
  );
}
