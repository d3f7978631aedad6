import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { writeDeclarations } from "../../scripts/declarations.mjs";
import * as library from "../../src/index.js";
import { PROJECT_ROOT, run } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { withPackageInstalled } from "./support.js";

const TYPES = [
  ...readFileSync(join(PROJECT_ROOT, "src/index.ts"), "utf8").matchAll(/export type \{([^}]*)\}/g),
].flatMap(([, list]) => list.match(/\w+(?=\s*(?:,|$))/g));

/** A type that could not be resolved would be `any`, and let everything pass. */
const EVERY_EXPORT = `
import type * as refine from "playbook-refine";
type IsKnown<T> = unknown extends T ? false : true;
export const known: [${[...Object.keys(library).map((name) => `typeof refine.${name}`), ...TYPES.map((name) => `refine.${name}`)].map((type) => `IsKnown<${type}>`).join(", ")}] extends true[] ? "all" : "not all" = "all";
`;

const RIGHT = `
import { audit, check, detect, guide, InputError, listAmendments, reflectOnFeedback, reflectOnTask, retro, type Options } from "playbook-refine";

const options: Options = {
  settings: { engine: "lexical", learnFrom: ["logs"], limits: { fileBytes: 1000 } },
  github: { repository: "ann/shop", token: "t" },
};
try {
  const { proposed } = await retro({ ...options, dryRun: true });
  proposed.map(({ id, targetFile }) => id.toUpperCase() + targetFile.toUpperCase());
} catch (error) {
  if (error instanceof InputError) error.message.trim();
}
(await detect()).patterns.map(({ confidence }) => confidence.toFixed(2));
(await audit()).findings.map(({ ref, gone, now }) => ref.trim() + gone.trim() + (now ?? ""));
(await check({ base: "main" })).violations.map(({ rule, line }) => rule.trim() + line.toFixed());
(await listAmendments()).pending.filter(({ status }) => status === "pending");
(await guide({ task: "Add a cart" })).lessons.map(({ text }) => text.trim());
await reflectOnFeedback({ feature: "cart", feedback: [{ critique: "No tests" }] });
const agents = [{ id: "writer", success: true, durationMs: 5 }];
const { suggestedSettings } = await reflectOnTask({ task: { taskId: 1, query: "q", success: true, durationMs: 9, agents } });
suggestedSettings.map((setting) => (setting.type === "timeout" ? setting.timeoutMs.toFixed() : setting.type));
`;

const WRONG = [
  'refine.retro({ dryRun: "yes" });',
  'refine.retro({ settings: { engine: "magic" } });',
  'refine.retro({ settings: { limits: { fileBytes: "1 MB" } } });',
  'refine.retro({ github: { repository: "ann/shop" } });',
  "refine.approveAmendment({});",
  "refine.check({ base: 1 });",
  '(await refine.audit()).findings.filter(({ kind }) => kind === "link");',
  "(await refine.detect()).patterns.map(({ confidence }) => confidence.trim());",
  '(await refine.listAmendments()).pending.filter(({ status }) => status === "open");',
  'export const task: refine.TaskInput = { taskId: "t1" };',
  'export const feedback: refine.FeedbackInput = [{ source: "reviewer" }];',
  'export const setting: refine.SuggestedSetting = { type: "timeout", agent: "writer" };',
  "refine.OUTCOMES;",
];

it("lets a strict project that has only the package compile right uses, and no wrong one", async () => {
  const home = await withPackageInstalled();
  expect(readdirSync(join(home, "node_modules/playbook-refine/dist/types"))).toEqual(["index.d.ts"]);
  expect(TYPES).toEqual(expect.arrayContaining(["Options", "Reflection", "Finding", "Violation", "CheckResult"]));
  const files = {
    "every.mts": EVERY_EXPORT,
    "right.mts": RIGHT,
    "wrong.mts": ['import * as refine from "playbook-refine";', ...WRONG].join("\n"),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);

  for (const [module, moduleResolution] of [
    ["NodeNext", "NodeNext"],
    ["ESNext", "Bundler"],
  ]) {
    const strict = { strict: true, skipLibCheck: false, target: "ES2022", lib: ["ES2022"], types: [], noEmit: true };
    const compilerOptions = { ...strict, module, moduleResolution };
    writeFileSync(join(home, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    const tsc = join(PROJECT_ROOT, "node_modules/typescript/bin/tsc");
    const { stdout } = await run(process.execPath, [tsc, "--pretty", "false"], { cwd: home });
    const places = stdout.match(/^\S[^,\n]*/gm);
    expect(places, stdout).toEqual(WRONG.map((_, at) => `wrong.mts(${at + 2}`));
  }
});

describe("the declarations of a project", () => {
  async function declared(sources: Record<string, string>): Promise<string> {
    const compilerOptions = { strict: true, module: "NodeNext", types: ["node"], rootDir: "." };
    const repo = createRepo({ ...sources, "tsconfig.json": JSON.stringify({ compilerOptions }) });
    symlinkSync(join(PROJECT_ROOT, "node_modules"), repo.path("node_modules"), "junction");
    await writeDeclarations(repo.path("types"), repo.dir);
    return repo.read("types/index.d.ts").replace(/\s+/g, " ").trim();
  }

  it("spell out what a schema infers, keep namesakes apart, and leave out what no export needs", async () => {
    const text = await declared({
      "index.ts": 'export type { Order as Purchase } from "./order.js"; export { sample } from "./sample.js";',
      "order.ts": `import { z } from "zod";
        interface Item { name: string }
        const order = z.object({ item: z.custom<Item>(), count: z.number().optional() });
        export type Order = z.infer<typeof order>;`,
      "sample.ts": 'import { first } from "./stock.js"; export const sample = () => first;',
      "stock.ts": "/** In stock. */\nexport interface Item { left: number }\nexport const first: Item = { left: 1 };",
    });
    expect(text).toBe(
      [
        "type Purchase = { item: Item; count?: number | undefined };",
        "declare const sample: () => Item2;",
        "interface Item { name: string; }",
        "/** In stock. */ interface Item2 { left: number; }",
        "export { Purchase, sample };",
      ].join(" "),
    );
  });

  it("follow a module that is imported whole, and leave out what is marked as internal", async () => {
    const text = await declared({
      "index.ts": 'import * as shop from "./shop.js"; export const buy: typeof shop.buy = shop.buy;',
      "shop.ts": `interface Cart {
          size: number;
          /** @internal */
          env?: NodeJS.ProcessEnv;
        }
        export function buy(cart: Cart): void {}`,
    });
    expect(text).toBe(
      "declare const buy: typeof buy2; declare function buy2(cart: Cart): void; interface Cart { size: number; } export { buy };",
    );
  });

  it.each([
    ["Minimatch", 'import type { Minimatch } from "minimatch"; export interface Leak { glob: Minimatch }'],
    ["Minimatch", 'import { Minimatch } from "minimatch"; export class Leak extends Minimatch {}'],
    ["Buffer", "export type Leak = (content: Buffer) => void;"],
  ])("are refused if they need %s", async (name, source) => {
    await expect(declared({ "index.ts": source })).rejects.toThrow(`Leak is public, and needs ${name} from a package`);
  });
});
