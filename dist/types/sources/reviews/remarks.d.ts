import type { Reflection } from "../../domain/reflection.js";
import type { Settings } from "../../settings/schema.js";
import type { ReviewThread } from "./thread.js";
/** What trusted reviewers asked for and nobody refused, oldest first. `order` and `cycle` are yet to be given. */
export declare function remarksIn(threads: readonly ReviewThread[], settings: Settings["reviews"]): Reflection[];
