export type EventName = "UserPromptSubmit" | "PostToolUse" | "PostToolUseFailure";
export interface HookEvent {
    name: EventName;
    /** The prompt, or what a command printed that failed or may have. */
    text: string;
    cwd?: string;
    /** Differs for each context window: a subagent has not seen what its parent was told. */
    conversation?: string;
    isCopilot: boolean;
}
/** An event of Claude Code, Codex or Copilot. Undefined if it is none that we answer. */
export declare function parseEvent(json: string): HookEvent | undefined;
/** The answer that adds `additionalContext` to the conversation. Copilot looks for it only at the top. */
export declare function answerTo({ name, isCopilot }: HookEvent, additionalContext: string): object;
