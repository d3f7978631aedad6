/** A step of a workflow that a contributor could run before pushing. */
export interface Check {
    workflow: string;
    /** The names that a run shows. A job's may go on with its matrix. */
    job: string;
    step: string;
    /** Whether another job has a step of that name, so that the job's name must decide. */
    isAmbiguous: boolean;
    command: string;
    /** Where it runs, unless at the root. */
    folder?: string;
}
/** The steps that check something with one short command of their own, deploy nothing and need no secret. */
export declare function checksIn(path: string, source: string): Check[];
/** Whether a name in a run is one in the workflow, with anything in the place of its expressions. */
export declare function isShownAs(written: string, shown: string): boolean;
export declare const adviceFor: ({ command, folder }: Check) => string;
