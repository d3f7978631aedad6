import type { Amendment } from "../domain/amendment.js";
export interface InitResult {
    logs: {
        path: string;
        format: string;
        entries: number;
    }[];
    /** With those recovered from git history. */
    reflections: number;
    playbooks: string[];
    /** What a first retro would propose. */
    proposals: Amendment[];
    watched: number;
    workflow: {
        path: string;
        status: "written" | "exists" | "not-written";
    };
    /** Offered where there is no log yet. */
    instruction?: {
        text: string;
        file: string;
        status: "offered" | "added" | "exists";
    };
    warnings: string[];
}
export declare function initText({ logs, reflections, playbooks, proposals, watched, workflow, instruction, }: InitResult): string;
