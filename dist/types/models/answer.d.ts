import { type Secrets } from "./redaction.js";
/** Where a schema is not enforced, models wrap their JSON in a code fence or in sentences. The widest object counts. */
export declare function objectIn(answer: string): unknown;
/** An answer as it is both parsed and cached, so that a warm run gives what a cold one gave. Throws if it is empty. */
export declare function cleanAnswer(text: string, isJson: boolean, secrets: Secrets): string;
