/** What a step leaves behind. */
export interface StepResult {
    json: unknown;
    log: string;
    summary?: string;
    /** Fails the step, after the outputs are set. */
    failure?: string;
    outputs: Record<string, string | number | boolean>;
}
