// `npm run example`: builds the example team's repository in a temporary folder, and runs the real commands on it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildShop, environmentFor } from "./shop.mjs";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const root = mkdtempSync(join(tmpdir(), "playbook-example-"));
const dir = join(root, "shop");
// The lexical engine needs no download.
const env = { ...environmentFor(dir), PLAYBOOK_REFINE_ENGINE: "lexical" };

function outputOf([name, ...args], expectedStatus = 0) {
  const [program, ...before] = name === "playbook-refine" ? [process.execPath, CLI] : [name];
  const { status, stdout, stderr } = spawnSync(program, [...before, ...args], { cwd: dir, env, encoding: "utf8" });
  if (status !== expectedStatus) throw new Error(`${name} ${args.join(" ")} ended with ${status}: ${stderr}`);
  return stderr + stdout;
}

const say = (text) => console.log(`\n# ${text}`);
const show = (command, status) => console.log(`$ ${command}\n${outputOf(command.split(" "), status).trimEnd()}`);

try {
  await buildShop(dir);
  say("A small shop, with the playbooks and the log of examples/team. What is there to act on?");
  show("playbook-refine init --dry-run");

  say("A retro makes proposals of these.");
  show("playbook-refine retro");

  say("Approve the repair, the check and the chore's rule.");
  const { pending } = JSON.parse(outputOf(["playbook-refine", "amendments", "list", "--json"]));
  const fromHistory = pending.filter(({ lines, proposedBy }) => lines || proposedBy === "commit-history");
  for (const { id } of fromHistory) show(`playbook-refine amendments approve ${id}`);

  say("Someone adds an English string, and again forgets the Spanish one.");
  const english = join(dir, "locales/en.json");
  writeFileSync(english, readFileSync(english, "utf8").replace("{", '{\n  "returns": "returns (en)",'));
  show("playbook-refine check", 1);
} finally {
  rmSync(root, { recursive: true, force: true });
}
