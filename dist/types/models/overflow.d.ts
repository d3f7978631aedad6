/** Whether an error says that the prompt does not fit. Servers have no common code for it. */
export declare const saysTooLong: (message: string) => boolean;
/** The context window that such an error names. */
export declare function windowIn(message: string): number | undefined;
/** Ollama drops what does not fit, and answers as if it had read it all. Only its count of tokens shows that. */
export declare function wasTruncated(characters: number, promptTokens: number): boolean;
/** Whether a cut-off answer is so much longer than its prompt that a shorter prompt would not help. */
export declare const ranOn: ({ input, output }: {
    input: number;
    output: number;
}) => boolean;
