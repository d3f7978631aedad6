import type { News } from "./catch-up.js";
import type { Remote } from "./remote.js";
/** GitHub has no lock and no idempotency key, so two runs at once can both create a thing. The later copy goes. */
export declare function removeDuplicates(remote: Remote, { duplicates, conversations }: News): Promise<void>;
