import type { ReplayResult } from "../domain/results.js";
export declare function replayText({ engine, reflections, retros, rules, coverage }: ReplayResult): string;
