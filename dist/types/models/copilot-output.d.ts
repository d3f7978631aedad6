import { type Exit } from "./program.js";
import type { Secrets } from "./redaction.js";
import type { Reply } from "./transport.js";
/** What a run of Copilot CLI came to. It prints an event on each line. */
export declare function replyIn({ status, stdout, stderr }: Exit, secrets: Secrets): Reply;
/** The tokens in the file that `--usage-output-file` names. */
export declare function tokensIn(file: string): Reply["tokens"];
