/** Bad usage, settings or input: the caller can fix it. Exit status 2. */
export class InputError extends Error {
  override name = "InputError";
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
