import { type Range } from "./secret-assignments.js";
/** The user and password in an address, or a token that stands for both. */
export declare function loginsInAddresses(text: string): Range[];
export declare function loginsInDataSources(text: string): Range[];
/** What follows the scheme in an Authorization header is a credential however weak, unless it stands in for one. */
export declare function loginsInHeaders(text: string): Range[];
/** Passwords that are known by their place in a command, not by a name. */
export declare function loginsInCommands(text: string): Range[];
