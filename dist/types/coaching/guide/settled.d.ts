import { type State } from "../../domain/amendment.js";
import type { Similarity } from "../../rules/similarity.js";
import { type Item } from "./items.js";
/**
 * The wordings of the lessons that people have decided on, which the logs no longer speak for. They were turned down,
 * or became rules, and then the playbook says what is left of them. To turn down a removal or a rewording is to keep
 * a rule.
 */
export declare function settledWordings({ amendments }: State): string[];
export declare function repeatsSettled(item: Item, settled: readonly string[], similarity: Similarity): boolean;
