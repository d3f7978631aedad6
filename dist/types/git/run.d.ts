export interface GitOptions {
    input?: string;
    /** Receives standard output as it comes, instead of the result. */
    onData?: (chunk: Buffer) => void;
}
/** Runs git without a shell and without echo: its output holds log text, which a runner would scan for commands. */
export declare function git(dir: string, args: string[], { input, onData }?: GitOptions): Promise<Buffer>;
export interface Checkout {
    /** Undefined before the first commit. */
    head?: string;
    shallow: boolean;
}
/** What git knows of `dir`, or why it knows nothing. */
export declare function inspectCheckout(dir: string): Promise<Checkout | {
    problem: string;
}>;
