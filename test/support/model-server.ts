import { randomUUID } from "node:crypto";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface ModelRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: any;
  /** Of a chat request: the system message, and the JSON inside the user message's fence. */
  instructions?: string;
  data?: any;
}

/** A string is the model's answer, and an object its answer as JSON. A function writes the response itself. */
export type Reply = string | object | ((response: ServerResponse) => void);
export type Script = (request: ModelRequest, index: number) => Reply;

export const TOKENS = { prompt_tokens: 100, completion_tokens: 10 };

export const raw =
  (body: unknown, status = 200, headers = {}) =>
  (response: ServerResponse) =>
    void response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));

export const completion = (message: object, finishReason = "stop") =>
  raw({ choices: [{ message: { role: "assistant", ...message }, finish_reason: finishReason }], usage: TOKENS });

/** A completion for a request with `stream`. */
export const streamed =
  (delta: object, finishReason = "stop") =>
  (response: ServerResponse) => {
    const choices = [{ index: 0, delta: { role: "assistant", ...delta }, finish_reason: finishReason }];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify({ id: "1", choices, usage: TOKENS })}\n\ndata: [DONE]\n\n`);
  };

export const failure = (status: number, error: object = {}, retryAfter = "0") =>
  raw({ error: { message: "Something went wrong", ...error } }, status, { "retry-after": retryAfter });

/** A gateway's error, after it has sent its 200. */
export const lateFailure = (error: object | string) => raw({ error });

/** Counts a token for each four characters, and like Ollama drops what its window does not hold. */
export const withWindow =
  (window: number, content: string): Script =>
  ({ body }) => {
    const tokens = Math.ceil(body.messages.map((message) => message.content).join("").length / 4);
    const usage = { ...TOKENS, prompt_tokens: Math.min(tokens, window) };
    return raw({ choices: [{ message: { content }, finish_reason: "stop" }], usage });
  };

export const vectors = (embeddings: number[][]) =>
  raw({ data: embeddings.map((embedding, index) => ({ index, embedding })) });

export const silence = () => {};

export const stalledBody = (response: ServerResponse) =>
  void response.writeHead(200, { "content-type": "application/json" }).write("{");

/** Gives each reply in turn, and the last from then on. */
export const inTurn =
  (...replies: Reply[]): Script =>
  (_, index) =>
    replies[Math.min(index, replies.length - 1)];

/** An OpenAI-compatible server on loopback that lasts as long as the current test. */
export async function startModelServer(script: Script): Promise<{ baseUrl: string; requests: ModelRequest[] }> {
  const requests: ModelRequest[] = [];
  // Answers are cached by base URL, and a later test may get the same port.
  const prefix = `/${randomUUID()}`;
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse(await text(incoming));
    const [system, user] = body.messages ?? [];
    const fenced = /^<data>\n(.*)\n<\/data>$/ms.exec(user?.content ?? "")?.[1];
    const data = fenced && JSON.parse(fenced);
    // An agent's CLI has a system message of its own, and sends our whole prompt as the user's.
    const instructions = body.stream ? user.content.split("\n<data>\n")[0] : system?.content;
    const path = incoming.url!.replace(prefix, "");
    const request = { path, headers: incoming.headers, body, instructions, data };
    const reply = script(request, requests.push(request) - 1);
    const respond = body.stream ? streamed : completion;
    if (typeof reply === "function") reply(response);
    else respond({ content: typeof reply === "string" ? reply : JSON.stringify(reply) })(response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}/v1`, requests };
}
