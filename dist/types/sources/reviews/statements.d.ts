import type { Statement } from "../../domain/reflection.js";
import type { Paragraph } from "./markup.js";
export declare const statementOf: (text: string, advice?: boolean, passage?: number) => Statement;
/**
 * A thread is about one thing: a title says what is asked, and the rest why. The text of a whole review is about
 * many, so each of its paragraphs is a passage of its own.
 */
export declare function statementsIn(paragraphs: readonly Paragraph[], isSummary: boolean): Statement[];
