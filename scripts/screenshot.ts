// Makes docs/report.png: the example team, with the rules of a retro at cycle 18 approved and the rest of its log since.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { approveAmendment, report, retro } from "../src/index.js";
import { launch } from "../test/browser/support.js";

const root = mkdtempSync(join(tmpdir(), "screenshot-"));
const dir = join(root, "team");
cpSync(new URL("../examples/team", import.meta.url), dir, { recursive: true });
const log = join(dir, "agents/state/reflections.jsonl");
const whole = readFileSync(log, "utf8");
writeFileSync(log, whole.split("\n").slice(0, 18).join("\n"));
for (const { id } of (await retro({ dir })).proposed) await approveAmendment({ dir, id, by: "maintainer" });
writeFileSync(log, whole);
await retro({ dir });

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 960, height: 600 } });
await page.goto(pathToFileURL((await report({ dir, out: "report.html" })).file).href);
await page.screenshot({ path: "docs/report.png", fullPage: true });
await browser.close();
rmSync(root, { recursive: true });
