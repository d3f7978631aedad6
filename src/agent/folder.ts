import { realPath, statOf } from "../files/inside.js";
import type { Options } from "../workspace/options.js";

/** The options for an agent that works in `folder`, from which the root is found as for a person there. `-C` goes over it. */
export function standingIn(folder: string | undefined, options: Options): Options {
  const cwd = options.dir === undefined && folder && realPath(folder);
  return cwd && statOf(cwd)?.isDirectory() ? { ...options, cwd } : options;
}
