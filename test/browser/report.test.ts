import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { approveAmendment, report, retro } from "../../src/index.js";
import { jsonl, recurring } from "../support/builders.js";
import { checks, NO_SLEEP, repoOf, tests } from "../support/checked.js";
import { LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";
import { launch } from "./support.js";

const MARKUP = `We saw <img src="x.png" onerror="console.error(1)"> and </style><script>alert(1)</script> in ${"verylongword".repeat(12)}`;

async function open(dir, options = {}) {
  const browser = await launch();
  onTestFinished(() => browser.close());
  const page = await browser.newPage(options);
  const url = pathToFileURL((await report({ dir, out: "report.html" })).file).href;
  const noise: string[] = [];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", ({ message }) => noise.push(message));
  page.on("request", (request) => request.url() !== url && noise.push(request.url()));
  await page.goto(url);
  return { page, noise };
}

it("shows a log's markup as text, asks for nothing, fits a phone and works by keyboard", async () => {
  const log =
    recurring([
      ["api", "lint"],
      ["web", "cents"],
    ]) + jsonl(Array(3).fill(["qa", { lessonLearned: MARKUP }]), 11);
  const { dir } = createRepo({ [LOG_FILE]: log });
  await approveAmendment({ dir, id: (await retro({ dir })).proposed[0].id });
  const { page, noise } = await open(dir, { viewport: { width: 360, height: 700 } });

  expect(await page.locator("#watched").innerText()).toContain('<img src="x.png"');
  expect(await page.locator("img, script").count()).toBe(0);
  expect([await page.locator("#review article").count(), await page.locator("#rules svg .merge").count()]).toEqual([
    1, 1,
  ]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  expect(await page.locator("section").first().getAttribute("id")).toBe("review");
  for (const key of [...Array((await page.locator("nav a").count()) + 1).fill("Tab"), "Enter"])
    await page.keyboard.press(key);
  expect(await page.locator("#review details[open] li").count()).toBe(5);
  expect(noise).toEqual([]);
});

it("folds away the patterns that a playbook covers, and says why nothing awaits review", async () => {
  const lessons = ["lint", "migrate", "sleep", "codegen", "cents", "locale"] as const;
  const log = recurring(lessons.map((name) => ["dev", name]));
  const rules = log
    .trim()
    .split("\n")
    .filter((_, at) => at % 5 === 0)
    .map((line) => `- ${JSON.parse(line).reflection.whatToImprove}\n`);
  const { page } = await open(createRepo({ [LOG_FILE]: log, "AGENTS.md": rules.join("") }).dir);

  expect(await page.locator("#review").innerText()).toContain("6 of 6 patterns: a playbook covers it already");
  expect(await page.locator("#watched article:visible").count()).toBe(0);
  await page.getByText("6 in a playbook already").click();
  expect(await page.locator("#watched article:visible").count()).toBe(6);
});

it("leaves out what cannot be measured in an empty repository, in the dark too", async () => {
  const { page, noise } = await open(createRepo().dir, { colorScheme: "dark" });
  expect(await page.locator("h2").allInnerTexts()).toEqual(["Nothing to review"]);
  expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(13, 17, 23)");
  expect(noise).toEqual([]);
});

it("plots a broken rule with solid and hollow bars, and shows it and its lines as text on a phone", async () => {
  const hostile = [{ files: { "test/<img>.js": `sleep(1); // ${MARKUP}\n` } }];
  const { dir } = repoOf(tests(12, 3), hostile, checks({ ...NO_SLEEP, rule: MARKUP }), tests(6));
  const { page, noise } = await open(dir, { viewport: { width: 360, height: 700 } });
  await page.locator("#broken summary").click();

  expect((await page.locator("#broken").innerText()).match(/<img src="x.png"/g)).toHaveLength(2);
  expect(await page.locator("img, script").count()).toBe(0);
  expect([await page.locator(".broke").count(), await page.locator(".relevant").count()]).toEqual([5, 19]);
  expect(await page.evaluate("getComputedStyle(document.querySelector('.relevant')).fill")).toBe("none");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  expect(noise).toEqual([]);
});
