/** Bad usage, settings or input: the caller can fix it. Exit status 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** How a caller writes options: as flags, or as a tool's arguments. */
export interface Spelling {
  option: (name: string) => string;
  call: (command: string, options: Record<string, string>) => string;
}

const AS_FLAGS: Spelling = {
  option: (name) => `--${name}`,
  call: (command, options) =>
    [
      `playbook-refine ${command}`,
      ...Object.entries(options).map(([name, value]) => `--${name} ${value.includes(" ") ? `"${value}"` : value}`),
    ].join(" "),
};

/** Bad input whose fix names options. Its message has them as flags, and `wordedWith` gives it for another caller. */
export class OptionError extends InputError {
  readonly wordedWith: (spelling: Spelling) => string;

  constructor(wordedWith: (spelling: Spelling) => string) {
    super(wordedWith(AS_FLAGS));
    this.wordedWith = wordedWith;
  }
}

/** A run that could not finish, with a message that names the cause and the fix. Exit status 1. */
export class RunError extends Error {
  override name = "RunError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as ENOENT. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}
