import { type Command } from "commander";
import type { Options } from "../workspace/options.js";
/** The CLI may run in a workflow too, where a runner scans both streams for commands. */
export declare function writeLine(stream: NodeJS.WriteStream, text: string): void;
/** The global flags and the environment, as the library takes them. */
export declare function optionsOf(command: Command): Options;
/** Runs a library function with the global flags, and prints its result as JSON or as `text` gives it. */
export declare function respond<T>(command: Command, run: (options: Options) => Promise<T>, text: (result: T) => string): Promise<T>;
export declare const examples: (...lines: string[]) => string;
export declare function positiveInteger(value: string): number;
export declare function fraction(value: string): number;
export declare function someText(value: string): string;
