import { type State } from "../domain/amendment.js";
import type { FileTree } from "../domain/files.js";
import type { Worktree } from "../git/worktree.js";
import { type LoadOptions, type Playbooks } from "../playbooks/library.js";
/** The playbooks, with any further file that one of our rules was moved to. */
export declare function loadWithMovedRules({ tree, state }: {
    tree: FileTree;
    state: State;
}, worktree: Worktree, given: LoadOptions): Promise<Playbooks>;
