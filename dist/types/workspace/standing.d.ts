import { type State } from "../domain/amendment.js";
import { type Effect } from "../effects/effects.js";
import type { World } from "./gather.js";
import type { Session } from "./session.js";
export declare function effectsIn(session: Session, { timeline, activity, settings }: World, state: State): Promise<Effect[]>;
/** The state with what people did to the playbooks since it was saved. */
export declare const stateAsFound: (world: World) => State;
