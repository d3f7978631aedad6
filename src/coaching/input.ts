import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import type { z } from "zod";
import { InputError } from "../domain/errors.js";
import { redactDeep } from "../text/clean.js";
import { describeIssues, lineFinder, nestsDeeperThan } from "../text/validation.js";

export interface InputKind {
  name: string;
  example: string;
}

export const badInputText = ({ name, example }: InputKind, cause: string): string =>
  `Bad ${name}: ${cause}. Nothing was stored. A valid example: ${example}`;

export const badInput = (kind: InputKind, cause: string): InputError => new InputError(badInputText(kind, cause));

export function parseJson(text: string, kind: InputKind, nesting: number): unknown {
  if (nestsDeeperThan(text, nesting)) throw badInput(kind, `it nests deeper than ${nesting} levels (limits.nesting)`);
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error)
    throw badInput(
      kind,
      `not valid JSON at line ${lineFinder(text)(error.offset)} (${printParseErrorCode(error.error)})`,
    );
  return value;
}

/** Checks an input, with its secrets removed first. A null is a field that was left out. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, kind: InputKind): T {
  const given: unknown = JSON.parse(
    JSON.stringify(value ?? null, (key, item: unknown) => (key && item === null ? undefined : item)),
  );
  const result = schema.safeParse(redactDeep(given));
  if (!result.success) throw badInput(kind, describeIssues(result.error));
  return result.data;
}
