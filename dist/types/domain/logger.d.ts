export interface Logger {
    warn(message: string): void;
    progress(message: string): void;
}
export declare const silentLogger: Logger;
/** Passes each warning on once, and keeps them for the result. A command may gather more than once. */
export declare function recordingLogger(inner: Logger): Logger & {
    warnings: string[];
};
