import { messageOf } from "../domain/errors.js";
import type { FileTree } from "../domain/files.js";
import { type Handover, NO_HANDOVER } from "../domain/handover.js";
import type { Logger } from "../domain/logger.js";
import { readHandover } from "../state/handover.js";

/** A damaged file costs a warning, and not the run. */
export function handoverIn(tree: FileTree, logger: Logger): Promise<Handover> {
  return readHandover(tree).catch((error: unknown) => {
    logger.warn(messageOf(error));
    return NO_HANDOVER;
  });
}
