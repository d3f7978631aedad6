import { type State } from "../domain/amendment.js";
export declare const EMPTY_STATE: State;
/** Damaged or newer state is refused, so that nothing overwrites it. */
export declare function parseState(content: Buffer | undefined, path: string): State;
export declare const serializeState: (state: State) => Buffer;
