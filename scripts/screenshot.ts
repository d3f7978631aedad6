// Makes docs/report.png: the example team, which approved a check some features ago.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildShop } from "../examples/shop.mjs";
import { approveAmendment, report, retro } from "../src/index.js";
import { launch } from "../test/browser/support.js";

const WIDTH = 880;
const root = mkdtempSync(join(tmpdir(), "screenshot-"));
const dir = join(root, "shop");
const options = { dir, settings: { engine: "lexical" as const } };
await buildShop(dir, async (feature: string, commit: (message: string) => void) => {
  if (feature !== "wishlist") return;
  for (const { id } of (await retro(options)).proposed) await approveAmendment({ ...options, id });
  commit("Approve the proposals of a retro");
});
await retro(options);

const browser = await launch();
const page = await browser.newPage({ viewport: { width: WIDTH, height: 600 } });
await page.goto(pathToFileURL((await report({ ...options, out: "report.html" })).file).href);
// Only what there is to act on.
const height = (await page.locator("#rules").boundingBox()).y - 12;
await page.screenshot({ path: "docs/report.png", fullPage: true, clip: { x: 0, y: 0, width: WIDTH, height } });
await browser.close();
rmSync(root, { recursive: true });
