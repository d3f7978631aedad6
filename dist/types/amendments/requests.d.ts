import { type Amendment, type State } from "../domain/amendment.js";
import type { LessonRequest } from "../domain/request.js";
import type { Candidate } from "./candidates.js";
import type { PlanContext, Work } from "./work.js";
export interface Requests {
    requests: readonly LessonRequest[];
    /** One for each request that names a pattern. */
    requested: readonly Candidate[];
    /** The commit that the logs were read at. */
    head?: string;
}
export interface Answer {
    request: LessonRequest;
    /** Absent if there is no such pattern. */
    candidate?: Candidate;
    /** The proposal or the dismissal that this plan makes of it. */
    made?: Amendment;
    /** For the person who asked. */
    text: string;
}
/** Carries each request out, or says why not. The same rules hold for a comment and for the CLI. */
export declare function answerRequests(work: Work, { requests, requested, head }: Requests, context: PlanContext): {
    state: State;
    answers: Answer[];
};
/** A candidate was compared with the state as it was before these answers. */
export declare function awareOf(answers: readonly Answer[], candidate: Candidate): Candidate;
