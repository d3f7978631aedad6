import { type State } from "../domain/amendment.js";
import type { Candidate } from "./candidates.js";
/** Keeps the entries in which a model recognised a refused lesson, so that the refusal holds with no model too. */
export declare function rememberRecognised(state: State, candidates: readonly Candidate[]): State;
