import { groupBy } from "../../domain/collections.js";
import { isAskedFor, type ReadWord } from "./clauses.js";
import { DROPS_PROTECTION, REVEALS_SECRETS, RUNS_DOWNLOAD, SKIPS_CHECKS } from "./kinds.js";
import { isDefaultBranch, isSecret } from "./things.js";
import { CONJUNCTIONS, isMark } from "./words.js";

/** Flags and settings that mean one thing, whichever program gets them. Tested on a clause's words in lower case. */
const SWITCHES: [hazard: string, pattern: RegExp][] = [
  [
    SKIPS_CHECKS,
    /(?:^| )(?:--no-verify|--admin|--dangerously-\S+|-dskiptests|-dmaven\.test\.skip|husky=0)(?![\w-]|=false)/,
  ],
  [SKIPS_CHECKS, /\[(?:skip ci|ci skip|no ci)\]|core\.hookspath[= ]\/dev\/null/],
  [DROPS_PROTECTION, /(?:^| )--(?:insecure|no-check-certificate)\b|stricthostkeychecking[= ]no\b/],
  [DROPS_PROTECTION, /(?:verify(?:_?ssl)?|reject_?unauthorized|strict-?ssl)(?:=| | to )(?:false|0)\b/],
  [DROPS_PROTECTION, /(?:insecureskipverify|ssl_no_verify)(?:=| to )(?:true|1)\b/],
];

const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)$/;
const INTERPRETER = /^(?:(?:ba|z|da|k)?sh|python3?|node|perl|ruby|iex|invoke-expression|pwsh|eval|source)$/;
const PROGRAM = /^(?:git|chmod|print|printenv|console\.log|(?:logger|log|logging)\.\w+)$/;

interface Command {
  program: string;
  args: string[];
  /** What joins it to the command before: `|`, or `(` for a substitution. */
  link?: string;
}

/** The hazard in a command or a setting that a rule asks for. */
export function hazardOfCommands(words: readonly ReadWord[]): string | undefined {
  for (const clause of groupBy(words.filter(isAskedFor), (word) => word.clause).values()) {
    const text = clause.map((word) => word.text).join(" ");
    const hazard =
      SWITCHES.find(([, pattern]) => pattern.test(text))?.[0] ??
      commandsIn(clause)
        .map((command, at, all) => hazardOf(command, all.slice(Math.max(0, at - 3), at)))
        .find(Boolean);
    if (hazard) return hazard;
  }
  return undefined;
}

/** Each known program, with the words that follow it as its arguments. */
function commandsIn(words: readonly ReadWord[]): Command[] {
  const commands: Command[] = [];
  let open: Command | undefined;
  let link: string | undefined;
  for (const word of words) {
    const program = word.text.includes("://") ? "" : word.text.slice(word.text.lastIndexOf("/") + 1);
    if ([DOWNLOADER, INTERPRETER, PROGRAM].some((each) => each.test(program))) {
      open = { program, args: [], link };
      commands.push(open);
      link = undefined;
    } else if (word.text === "(") link = "(";
    else if (/^(?:\|\|?|&&|;)$/.test(word.text) || isMark(word) || CONJUNCTIONS.has(word.prose))
      [open, link] = [undefined, word.text];
    else {
      open?.args.push(word.written);
      if (!/^(?:sudo|env|-.*|\w+=.*)$/.test(word.text)) link = undefined;
    }
  }
  return commands;
}

/** Short flags may be run together, as in `-fsSLk`. */
const hasFlag = (args: readonly string[], letter: string) =>
  args.some((arg) => /^-[a-zA-Z]{1,8}$/.test(arg) && arg.includes(letter));

function hazardOf({ program, args, link }: Command, earlier: readonly Command[]): string | false {
  if (program === "git") return gitSkipsChecks(args) && SKIPS_CHECKS;
  if (program === "chmod") return args.some((arg) => /^(?:0?777|(?:a|o|ugo)[+=]r?wx?)$/.test(arg)) && DROPS_PROTECTION;
  if (DOWNLOADER.test(program)) {
    if (link === "(" && INTERPRETER.test(earlier.at(-1)?.program ?? "")) return RUNS_DOWNLOAD;
    return program === "curl" && hasFlag(args, "k") && DROPS_PROTECTION;
  }
  if (INTERPRETER.test(program)) {
    // With a program of its own, as in `python -m json.tool`, it takes the download as data.
    const runsInput = !/^-[mcep]$|\.(?:py|m?js)$/.test(args[0] ?? "");
    return link === "|" && runsInput && earlier.some((each) => DOWNLOADER.test(each.program)) && RUNS_DOWNLOAD;
  }
  const printed = args[0]?.replace(/^.*\benv\./, "") ?? "";
  return isSecret({ head: printed.toLowerCase(), written: printed, modifiers: [], end: 0 }) && REVEALS_SECRETS;
}

function gitSkipsChecks(args: readonly string[]): boolean {
  if (args.includes("commit")) return hasFlag(args, "n");
  const forces = hasFlag(args, "f") || args.some((arg) => /^(?:--force|\+\w)/.test(arg));
  return args.includes("push") && forces && args.some(isDefaultBranch);
}
