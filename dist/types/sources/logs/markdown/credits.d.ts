/** The part of a piece that this file looks at. */
interface Labelled {
    line: number;
    depth: number;
    continues: boolean;
    label?: string;
    field?: string;
    text: string;
}
/** Ends a label such as "Spotted by" at its value. What follows it is a piece of its own. */
export declare function apartFromValue<T extends Labelled>(piece: T): T[];
/** The pieces as they would be had nobody written who noticed a lesson, or where. */
export declare function withoutCredits<T extends Labelled>(pieces: readonly T[]): T[];
/** For a credit inside a statement, where no label was split off: in a record, a cell or the midst of a line. */
export declare function withoutInlineCredits(text: string): string;
export {};
