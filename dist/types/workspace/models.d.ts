import { type Chat } from "../models/chat.js";
import type { Engine } from "../patterns/engine.js";
import type { Settings } from "../settings/schema.js";
import type { Session } from "./session.js";
export interface Models {
    engine: Engine;
    chat?: Chat;
}
/** One set for a session, so that the cap on calls and the answers outlast a second plan. */
export declare function modelsFor(session: Session, settings: Settings): Models;
