import type { Revision } from "./entry.js";
import type { Gathered } from "./gathered.js";
import { Ledger } from "./ledger.js";
/**
 * The ledger's entries as reflections, in the order they entered history, less those that were retracted or
 * replaced. Those that `present` lacks carry the commit that last held them.
 */
export declare function reflectionsIn(ledger: Ledger, present: readonly Revision[]): Gathered;
