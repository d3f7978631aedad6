/** A row of the `reflections` table of a `forged.db`. */
export interface ForgedRow {
    feature_name: string;
    validator: string;
    iteration: number;
    failure_description: string | null;
    root_cause: string | null;
    lesson_learned: string | null;
    status: string | null;
    created_at: string | null;
    resolved_at: string | null;
}
/** The part of `node:sqlite` that we use. Node 20's types lack it. */
interface Database {
    exec(sql: string): void;
    prepare(sql: string): {
        all(): unknown[];
        run(values: object): {
            changes: number;
        };
    };
    close(): void;
}
type Sqlite = {
    DatabaseSync: new (file: string, options: {
        readOnly: boolean;
    }) => Database;
} | undefined;
export declare function requireSqlite(file: string): NonNullable<Sqlite>;
export declare function readForged(file: string): ForgedRow[];
/** Adds the rows that are new and updates the status of the others, in one transaction. */
export declare function writeForged(file: string, rows: readonly ForgedRow[]): void;
export {};
