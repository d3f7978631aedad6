import { type Server } from "./server.js";
import type { Transport } from "./transport.js";
/** A model on an OpenAI-compatible server. */
export declare function openaiTransport(server: Server, model: string, contextTokens?: number): Transport;
