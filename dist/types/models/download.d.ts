import type { Environment } from "../settings/environment.js";
export interface Download {
    url: string;
    token?: string;
    /** Ends the download, however well it is going. */
    deadline: AbortSignal;
    /** How long the server may send nothing. */
    patienceMs: number;
    mostBytes: number;
    onStart(): void;
}
export type Downloaded = {
    kind: "done";
    content: Buffer;
} | {
    kind: "silent" | "too-slow" | "too-large";
} | {
    kind: "refused";
    status: number;
} | {
    kind: "failed";
    reason: string;
};
export declare function download(request: Download, env: Environment): Promise<Downloaded>;
