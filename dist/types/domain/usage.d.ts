/** What a run asked of the chat model. Every request is a call, retries too; the server counts the tokens. */
export interface Usage {
    calls: number;
    inputTokens: number;
    outputTokens: number;
}
