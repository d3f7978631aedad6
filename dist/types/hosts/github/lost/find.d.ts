import type { Work } from "../../../amendments/work.js";
import { type State } from "../../../domain/amendment.js";
import type { GitHub } from "../../../github/client.js";
/**
 * A force-push or a deleted branch takes the state away, or puts an older one in its place. The function that this
 * gives restores the amendments that our threads and tags tell of. Where none is lost, that costs a run one request.
 */
export declare function restorer(github: GitHub): (work: Work) => Promise<State>;
