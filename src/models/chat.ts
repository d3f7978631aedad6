import { messageOf } from "../domain/errors.js";
import type { Logger } from "../domain/logger.js";
import type { Usage } from "../domain/usage.js";
import { plural } from "../text/format.js";
import { adapted, answerIn, dialectOf, type Prompt, requestFor, tokensIn } from "./completion.js";
import { attempt, type Tried } from "./failures.js";
import { clientFor, quotable, type Server, withoutKey } from "./server.js";

export interface Question<T> extends Prompt {
  /** Throws if the answer is invalid. The message ends a warning, as in "it names no rule". */
  parse: (answer: string) => T;
  /** How often to ask again after an invalid answer. Default: never. */
  retries?: number;
  /** The share of the run's calls to leave for later questions. */
  reserve?: number;
}

/** A chat model, for one run. */
export interface Chat {
  readonly name: string;
  readonly usage: Readonly<Usage>;
  /** Never throws: a failure costs a warning, and gives undefined. */
  ask<T>(question: Question<T>): Promise<T | undefined>;
}

export interface ChatOptions {
  server: Server;
  model: string;
  maxCalls: number;
  logger: Logger;
}

const MOST_FAILURES_IN_A_ROW = 3;

export function openChat({ server, model, maxCalls, logger }: ChatOptions): Chat {
  const usage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  /** A run that meets a conflict plans again, and should neither pay twice nor get other answers. */
  const responses = new Map<string, Promise<Tried<unknown>>>();
  let dialect = dialectOf(server.baseUrl);
  let failuresInARow = 0;
  let stopped = false;

  function stop(reason: string): void {
    stopped = true;
    logger.warn(`No more calls to ${model} in this run: ${reason}. The rest is done without it.`);
  }

  async function send(prompt: Prompt, limit: number): Promise<Tried<unknown>> {
    const used = dialect;
    const hasCalls = () => usage.calls < limit;
    const request = async (signal: AbortSignal) => {
      usage.calls++;
      return (await clientFor(server)).chat.completions.create(requestFor(prompt, model, used), { signal });
    };
    const result = await attempt(server, request, hasCalls);
    if (!result.failure) {
      const { input, output } = tokensIn(result.value);
      usage.inputTokens += input;
      usage.outputTokens += output;
      failuresInARow = 0;
      return result;
    }
    const other = adapted(used, result.failure);
    dialect = other ?? dialect;
    if (other && hasCalls()) return send(prompt, limit);

    const { kind, reason } = result.failure;
    if (kind === "lasting") stop(reason);
    else if (++failuresInARow >= MOST_FAILURES_IN_A_ROW) stop(`${failuresInARow} in a row failed; ${reason}`);
    else logger.warn(`A call to ${model} failed: ${reason}. That step is done without it.`);
    return result;
  }

  function responseTo({ instructions, data, schema }: Prompt, reserve: number): Promise<Tried<unknown>> | undefined {
    const key = withoutKey(JSON.stringify({ instructions, data, schema }), server);
    if (responses.has(key) || stopped) return responses.get(key);
    const limit = Math.floor(maxCalls * (1 - reserve));
    if (usage.calls >= maxCalls) stop(`the limit of ${plural(maxCalls, "call")} is reached (maxModelCalls)`);
    else if (usage.calls < limit) {
      logger.progress(`Asking ${model} (call ${usage.calls + 1} of at most ${maxCalls})`);
      responses.set(key, send(JSON.parse(key) as Prompt, limit));
    }
    return responses.get(key);
  }

  async function ask<T>(question: Question<T>): Promise<T | undefined> {
    const { instructions, parse, retries = 0, reserve = 0 } = question;
    try {
      const response = await responseTo(question, reserve);
      return response && !response.failure ? parse(withoutKey(answerIn(response.value), server)) : undefined;
    } catch (error) {
      // The reason may quote the answer, and so the log: it stays out of the instructions.
      const again = `${instructions}\n\nYour last answer was malformed. Keep exactly to the format.`;
      if (retries > 0) return ask({ ...question, instructions: again, retries: retries - 1 });
      logger.warn(`An answer from ${model} was set aside: ${quotable(messageOf(error), server)}.`);
      return undefined;
    }
  }

  return { name: model, usage, ask };
}
