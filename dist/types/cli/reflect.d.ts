import { type Command } from "commander";
export declare function addReflectCommands(program: Command): void;
