const TOO_LONG =
  /context[ _](?:length|size|window|limit)|\bn_ctx\b|(?:prompt|input|request)(?: is)? too (?:long|large)|(?:input|prompt) token count.* exceeds/i;
const WINDOW =
  /(?:context (?:length|size|window)(?: is| of)?(?: only)?|n_ctx:|tokens >|tokens allowed) \(?(\d{3,8})\b/i;

/** The smallest context window in use. A lower count is a placeholder, or leaves out what the server had cached. */
const LEAST_WINDOW = 1024;
/** No tokenizer packs this many characters of a log into each token. */
const TOO_MANY_PER_TOKEN = 7;

/** Whether an error says that the prompt does not fit. Servers have no common code for it. */
export const saysTooLong = (message: string): boolean => TOO_LONG.test(message);

/** The context window that such an error names. */
export function windowIn(message: string): number | undefined {
  const tokens = WINDOW.exec(message)?.[1];
  return tokens === undefined ? undefined : Number(tokens);
}

/** Ollama drops what does not fit, and answers as if it had read it all. Only its count of tokens shows that. */
export const wasTruncated = (characters: number, promptTokens: number): boolean =>
  promptTokens >= LEAST_WINDOW && characters / promptTokens > TOO_MANY_PER_TOKEN;

/** The count is that of a usual window. So the prompt was cut to fit, or has that length by chance. */
export const fillsWindow = (promptTokens: number): boolean =>
  promptTokens >= LEAST_WINDOW &&
  [promptTokens, promptTokens + 1].some((tokens) => Number.isInteger(Math.log2(tokens)));

/** Whether a cut-off answer is so much longer than its prompt that a shorter prompt would not help. */
export const ranOn = ({ input, output }: { input: number; output: number }): boolean =>
  output >= LEAST_WINDOW && output > 4 * input;
