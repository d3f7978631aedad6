import { type Surroundings } from "./program.js";
import type { Transport } from "./transport.js";
/** Any program as the model: the prompt on standard input, the answer on standard output. */
export declare function commandTransport(command: string | readonly string[], surroundings: Surroundings): Transport;
