import type { State } from "../../domain/amendment.js";
import type { WrittenRule } from "../../playbooks/rules.js";
import type { ShownNote } from "./notes.js";
/** A rule that is written, pending or turned down, as the model is told of it. */
export interface KnownRule {
    /** From its words or its amendment, so that an answer from an earlier run still points at it. */
    id: string;
    status: "written" | "pending" | "rejected";
    text: string;
    /** The reviewer's. */
    reason?: string;
    amendmentId?: string;
    /** Where it stands, if it is written. */
    file?: string;
    line?: number;
}
export declare function knownRules(written: readonly WrittenRule[], { amendments }: State): KnownRule[];
declare const shown: ({ id, status, text, reason }: KnownRule) => {
    reason?: string | undefined;
    text: string;
    status?: "pending" | "rejected" | undefined;
    id: string;
};
/** As many as fit. Playbooks have thousands of lines, so those that share most words with some note go first. */
export declare function shownRules(rules: readonly KnownRule[], notes: readonly ShownNote[], room: number): ReturnType<typeof shown>[];
export {};
