import type { Logger } from "../../domain/logger.js";
import { type Passage } from "../../evidence/passages.js";
import type { Chat } from "../../models/chat.js";
import { type KnownRule } from "./known-rules.js";
import { type ReadLesson } from "./question.js";
export interface ModelReader {
    chat: Chat;
    rules: readonly KnownRule[];
    logger: Logger;
}
export interface LogReading {
    lessons: ReadLesson[];
    /** What no answer covers, or only a malformed lesson. */
    unread: Passage[];
}
/** Has a model read passages: in one call if they fit, else in parts whose findings are then read together. */
export declare function readLog(passages: readonly Passage[], reader: ModelReader): Promise<LogReading>;
