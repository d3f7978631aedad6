import { unique } from "../domain/collections.js";
import { commandsIn, definesCommands } from "../project/commands.js";
import { declaresDependencies, dependenciesIn } from "../project/dependencies.js";
import { plainText } from "../text/encoding.js";
import { definitionsIn, isInComment } from "./definitions.js";
import type { NameReference } from "./reference.js";
import { wordSearch } from "./word-search.js";

/** Something that one file shows of a name. */
export type Fact = `${"uses" | "defines" | "exports" | "needs" | "runs"} ${string}`;

/** `exports` is a definition that is no local variable and lies outside tests and examples, whose names any sample may have. */
export interface Claim {
  /** Any of these shows that a reference was true. */
  proofs: Fact[];
  /** Any of these shows that it may still be. */
  signs: Fact[];
}

export function claimOf(reference: NameReference): Claim {
  if (reference.kind === "command") {
    const { runner, name, mayBePackage } = reference;
    const proof: Fact = `runs ${runner} ${name}`;
    // A Taskfile that another includes gives its tasks under a prefix.
    const included: Fact[] = runner === "task" ? [`runs task ${name.slice(name.indexOf(":") + 1)}`] : [];
    return { proofs: [proof], signs: [proof, ...included, ...(mayBePackage ? [needs(name)] : [])] };
  }
  const { ref, mayBeDefined, mayBePackage, isMarked } = reference;
  // Some function or test has a variable called after nearly any plain word.
  const isDistinct = isMarked && /[A-Z_]/.test(ref);
  const asCode: Fact[] = mayBeDefined ? [`${isDistinct ? "defines" : "exports"} ${ref}`] : [];
  const asPackage: Fact[] = mayBePackage ? [needs(ref), `uses ${ref.toLowerCase()}`] : [];
  return { proofs: [...asCode, ...asPackage.slice(0, 1)], signs: [`uses ${ref}`, ...asPackage] };
}

const needs = (name: string): Fact => `needs ${name.toLowerCase()}`;

/** Prose, records of the past, and what is made from the code. A name that survives only there is gone. */
const NO_CODE = [
  /\.(?:mdx?|mdc|markdown|rst|adoc|txt|lock|sum|snap|golden|log|map|patch|diff|csv|jsonl|ipynb)$|(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|\.\w+rules)$/i,
  /\.(?:png|jpe?g|gif|webp|ico|svg|pdf|woff2?|ttf|otf|eot|zip|gz|jar|wasm|so|dll|mp[34]|mov|webm|bin|min\.js)$/i,
  /(?:^|\/)(?:testdata|fixtures?|cassettes|vcr_cassettes)\/.*\.(?:json|ya?ml|html)$/i,
  /(?:^|\/)(?:node_modules|\.playbook-refine)\/|(?:^|\/)amendments\.json$/,
];
const SAMPLES = /(?:^|[/._-])(?:tests?|specs?|examples?|samples?|docs?|mocks?|demos?)(?:[/._-]|$)|Tests?[./]/;

const LOCAL = /^\s+(?:(?:const|let|var|val) |[\w, ]+:= )/;

/** Data may use a name, but defines none, whatever its strings say. */
const DATA = /\.(?:json[c5]?|ya?ml|xml|pot?|xlf|resx|(?:xc)?strings|pbxproj)$/i;

const isManifest = (path: string) => definesCommands(path) || declaresDependencies(path);
export const holdsFacts = (path: string): boolean => isManifest(path) || !NO_CODE.some((pattern) => pattern.test(path));
export const holdsProofs = (path: string): boolean => holdsFacts(path) && (!DATA.test(path) || isManifest(path));

export type FactFinder = (path: string, bytes: Buffer) => Fact[];

/** Finds which of some facts a file shows. */
export function factFinder(facts: Iterable<Fact>): FactFinder {
  const wanted = new Set(facts);
  const asksCommands = [...wanted].some((fact) => fact.startsWith("runs "));
  const search = wordSearch([...wanted].flatMap((fact) => /^(?:uses|defines|exports) (.+)/.exec(fact)?.[1] ?? []));

  function* factsAbout(name: string, path: string, bytes: Buffer, places: readonly number[]): Generator<Fact> {
    const asksDefinition = wanted.has(`defines ${name}`) || wanted.has(`exports ${name}`);
    for (const place of places) {
      const { line, column } = lineAround(bytes, place);
      if (isInComment(line, column)) continue;
      yield `uses ${name}`;
      if (!asksDefinition) return;
      if (!definitionsIn(line, path).includes(name)) continue;
      yield `defines ${name}`;
      if (!SAMPLES.test(path) && !LOCAL.test(line)) yield `exports ${name}`;
      return;
    }
  }

  return (path, bytes) =>
    unique([
      ...((asksCommands && definesCommands(path)) || declaresDependencies(path)
        ? declaredIn(path, plainText(bytes))
        : []),
      ...[...search(bytes)].flatMap(([name, places]) => [...factsAbout(name, path, bytes, places)]),
    ]).filter((fact) => wanted.has(fact));
}

const declaredIn = (path: string, text: string): Fact[] => [
  ...commandsIn(path, text).map(({ runner, name }): Fact => `runs ${runner} ${name}`),
  ...dependenciesIn(path, text).map(needs),
];

const REACH = 500;

/** Of a minified file, only what lies near. */
function lineAround(bytes: Buffer, index: number): { line: string; column: number } {
  const before = bytes.toString("utf8", Math.max(0, index - REACH), index);
  const opening = before.split(/[\n\r\uFEFF]/).at(-1) ?? "";
  const [rest = ""] = bytes.toString("utf8", index, index + REACH).split(/[\n\r]/, 1);
  return { line: opening + rest, column: opening.length };
}
