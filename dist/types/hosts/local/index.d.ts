import { type Worktree } from "../../git/worktree.js";
import type { Host } from "../host.js";
/** Works on the files in `dir`, and commits nothing. `prefix` leads there from the top of the repository. */
export declare function localHost(dir: string, prefix: string, listFiles: (again: boolean) => Promise<Worktree>): Host;
