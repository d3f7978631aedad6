import { parse, stringify, TomlError } from "smol-toml";
import { isRecord } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import { lineEndingOf } from "../../text/encoding.js";
import { type Edit, isSame } from "./edit.js";

/** TOML with a table at its end, or in the place of a `former` one. No other byte of `before` changes. */
export function withTomlTable(
  path: string,
  before: string,
  [section, name]: [string, string],
  table: object,
  former: readonly object[],
): Edit {
  const held = parsed(before);
  if (held instanceof TomlError) {
    const cause = held.message.replace(/^Invalid TOML document: |\n[^]*/g, "");
    throw new InputError(
      `${path} is not valid TOML at line ${held.line} (${cause}). Nothing was written. Correct the file or move it away, then run this again.`,
    );
  }
  const siblings = held[section];
  const eol = lineEndingOf(before);
  const textOf = (value: object) => `[${section}.${name}]\n${stringify(value).trimEnd()}\n`;
  const added = textOf(table);
  if (isRecord(siblings) && name in siblings) {
    if (isSame(siblings[name], table)) return { edited: [] };
    const inFile = (value: object) => textOf(value).replaceAll("\n", eol);
    const old = former.find((each) => isSame(siblings[name], each) && before.includes(inFile(each)));
    if (!old) return { edited: [`${section}.${name}`] };
    return { change: { text: before.replace(inFile(old), () => inFile(table)), added, replaces: true }, edited: [] };
  }

  const gap = before.trim() ? (before.endsWith("\n") ? "\n" : "\n\n") : "";
  const text = before + (gap + added).replaceAll("\n", eol);
  if (!Array.isArray(siblings) && !(parsed(text) instanceof TomlError))
    return { change: { text, added, replaces: false }, edited: [] };
  throw new InputError(
    `${path} gives "${section}" in a form that cannot be added to. Nothing was written. Give each entry a table of its own, as in [${section}.NAME], then run this again.`,
  );
}

function parsed(text: string): Record<string, unknown> | TomlError {
  try {
    return parse(text.replace(/^\uFEFF/, ""), { integersAsBigInt: true });
  } catch (error) {
    if (error instanceof TomlError) return error;
    throw error;
  }
}
