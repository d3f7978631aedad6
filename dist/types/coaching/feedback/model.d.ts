import type { Chat } from "../../models/chat.js";
import { type Diagnosis } from "./causes.js";
import type { Feedback, FeedbackItem } from "./input.js";
/** The model's diagnosis, or the item's own words if there is no model or no valid answer. */
export declare function diagnoseWith(chat: Chat | undefined, item: FeedbackItem, { feature, iteration, attempts }: Feedback): Promise<Diagnosis>;
