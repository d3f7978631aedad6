import { z } from "zod";
import { adapted, dialectOf, fits, requestFor } from "./dialect.js";
import { fillsWindow, ranOn, wasTruncated } from "./overflow.js";
import type { Prompt } from "./prompt.js";
import { request, type Server } from "./server.js";
import type { Reply, Transport } from "./transport.js";

const count = z.int().min(0).catch(0);
const counted = z.object({ usage: z.object({ prompt_tokens: count, completion_tokens: count }) });
const part = z.object({ type: z.string(), text: z.string().catch("") });
/** A list of parts may hold reasoning beside the answer. */
const parts = z.array(part).transform((all) => all.map(({ type, text }) => (type === "text" ? text : "")).join(""));
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().or(parts).nullish(), refusal: z.string().nullish() }),
});
const completion = z.object({ choices: z.array(choice) });

/** It changes the count of a prompt that is read whole, and not that of one that is cut to fit. */
const PADDING = "Read all that follows before you answer.\n\n";

/** A model on an OpenAI-compatible server. */
export function openaiTransport(server: Server, model: string, contextTokens?: number): Transport {
  let dialect = dialectOf(server.baseUrl, contextTokens);
  const inDoubt = new WeakSet<Prompt>();
  return {
    name: model,
    identity: JSON.stringify(["server", server.baseUrl, model]),
    secrets: [server.apiKey],
    async complete(asked) {
      const isPadded = inDoubt.has(asked);
      const prompt = isPadded ? { ...asked, instructions: PADDING + asked.instructions } : asked;
      const used = dialect;
      const result = await request(server, (client, signal) =>
        client.chat.completions.create(requestFor(prompt, model, used), { signal }),
      );
      if (!result.failure) {
        const reply = replyIn(result.value, prompt, isPadded);
        if (reply.failure?.kind === "adapted") inDoubt.add(asked);
        return reply;
      }
      const other = adapted(used, prompt, result.failure);
      if (!other) return result;
      dialect = other;
      const stillTooLong = result.failure.kind === "too-long" && !fits(prompt, other);
      return stillTooLong ? result : { failure: { ...result.failure, kind: "adapted" } };
    },
  };
}

function replyIn(response: unknown, { instructions, data }: Prompt, isPadded: boolean): Reply {
  const usage = counted.safeParse(response).data?.usage;
  const tokens = { input: usage?.prompt_tokens ?? 0, output: usage?.completion_tokens ?? 0 };
  const first = completion.safeParse(response).data?.choices[0];
  if (!first) return { tokens, answer: { flaw: "it is no chat completion; check the base URL" } };
  if (first.message.refusal || first.finish_reason === "content_filter")
    return { tokens, answer: { flaw: "the model refused" } };
  if (wasTruncated(instructions.length + data.length, tokens.input) || (isPadded && fillsWindow(tokens.input))) {
    const reason = `the server read only ${tokens.input} tokens of the prompt`;
    return { tokens, failure: { kind: "too-long", reason, contextTokens: tokens.input } };
  }
  if (fillsWindow(tokens.input))
    return {
      tokens,
      failure: { kind: "adapted", reason: `the server may have cut the prompt to ${tokens.input} tokens` },
    };
  if (first.finish_reason !== "length") return { tokens, answer: first.message.content ?? "" };
  return ranOn(tokens)
    ? { tokens, answer: { flaw: `it was cut off after ${tokens.output} tokens` } }
    : { tokens, failure: { kind: "too-long", reason: "the answer was cut off" } };
}
