import type { Work } from "../../amendments/work.js";
import type { Amendment } from "../../domain/amendment.js";
import { type Thread } from "../../github/threads.js";
import type { Settings } from "../../settings/schema.js";
import type { Remote } from "./remote.js";
/** Opens the PR or the issue that a pending amendment lacks. An approved issue on a protected branch lacks a PR. */
export declare function deliver(remote: Remote, amendment: Amendment, work: Work, settings: Settings): Promise<Thread | undefined>;
/** Labels cannot be given when a PR is opened. One that has been touched since keeps what people gave it. */
export declare function ensureLabels({ github }: Remote, thread: Thread): Promise<void>;
/** Brings an open proposal up to date: after its rule was changed, or after a sibling's merge made it conflict. */
export declare function refresh(remote: Remote, amendment: Amendment, thread: Thread, work: Work): Promise<void>;
