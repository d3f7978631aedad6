import { ON_WINDOWS } from "./process.js";

/** Whether this system's files may have such a name. */
export const canBeNamed = (path: string): boolean => !ON_WINDOWS || !/["*:<>?\\|\p{Cc}]/u.test(path);
