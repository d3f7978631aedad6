import { type Command } from "commander";
export declare function addLoopCommands(program: Command): void;
