const WORD = /"([^"]*)"|'([^'\n]*)'|([;&|()\n])|[^\s;&|()<>"']+/g;
/** A shell's option whose value is a command. */
const TAKES_COMMAND = /^-(?:[a-z]?c|command)$/i;

/** The words of each simple command. Quoted text is one word, so to search for a command is not to run it. */
function stepsOf(command: string): string[][] {
  const steps: string[][] = [];
  let words: string[] = [];
  for (const [whole, double, single, end] of command.replace(/\\\r?\n/g, " ").matchAll(WORD)) {
    const quoted = double ?? single;
    if (end) {
      steps.push(words);
      words = [];
    } else if (quoted && TAKES_COMMAND.test(words.at(-1) ?? "")) steps.push(...stepsOf(quoted));
    else words.push((quoted ?? whole).replace(/^\.\//, ""));
  }
  return [...steps, words];
}

/** What tells a command from others: not its launcher, options, globs or `.`, nor what it hands on after `--`. */
function namesIn(words: readonly string[]): string[] {
  const launcher = words[0] === "npx" ? 1 : words[0] === "bundle" && words[1] === "exec" ? 2 : 0;
  const own = words.slice(launcher, words.includes("--") ? words.indexOf("--") : undefined);
  return own.filter((word) => /\p{L}/u.test(word) && !/^-|\*/.test(word));
}

const hasInOrder = (words: readonly string[], names: readonly string[]) =>
  words.reduce((found, word) => found + Number(word === names[found]), 0) === names.length;

/** Whether what an agent ran has each step that is asked for. It may be in the right folder already. */
export function runs(command: string, asked: string): boolean {
  const steps = stepsOf(command);
  return stepsOf(asked)
    .filter(([first]) => first !== "cd")
    .map(namesIn)
    .every((names) => steps.some((words) => hasInOrder(words, names)));
}
