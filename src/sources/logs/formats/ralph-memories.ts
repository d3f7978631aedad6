import { uniqueBy } from "../../../domain/collections.js";
import type { Statement } from "../../../domain/reflection.js";
import type { Entry } from "../../../evidence/entry.js";
import type { Reader } from "../format.js";
import { type Field, fieldNamed } from "../markdown/fields.js";
import { noteStatement, statementOf } from "../markdown/notes.js";
import { bySection } from "../markdown/by-section.js";
import type { Piece, Section } from "../markdown/sections.js";
import { entriesIn } from "./lessons.js";

/** The tool writes `mem-`, the time in seconds and four random digits. An agent makes up any id. */
const ID = /^mem-(?:(\d{10})-[\da-f]{4}\b|[\w-]+)/;

export const holdsMemories = (text: string, path: string): boolean =>
  /(?:^|\/)memories\.md$/i.test(path) || /^### mem-\d{10}-/m.test(text);

/** `### mem-ID` with a quotation under it. What was written by hand, with no id, is read as in a lessons file. */
export const readMemories: Reader = bySection((section) => {
  const [id, seconds] = ID.exec(section.heading) ?? [];
  return id ? [memoryOf(section, id, seconds)] : entriesIn(section);
});

function memoryOf({ line, pieces }: Section, id: string, seconds: string | undefined): Entry {
  return {
    line,
    statements: pieces.flatMap((piece, at) => recordIn(piece) ?? proseIn(piece, at === 0)),
    key: id,
    heading: id,
    occasion: id,
    episode: undefined,
    stamp: seconds && new Date(Number(seconds) * 1000).toISOString(),
  };
}

function proseIn(piece: Piece, isFirst: boolean): Statement[] {
  const { field, label = "", line } = piece;
  if (field !== "status") return [noteStatement({ head: { ...piece, leads: undefined }, rest: [] }, field)];
  // A memory that opens with "Tests:" or "Build:" names its subject.
  return isFirst ? [statementOf(`${label}: ${piece.text}`, line, undefined)] : [];
}

const KEY = /(?:^|[,;] +)([a-z_]{2,20})=/g;
const BOOKKEEPING = new Set(["cmd", "command", "exit"]);

function fieldOfKey(key: string): Field | undefined {
  if (BOOKKEEPING.has(key)) return "status";
  const field = key === "next" ? "advice" : fieldNamed(key);
  // "type=module" and "id=3" belong to the value that they stand in.
  return field === "status" ? undefined : field;
}

/** "failure: cmd=…, exit=1, error=…, next=…", as the loop's prompt asks for. The command and its status teach nothing. */
function recordIn({ text, line }: Piece): Statement[] | undefined {
  const known = [...text.matchAll(KEY)].filter(([, key = ""]) => fieldOfKey(key));
  // A key that comes again is quoted in a value.
  const keys = uniqueBy(known, ([, key]) => key);
  if (keys.length < 2) return undefined;
  const lead = text.slice(0, keys[0]?.index);
  const told = keys.flatMap(({ 0: opening, 1: key = "", index }, at) => {
    const field = fieldOfKey(key);
    const value = text.slice(index + opening.length, keys[at + 1]?.index).trim();
    return field === "status" ? [] : [statementOf(value.replace(/^(['"])([^]*)\1$/, "$2"), line, field)];
  });
  return lead ? [statementOf(lead, line, "problem"), ...told] : told;
}
