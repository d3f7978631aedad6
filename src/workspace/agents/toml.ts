import { parse, stringify, TomlError } from "smol-toml";
import { isRecord } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import { lineEndingOf } from "../../text/encoding.js";

/** TOML with a table at its end, unless it has that table. No byte of `before` changes. */
export function withTomlTable(
  path: string,
  before: string,
  [section, name]: [string, string],
  table: object,
): { text: string; added: string } | undefined {
  const held = parsed(before);
  if (held instanceof TomlError) {
    const cause = held.message.replace(/^Invalid TOML document: |\n[^]*/g, "");
    throw new InputError(
      `${path} is not valid TOML at line ${held.line} (${cause}). Nothing was written. Correct the file or move it away, then run this again.`,
    );
  }
  const siblings = held[section];
  if (isRecord(siblings) && name in siblings) return undefined;

  const added = `[${section}.${name}]\n${stringify(table).trimEnd()}\n`;
  const gap = before.trim() ? (before.endsWith("\n") ? "\n" : "\n\n") : "";
  const text = before + (gap + added).replaceAll("\n", lineEndingOf(before));
  if (!Array.isArray(siblings) && !(parsed(text) instanceof TomlError)) return { text, added };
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
