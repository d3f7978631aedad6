import { type Amendment, type State } from "../domain/amendment.js";
export declare const STATE_VERSION = 1;
export declare const EMPTY_STATE: State;
/** Damaged or newer state is refused, so that nothing overwrites it. */
export declare function parseState(content: Buffer | undefined, path: string): State;
/** The state as it is stored. What was read and not changed is written back as it was. */
export declare function stateDocument(state: State): Record<string, unknown> & {
    pending: Amendment[];
    history: Amendment[];
};
export declare const serializeState: (state: State) => Buffer;
