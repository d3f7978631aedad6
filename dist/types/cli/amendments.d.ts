import type { Command } from "commander";
export declare function addAmendmentCommands(program: Command): void;
