import { isAssignment, launchedBy, programOf, stepsOf, withoutLaunchers } from "./launchers.js";

/** With one of these, a program does none of its work. */
const ONLY_TELLS = ["--help", "--version", "--dry-run"];

/** `--out=a` is `--out a`, `-xq` is `-x -q`, and `./src/` is `src`. */
function argumentsOf(words: readonly string[]) {
  const all = words.flatMap((word) => {
    if (/^-[a-z]{2,3}$/i.test(word)) return Array.from(word.slice(1), (letter) => `-${letter}`);
    return /^(-[^=]+)=([^]*)/.exec(word)?.slice(1) ?? word;
  });
  const operands = all.filter((word) => !word.startsWith("-")).map((word) => word.replace(/^\.\/|\/$/g, ""));
  return { options: all.filter((word) => word.startsWith("-")), operands };
}

/** `.`, `./...` and globs. An agent may name only the files that it changed. */
const meansAllFiles = (operand: string) => /^\.*$|\*/.test(operand);

const hasInOrder = (words: readonly string[], names: readonly string[]) =>
  words.reduce((found, word) => found + Number(word === names[found]), 0) === names.length;

/** The same program, with all the arguments that are asked for, and perhaps more. */
function does([program, ...words]: readonly string[], [askedProgram, ...askedWords]: readonly string[]): boolean {
  if (!`/${programOf(program)}`.endsWith(`/${programOf(askedProgram)}`)) return false;
  const [given, asked] = [argumentsOf(words), argumentsOf(askedWords)];
  const names = asked.operands.filter((operand) => !meansAllFiles(operand));
  return (
    asked.options.every((option) => given.options.includes(option)) &&
    given.options.every((option) => !ONLY_TELLS.includes(option) || asked.options.includes(option)) &&
    hasInOrder(given.operands, names)
  );
}

/** Whether what an agent ran has each step that is asked for, and sets its variables. It may be in the right folder. */
export function runs(command: string, asked: string): boolean {
  const steps = stepsOf(command);
  const launched = steps.flatMap(launchedBy);
  const isRun = (step: readonly string[]) => {
    const bare = withoutLaunchers(step);
    return (
      step.filter(isAssignment).every((setting) => steps.some((words) => words.includes(setting))) &&
      (!bare.length || launched.some((words) => does(words, bare)))
    );
  };
  return stepsOf(asked).every((step) => step[0] === "cd" || isRun(step));
}
