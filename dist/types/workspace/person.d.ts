import type { Session } from "./session.js";
/** Who decides on the command line: the name that was given, else git's `user.name`. */
export declare function whoDecides({ dir }: Session, given: string | undefined): Promise<string>;
