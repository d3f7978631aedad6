import type { Trigger } from "../hosts/github/remote.js";
export interface Payload {
    action?: string;
    issue?: {
        number: number;
        body?: string | null;
    };
    comment?: {
        id: number;
        body?: string;
    };
    pull_request?: {
        number: number;
        head?: {
            ref?: string;
            repo?: {
                full_name?: string;
            } | null;
        };
    };
}
export type Choice = {
    command: "retro";
    ifDue: boolean;
} | {
    command: "review";
} | {
    command: "none";
    why: string;
};
/** What `command: auto` does on an event. */
export declare function chooseCommand(event: string, { action, comment, pull_request: pull }: Payload, repository: string): Choice;
export declare function triggerOf({ issue, comment, pull_request: pull }: Payload): Trigger | undefined;
