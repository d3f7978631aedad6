import { type Surroundings } from "./program.js";
import type { Transport } from "./transport.js";
/** GitHub Copilot CLI as the chat model. */
export interface CopilotOptions {
    /** Default: COPILOT_GITHUB_TOKEN, else GH_TOKEN, else GITHUB_TOKEN, else the CLI's own login. */
    token?: string;
    /** Default: Copilot's own choice. */
    model?: string;
}
/** The version that the flags and the output were tested with. */
export declare const INSTALL_COPILOT = "npm install --global --ignore-scripts @github/copilot@1.0.102";
export declare function copilotTransport(options: CopilotOptions, surroundings: Surroundings): Transport;
