import type { Command } from "commander";
export declare function addAgentCommands(program: Command): void;
/** Whether the command is `hook`, even in arguments that cannot be parsed. */
export declare function callsHook(program: Command, args: readonly string[]): boolean;
