import { z } from "zod";
import { adapted, dialectOf, fits, requestFor } from "./dialect.js";
import { ranOn, wasTruncated } from "./overflow.js";
import type { Prompt } from "./prompt.js";
import { request, type Server } from "./server.js";
import type { Reply, Transport } from "./transport.js";

const count = z.int().min(0).catch(0);
const counted = z.object({ usage: z.object({ prompt_tokens: count, completion_tokens: count }) });
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
});
const completion = z.object({ choices: z.array(choice) });

/** A model on an OpenAI-compatible server. */
export function openaiTransport(server: Server, model: string, contextTokens?: number): Transport {
  let dialect = dialectOf(server.baseUrl, contextTokens);
  return {
    name: model,
    identity: JSON.stringify(["server", server.baseUrl, model]),
    secrets: [server.apiKey],
    async complete(prompt) {
      const used = dialect;
      const result = await request(server, (client, signal) =>
        client.chat.completions.create(requestFor(prompt, model, used), { signal }),
      );
      if (!result.failure) return replyIn(result.value, prompt);
      const other = adapted(used, prompt, result.failure);
      if (!other) return result;
      dialect = other;
      const stillTooLong = result.failure.kind === "too-long" && !fits(prompt, other);
      return stillTooLong ? result : { failure: { ...result.failure, kind: "adapted" } };
    },
  };
}

function replyIn(response: unknown, { instructions, data }: Prompt): Reply {
  const usage = counted.safeParse(response).data?.usage;
  const tokens = { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 };
  const first = completion.safeParse(response).data?.choices[0];
  if (!first) return { tokens, answer: { flaw: "it is no chat completion; check the base URL" } };
  if (first.message.refusal || first.finish_reason === "content_filter")
    return { tokens, answer: { flaw: "the model refused" } };
  if (wasTruncated(instructions.length + data.length, tokens.input)) {
    const reason = `the server read only ${tokens.input} tokens of the prompt`;
    return { tokens, failure: { kind: "too-long", reason, contextTokens: tokens.input } };
  }
  if (first.finish_reason !== "length") return { tokens, answer: first.message.content ?? "" };
  return ranOn(tokens)
    ? { tokens, answer: { flaw: `it was cut off after ${tokens.output} tokens` } }
    : { tokens, failure: { kind: "too-long", reason: "the answer was cut off" } };
}
