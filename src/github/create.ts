import type { GitHub } from "./client.js";
import { httpStatusOf } from "./errors.js";

/** After a 5xx, a time-out or a lost reply the thing may exist all the same, so look before the one repeat. */
export async function createOnce<T>(
  github: GitHub,
  create: () => Promise<{ data: T }>,
  find: (since: string) => Promise<T | undefined>,
): Promise<T> {
  // GitHub's clock may be behind ours.
  const since = new Date(Date.now() - 5 * 60_000).toISOString();
  try {
    return (await create()).data;
  } catch (error) {
    if ((httpStatusOf(error) ?? 0) < 500) throw error;
    await github.settle();
    return (await find(since)) ?? (await create()).data;
  }
}
