/** What a rule asks for, where that is known as facts and not only as words. */
export interface Remedy {
  /** The chores that it sees to. They stay the same when its command or its wording changes. */
  chores?: string[];
  /** A command to run, and where, unless at the root. */
  run?: string;
  folder?: string;
  /** Other commands that do the same job, and other ways to write these. */
  equivalents?: string[];
  /** The extensions of the files that the command reads, where history shows the language. */
  reads?: string[];
  /** Globs of the files that must change too. */
  change?: string[];
  /** Globs of the files whose change calls for it, if history shows them. */
  after?: string[];
}

export const commandsOf = ({ run, equivalents = [] }: Remedy): string[] => [...(run ? [run] : []), ...equivalents];

/** Whether some code runs a command, with whatever options and arguments. `npm run lint:css` is not `npm run lint`. */
export function namesCommand(code: string, command: string): boolean {
  const head = command.replace(/^(?:npx|bundle exec) | [-.].*/g, "");
  return ` ${code.replace(/[;&|()]| \.\//g, " ").replace(/^\.\//, "")} `.includes(` ${head.replace(/^\.\//, "")} `);
}
