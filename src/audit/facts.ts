import { unique } from "../domain/collections.js";
import { commandsIn, definesCommands } from "../project/commands.js";
import { declaresDependencies, dependenciesIn } from "../project/dependencies.js";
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

export const holdsFacts = (path: string): boolean =>
  definesCommands(path) || declaresDependencies(path) || !NO_CODE.some((pattern) => pattern.test(path));

export type FactFinder = (path: string, text: string) => Fact[];

/** Finds which of some facts a file shows. */
export function factFinder(facts: Iterable<Fact>): FactFinder {
  const wanted = new Set(facts);
  const search = wordSearch([...wanted].flatMap((fact) => /^(?:uses|defines|exports) (.+)/.exec(fact)?.[1] ?? []));

  function* factsAbout(name: string, path: string, text: string, places: readonly number[]): Generator<Fact> {
    const asksDefinition = wanted.has(`defines ${name}`) || wanted.has(`exports ${name}`);
    for (const place of places) {
      const { line, column } = lineAround(text, place);
      if (isInComment(line, column)) continue;
      yield `uses ${name}`;
      if (!asksDefinition) return;
      if (!definitionsIn(line).includes(name)) continue;
      yield `defines ${name}`;
      if (!SAMPLES.test(path) && !LOCAL.test(line)) yield `exports ${name}`;
      return;
    }
  }

  return (path, text) =>
    unique([
      ...commandsIn(path, text).map(({ runner, name }): Fact => `runs ${runner} ${name}`),
      ...dependenciesIn(path, text).map(needs),
      ...[...search(text)].flatMap(([name, places]) => [...factsAbout(name, path, text, places)]),
    ]).filter((fact) => wanted.has(fact));
}

const REACH = 500;

/** Of a minified file, only what lies near. */
function lineAround(text: string, index: number): { line: string; column: number } {
  const before = text.slice(Math.max(0, index - REACH), index);
  const opening = before.slice(before.lastIndexOf("\n") + 1);
  return { line: opening + (text.slice(index, index + REACH).split("\n", 1)[0] ?? ""), column: opening.length };
}
