export declare const TEAM_RULES = "agents/rules/RULES.md";
/** A rule that stands there is a specimen, or was put away. */
export declare const NOT_IN_FORCE: RegExp;
/** The files that can take a rule for everyone, the best first. */
export declare const INSTRUCTION_FILES: string[];
/** Whether the file instructs agents anywhere in the repository. */
export declare const instructsAtRoot: (path: string) => boolean;
/** The package that an instruction file is for, with a final slash. */
export declare function packageOf(path: string): string | undefined;
/** Whether a file's name or place says that it tells agents what to do. */
export declare const mayInstruct: (path: string) => boolean;
/** Whether the file's place says that only one role reads it. */
export declare const isRoleFile: (path: string) => boolean;
