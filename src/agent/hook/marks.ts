import { join } from "node:path";
import { dropMarks, leaveMark } from "../../files/cache.js";
import { shortHash } from "../../text/hash.js";
import { CONVERSATION_MS } from "../../workspace/conversation.js";
import { cacheOf } from "../../workspace/environment.js";
import type { Options } from "../../workspace/options.js";

const marksOf = (options: Options, scope: string) => join(cacheOf(options), "marks", shortHash(scope, 24));

/**
 * True only the first time that a thing comes up in a scope, even among hooks that run at once. Each mark is an empty
 * file named by hashes, so no prompt or lesson is stored.
 */
export async function isFirstTime(options: Options, scope: string, thing: string): Promise<boolean> {
  const mark = join(marksOf(options, scope), shortHash(thing, 24));
  // Where the cache cannot be written, a lesson that is said twice is better than none.
  return (await leaveMark(mark, CONVERSATION_MS)) !== "exists";
}

/** All that has come up in a scope is new again. */
export const forget = (options: Options, scope: string): Promise<void> => dropMarks(marksOf(options, scope));
