/**
 * How a sentence tells its reader what to do: as an `order` ("Run the linter"), a `duty` ("Tests must close the pool")
 * or a `need` ("Icon buttons need a label"). A `report` tells of what was done, and a `fact` of how things are.
 */
export type Mood = "order" | "duty" | "need" | "report" | "fact";
export declare const instructs: (mood: Mood) => boolean;
export interface Manner {
    mood: Mood;
    /** It opens with what to do, not with a fact that leads up to it. */
    leads: boolean;
}
/** `mayBePast` is for an account of events, in which "set", "put" and "cut" give no order. */
export declare function moodOf(sentence: string, mayBePast?: boolean): Manner;
