import type { Logger } from "../domain/logger.js";
import { type Environment } from "../settings/environment.js";
/** Gives a function that downloads one file of `model`. The deadline runs from now. */
export declare function hubFiles(model: string, env: Environment, logger: Logger): (path: string) => Promise<Buffer>;
