import type { Logger } from "../domain/logger.js";
import type { Usage } from "../domain/usage.js";
import { plural } from "../text/format.js";
import { type Failure, withRetries } from "./failures.js";
import type { Prompt } from "./prompt.js";
import type { Reply, Transport } from "./transport.js";

/** The calls of one run: their count, their cap, and when to give up on the model. */
export interface Calls {
  usage: Usage;
  /** Undefined if no call may be made. */
  make(prompt: Prompt): Promise<Reply> | undefined;
  /** Warns of a question that failed, and stops the model if more would. */
  failed(failure: Failure): void;
}

const MOST_FAILURES_IN_A_ROW = 3;
/** A third wait of five minutes would outlast the workflow that `init` writes, and lose the keyless result too. */
const MOST_TIME_OUTS = 2;

export function countCalls(transport: Transport, maxCalls: number, logger: Logger): Calls {
  const { name } = transport;
  const usage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  let failuresInARow = 0;
  let timeOuts = 0;
  let stopped = false;

  function stop(reason: string): void {
    stopped = true;
    logger.warn(`No more calls to ${name} in this run: ${reason}. The rest is done without it.`);
  }

  async function call(prompt: Prompt): Promise<Reply> {
    usage.calls++;
    const reply = await transport.complete(prompt);
    usage.inputTokens += reply.tokens?.input ?? 0;
    usage.outputTokens += reply.tokens?.output ?? 0;
    if (!reply.failure) failuresInARow = 0;
    return reply;
  }

  return {
    usage,
    make(prompt) {
      if (!stopped && usage.calls >= maxCalls)
        stop(`the limit of ${plural(maxCalls, "call")} is reached (maxModelCalls)`);
      const hasCalls = () => !stopped && usage.calls < maxCalls;
      if (!hasCalls()) return undefined;
      logger.progress(`Asking ${name} (call ${usage.calls + 1} of at most ${maxCalls})`);
      return withRetries(() => call(prompt), hasCalls);
    },
    failed({ kind, reason }) {
      if (kind === "lasting") stop(reason);
      else if (kind === "timed-out" && ++timeOuts >= MOST_TIME_OUTS) stop(`once again, ${reason}`);
      else if (++failuresInARow >= MOST_FAILURES_IN_A_ROW) stop(`${failuresInARow} in a row failed; ${reason}`);
      else logger.warn(`A call to ${name} failed: ${reason}. That step is done without it.`);
    },
  };
}
