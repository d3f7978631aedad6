import { ci } from "./ci/index.js";
import { commitMessages, commits } from "./commits/index.js";
import { logs } from "./logs/index.js";
import { reviews } from "./reviews/index.js";
import type { Source } from "./source.js";

/** The first is the repository's journal: it is always read, and it counts the cycles. */
export const SOURCES: readonly [Source, ...Source[]] = [logs, commits, commitMessages, reviews, ci];
