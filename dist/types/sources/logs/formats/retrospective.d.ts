import type { Reader } from "../format.js";
/** A file that is one review: lists under headings such as "Challenges" and "Key lessons", among figures and plans. */
export declare const readRetrospective: Reader;
/** A file with a review under each second-level heading. */
export declare const readRetrospectives: Reader;
/** The same in plain text: "Date:" opens a review, and a line such as "Learnings:" a list. */
export declare const readTaskReviews: Reader;
