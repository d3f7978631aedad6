import { type State } from "../domain/amendment.js";
import { type Effect } from "../effects/effects.js";
import { type Status } from "../render/status.js";
import { type World } from "./gather.js";
import type { Options } from "./options.js";
import { type Session } from "./session.js";
export declare function effectsIn(session: Session, { logs, settings }: World, state: State): Promise<Effect[]>;
export declare function statusOf(state: State, effects: readonly Effect[]): Status;
/** The stats, the metrics, and a verdict for each rule in force. It writes nothing. */
export declare function amendmentStatus(options?: Options): Promise<Status>;
/** The state with what people did to the playbooks since it was saved. */
export declare const stateAsFound: (world: World) => State;
