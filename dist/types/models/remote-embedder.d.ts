import { type Embedder } from "./embedder.js";
import { type Server } from "./server.js";
export declare function remoteEmbedder(server: Server, model: string): Embedder;
