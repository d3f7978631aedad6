import { statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { InputError } from "../domain/errors.js";

/** A backslash escapes only a quote or a space, so that a Windows path needs no doubling. */
const QUOTED = /'[^']*'|"(?:\\"|[^"])*"|\\["' ]/g;

const badCommand = (problem: string) =>
  new InputError(
    `The model command (--model-command, model-command, PLAYBOOK_REFINE_MODEL_COMMAND) ${problem}. Give one like: llm -m "my model"`,
  );

/** Splits a command line at spaces outside quotes. Nothing is expanded. */
function split(line: string): string[] {
  const bare = line.replace(QUOTED, "_");
  if (/["']/.test(bare)) throw badCommand("has a quote that is not closed");
  const operator = bare.split(/\s+/).find((word) => /^(?:\|\|?|&&?|;|<|\d?>>?)$/.test(word));
  if (operator) throw badCommand(`has "${operator}", but no shell runs it; put that in a script`);
  return parseArgsStringToArgv(line.replace(QUOTED, withoutEscapes));
}

/** string-argv knows no backslash, so an escaped character goes in quotes of the other kind. */
function withoutEscapes(piece: string): string {
  if (piece.startsWith("\\")) return piece === "\\'" ? `"'"` : `'${piece.slice(1)}'`;
  return piece.startsWith('"') ? `"${piece.slice(1, -1).replaceAll('\\"', `"'"'"`)}"` : piece;
}

/** The program and its arguments. It runs in an empty folder, so paths that start at `cwd` are made absolute. */
export function commandLine(command: string | readonly string[], cwd: string): [string, ...string[]] {
  const [program, ...args] = typeof command === "string" ? split(command) : command;
  if (!program) throw badCommand("is empty");
  return [
    hasFolder(program) ? resolve(cwd, program) : program,
    ...args.map((arg) => (namesPath(arg, cwd) ? resolve(cwd, arg) : arg)),
  ];
}

const hasFolder = (path: string) => /[/\\]/.test(path);

/** A bare word is no path: `ollama run` must not change because there is a script named `run`. */
function namesPath(arg: string, cwd: string): boolean {
  if (isAbsolute(arg)) return false;
  try {
    const found = statSync(resolve(cwd, arg));
    return hasFolder(arg) || (found.isFile() && arg.includes("."));
  } catch {
    return false;
  }
}
