import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf, RunError } from "../domain/errors.js";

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
  prepare(sql: string): { all(): unknown[]; run(values: object): { changes: number } };
  close(): void;
}
type Sqlite = { DatabaseSync: new (file: string, options: { readOnly: boolean }) => Database } | undefined;

const sqlite = () =>
  (process as { getBuiltinModule?: (name: string) => unknown }).getBuiltinModule?.("node:sqlite") as Sqlite;

export function requireSqlite(file: string): NonNullable<Sqlite> {
  const module = sqlite();
  if (module) return module;
  throw new InputError(
    `${file} needs node:sqlite, which Node ${process.versions.node} lacks. Use Node 22.13 or later.`,
  );
}

function using<T>(file: string, readOnly: boolean, work: (database: Database) => T): T {
  const { DatabaseSync } = requireSqlite(file);
  let database: Database | undefined;
  try {
    database = new DatabaseSync(file, { readOnly });
    // Another program may be writing: wait for it rather than fail.
    database.exec("PRAGMA busy_timeout = 8000");
    return work(database);
  } catch (error) {
    const fix = 'Check that it is an SQLite file with a "reflections" table, and that no program keeps it locked';
    throw new RunError(`${file} cannot be ${readOnly ? "read" : "written"}: ${messageOf(error)}. ${fix}.`, {
      cause: error,
    });
  } finally {
    database?.close();
  }
}

export function readForged(file: string): ForgedRow[] {
  if (!existsSync(file)) return [];
  return using(file, true, (database) => {
    const tables = database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'reflections'").all();
    return tables.length ? (database.prepare("SELECT * FROM reflections ORDER BY id").all() as ForgedRow[]) : [];
  });
}

const TABLE = `CREATE TABLE IF NOT EXISTS reflections (
  id INTEGER PRIMARY KEY, feature_name TEXT NOT NULL, validator TEXT NOT NULL, iteration INTEGER NOT NULL,
  failure_description TEXT, root_cause TEXT, lesson_learned TEXT, status TEXT DEFAULT 'PENDING', created_at TEXT, resolved_at TEXT)`;
const UPDATE = `UPDATE reflections SET status = :status, resolved_at = :resolved_at
  WHERE feature_name = :feature_name AND validator = :validator AND iteration = :iteration AND failure_description = :failure_description`;
const COLUMNS = [
  "feature_name",
  "validator",
  "iteration",
  "failure_description",
  "root_cause",
  "lesson_learned",
  "status",
  "created_at",
  "resolved_at",
];
const INSERT = `INSERT INTO reflections (${COLUMNS.join(", ")}) VALUES (${COLUMNS.map((name) => `:${name}`).join(", ")})`;

/** Adds the rows that are new and updates the status of the others, in one transaction. */
export function writeForged(file: string, rows: readonly ForgedRow[]): void {
  mkdirSync(dirname(file), { recursive: true });
  using(file, false, (database) => {
    database.exec(`BEGIN IMMEDIATE; ${TABLE}`);
    for (const row of rows) {
      const { root_cause, lesson_learned, created_at, ...changing } = row;
      if (!database.prepare(UPDATE).run(changing).changes) database.prepare(INSERT).run(row);
    }
    database.exec("COMMIT");
  });
}
