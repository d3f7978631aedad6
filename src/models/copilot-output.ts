import { z } from "zod";
import { objectIn } from "./answer.js";
import { type Exit, failureOfExit } from "./program.js";
import type { Secrets } from "./redaction.js";
import type { Reply } from "./transport.js";

const event = z.object({
  type: z.string(),
  data: z
    .object({ content: z.string(), toolRequests: z.array(z.unknown()), message: z.string() })
    .partial()
    .catch({}),
});
const statistics = z.object({
  modelMetrics: z.record(z.string(), z.object({ usage: z.object({ inputTokens: z.int(), outputTokens: z.int() }) })),
});

const REFUSED = /authenticat|authoriz|access denied|polic(?:y|ies)|subscription|quota|\b40[123]\b/i;
const FIX_FOR_ACCESS =
  'In a workflow, give the job "copilot-requests: write", and check that the owner has Copilot and allows its CLI. Elsewhere, run "copilot login"';
const FIX_FOR_EXIT = 'Check that "copilot -p hello" works, that it is up to date, and that Copilot offers the model';
const TOOL_USE = "it tried to use a tool, though it is given none. Look in the log for text that tells a model to act";

/** What a run of Copilot CLI came to. It prints an event on each line. */
export function replyIn({ status, stdout, stderr }: Exit, secrets: Secrets): Reply {
  const events = stdout.split("\n").flatMap((line) => event.safeParse(objectIn(line)).data ?? []);
  const last = (type: string) => events.filter((each) => each.type === type).at(-1)?.data;
  if (events.some(({ type, data }) => type.startsWith("tool.") || data.toolRequests?.length))
    return { failure: { kind: "lasting", reason: TOOL_USE } };
  if (status === 0) return { answer: last("assistant.message")?.content ?? "" };

  const said = (last("session.error")?.message ?? stderr).trim();
  // Unlike most programs, it gives the cause first and advice after it.
  const cause = said.split("\n")[0] ?? "";
  if (!REFUSED.test(cause)) return { failure: failureOfExit(status, cause, FIX_FOR_EXIT, secrets) };
  return { failure: { ...failureOfExit(status, cause, FIX_FOR_ACCESS, secrets), kind: "lasting" } };
}

/** The tokens in the file that `--usage-output-file` names. */
export function tokensIn(file: string): Reply["tokens"] {
  const models = Object.values(statistics.safeParse(objectIn(file)).data?.modelMetrics ?? {});
  return {
    input: models.reduce((sum, { usage }) => sum + usage.inputTokens, 0),
    output: models.reduce((sum, { usage }) => sum + usage.outputTokens, 0),
  };
}
