import type { ModelJudgement } from "../domain/pattern.js";
import type { Passage } from "../evidence/passages.js";
import type { Similarity } from "../rules/similarity.js";

export interface Group {
  passages: Passage[];
  /** From 0 to 1: how sure the engine is that all of them teach one rule. */
  tightness: number;
  /** What a model made of them, checked. */
  reading?: GroupReading;
}

export interface GroupReading {
  /** Absent for what it calls worthless, and for a wording that could not even be shown. */
  rule?: string;
  /** Why the checks keep it from being proposed. It follows "it". */
  fault?: string;
  judgement: ModelJudgement;
  /** Its place in the model's order, from 0. */
  rank: number;
}

/** A sense of "the same rule". */
export interface Engine {
  /** What produced the last answer; an engine may fall back. */
  readonly name: string;
  /** Groups of two or more. */
  group(passages: readonly Passage[]): Promise<Group[]>;
  /** The result compares any two of `texts`. */
  compare(texts: readonly string[]): Promise<Similarity>;
}
