import { createRepo, type Files } from "./repo.js";

const manifest = (scripts: Record<string, string>) => JSON.stringify({ scripts }, null, 2);

export const SHOP: Files = {
  "AGENTS.md": [
    "# Shop",
    "",
    "Prices are in `src/prices.ts`. Run `npm run check:prices` after a change.",
    "",
    "Add to the cart with `addToCart`, and see `docs/cart.md`.",
    "",
  ].join("\n"),
  "package.json": manifest({ test: "vitest", "check:prices": "node check.js" }),
  "src/prices.ts": "export const prices = new Map<string, number>();\n",
  "src/cart.ts": "export function addToCart() {\n  return 1;\n}\n",
  "docs/cart.md": "# The cart\n",
};

export const MOVE_PRICES: Files = { "src/prices.ts": null, "src/billing/prices.ts": SHOP["src/prices.ts"] };
export const DROP_SCRIPT: Files = { "package.json": manifest({ test: "vitest" }) };

/** A repository whose `AGENTS.md:3` names a file that moved and a script that is gone. */
export function staleShop(subject = "Drop the price checker") {
  const repo = createRepo(SHOP);
  const [moved, dropped] = [repo.commit(MOVE_PRICES, "Move billing"), repo.commit(DROP_SCRIPT, subject)];
  const dayOf = (commit: string) => repo.git("show", "--no-patch", "--format=%cs", commit);
  const [move, drop] = [moved, dropped].map((id) => ({ id, short: id.slice(0, 7), day: dayOf(id) }));
  return { repo, move, drop };
}

/** A repository whose playbook names each of the paths on a line of its own. One commit then deleted them all. */
export function afterDeleting(paths: string[], subject = "Clear out") {
  const playbook = paths.map((path) => `- Read \`${path}\` first.\n`).join("");
  const repo = createRepo({ "AGENTS.md": playbook, ...Object.fromEntries(paths.map((path) => [path, path])) });
  repo.commit(Object.fromEntries(paths.map((path) => [path, null])), subject);
  return repo;
}

export const manyPaths = (count: number) => Array.from({ length: count }, (_, at) => `lib/part${at}.ts`);
