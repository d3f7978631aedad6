import type { Amendment } from "../domain/amendment.js";
import type { PullRecord } from "../domain/pull-request.js";
import { type Passage } from "../evidence/passages.js";
import type { Chat } from "../models/chat.js";
import { type Similarity } from "../rules/similarity.js";
/** Tells which passages teach a rule's lesson. One serves both sides of the merge. */
export interface Matcher {
    teaches(passage: Passage): boolean;
    /** It misses most of the rule's own evidence, so that it finds nothing later means nothing. */
    isBlind: boolean;
}
/** A rule, with the passages that it came from and those that it is judged by. */
export interface Subject {
    rule: Amendment;
    evidence: Passage[];
    passages: Passage[];
}
export declare const comparedTexts: (subject: Subject) => string[];
/**
 * A passage teaches the lesson if it is about as close to the evidence as that is to itself. The evidence has to pass
 * the same test, against the rest of it: to count it unseen would make every rule look good.
 */
export declare function wordMatcher(subject: Subject, similarity: Similarity): Matcher;
/** A failed check gives its advice in the same words each time. */
export declare const checkMatcher: ({ check }: PullRecord) => Matcher;
/** Has a model read both sides, without being told where the merge lies. Undefined unless it answers for all. */
export declare function modelMatcher(subject: Subject, chat: Chat): Promise<Matcher | undefined>;
