import { posix } from "node:path";
import { commandsIn } from "./shell.js";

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

export const isAssignment = (word: string): boolean => /^\w+=/.test(word);

/** A program's path without what differs among machines: `.\bin\tool.exe` is `bin/tool`, and `python3` is `python`. */
export const programOf = (word = ""): string =>
  posix.normalize(word.replaceAll("\\", "/")).replace(/\.(?:exe|cmd|bat)$|(?<=\w)@[^/]*$|(?<=python)[\d.]+$/, "");

const nameOf = (word?: string) => posix.basename(programOf(word));

/** Each simple command of a script, and of the scripts that it hands to a shell. */
export function stepsOf(script: string): string[][] {
  return commandsIn(script).flatMap((words) => {
    const shell = launchedBy(words).find(([program]) => SHELLS.has(nameOf(program))) ?? [];
    const option = shell.findIndex((word) => TAKES_SCRIPT.test(word));
    // After a script's name, the option is that script's.
    if (option < 0 || !operandsFrom([...shell.slice(0, option), ""], 1).includes(option)) return [words];
    return [words.slice(0, -shell.length).filter(isAssignment), ...stepsOf(shell.slice(option + 1).join(" "))];
  });
}

/** Where the next operand may be. Nothing tells whether the word after an option is its value, so both are tried. */
function operandsFrom(words: readonly string[], from: number): number[] {
  const places: number[] = [];
  let mayBeValue = false;
  for (const [at, word] of words.slice(from).entries()) {
    const isOption = /^(?:-|\/c$)/.test(word);
    if (!isOption && !isAssignment(word)) {
      places.push(from + at);
      if (!mayBeValue) break;
    }
    mayBeValue = isOption && !PLAIN_OPTIONS.includes(word) && !word.includes("=");
  }
  return places;
}

/** The places of the commands that the one at `start` may launch. */
function handedOn(words: readonly string[], start: number, launchers: readonly string[][]): number[] {
  const name = nameOf(words[start]);
  const next = (places: number[]) => places.flatMap((at) => operandsFrom(words, at + 1));
  return launchers
    .filter(([first]) => first === name)
    .flatMap(([, ...rest]) =>
      next(rest.reduce((places, word) => next(places).filter((at) => word === "*" || words[at] === word), [start])),
    );
}

/** A command, and all that it may launch, each from its program on. */
export function launchedBy(words: readonly string[]): string[][] {
  const starts = new Set(operandsFrom(words, 0));
  for (let depth = 0; depth < DEEPEST; depth++)
    for (const start of [...starts]) for (const at of handedOn(words, start, WITH_MANAGERS)) starts.add(at);
  return [...starts].map((start) => words.slice(start));
}

/** A command without its launchers, up to one whose options may matter, as in `node --test`. */
export function withoutLaunchers(words: readonly string[]): string[] {
  const [start = words.length] = operandsFrom(words, 0);
  const [next] = handedOn(words, start, LAUNCHERS);
  const matters = (word: string) => word.startsWith("-") && !PLAIN_OPTIONS.includes(word);
  return next === undefined || words.slice(start, next).some(matters)
    ? words.slice(start)
    : withoutLaunchers(words.slice(next));
}
