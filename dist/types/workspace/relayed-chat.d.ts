import type { Chat } from "../models/chat.js";
import { type Prompt } from "../models/prompt.js";
/** A question on which a command waits. */
export interface OpenQuestion {
    /** The same whenever the same is asked. */
    id: string;
    prompt: Prompt;
    /** Lets the command go on. Throws if the answer is invalid, and the question then stays open. */
    answer(text: string): void;
}
/**
 * A chat model that is someone else: each question goes to `relay`, and waits there for its answer. `answers` keeps
 * those that were accepted, so that a command that plans again, or is started again, asks nothing twice.
 */
export declare function relayedChat(name: string, answers: Map<string, string>, relay: (open: OpenQuestion) => void): Chat;
