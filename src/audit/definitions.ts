const KEYWORDS =
  "class|interface|enum|struct|union|trait|type|record|object|protocol|module|namespace|func|function|fun|def|defp|defmodule|fn|macro_rules!|const|let|var|val|static|define|TABLE";
const MODIFIERS = "public|private|protected|internal|static|async|override|abstract|virtual|readonly|get|set";

/** How languages give something a name. Each captures it. */
const DEFINITIONS = [
  // class Cart, func (c *Cart) Total, def self.total, function* items
  new RegExp(
    String.raw`(?<![\w.]|\bas )(?=(?:${KEYWORDS})\*? +(?:\([^()]{0,80}\) +|self\.|mut |\w+::)?([A-Za-z_]\w*))`,
    "g",
  ),
  // public static Cart Empty(, private total =
  new RegExp(String.raw`^\s*(?:(?:${MODIFIERS}) +)+(?:[\w<>[\],.?]+ +){0,3}([A-Za-z_]\w*) *[(<{=;:]`, "g"),
  // total(items) {, int total(void) {
  /^\s*(?:[\w:<>*&]+ +\*?){0,3}([A-Za-z_]\w*)(?:<[^()]{0,80}>)?\([^()]{0,200}\)(?:: [^{=;]{1,80})? ?\{\s*$/g,
  // MAX_ITEMS = 3, total := 0
  /^([A-Za-z_]\w*)(?:: [\w[\], .|]{1,60})? = |^\s*([A-Z]\w*)(?: +\w+)? += |([A-Za-z_]\w*) := /g,
  // A field or a variable of Go, in a block: MaxItems int
  /^\t([A-Z]\w*) +[\w*[\].]+(?: +`.*`| += .*)?\s*(?:\/\/.*)?$/g,
];

const LONGEST_LINE = 500;

/** The names that some lines of code define, in any common language. */
export const definitionsIn = (code: string): string[] =>
  code
    .split("\n")
    .filter((line) => line.length <= LONGEST_LINE)
    .flatMap((line) =>
      DEFINITIONS.flatMap((pattern) => [...line.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean))),
    );

/** Whether a place in a line lies in a comment. `#define`, `#[derive]` and `*pointer` are code. */
export function isInComment(line: string, column: number): boolean {
  return /^\s*(?:\/\/|\/\*|\* |#(?: |#|$)|-- |<!--|;|"""|''')|\s(?:\/\/|#) |\/\*(?!.*\*\/)\*? /.test(
    line.slice(0, column),
  );
}
