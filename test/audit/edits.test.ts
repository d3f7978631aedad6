import { describe, expect, it } from "vitest";
import { audit, check } from "../../src/index.js";
import { body, lived, staleIn } from "./support.js";

const FILES = { "src/prices.ts": body("prices"), "src/rates.ts": body("rates"), "db/migrations/1.sql": body("sql") };
const MOVE = {
  "src/prices.ts": null,
  "src/rates.ts": null,
  "lib/prices.ts": body("prices"),
  "lib/rates.ts": body("rates"),
};
const named = (line: string) => line.replaceAll("X", "`src/rates.ts`");

/** How often `check` reports the name in a change that moves it and edits the line, and how often `audit` does afterwards. */
async function reports(old: string, now: string): Promise<number[]> {
  const repo = lived(named(old), FILES);
  repo.write({ ...MOVE, "AGENTS.md": `# Guide\n\n${named(now)}\n` });
  const { violations } = await check({ dir: repo.dir, base: "HEAD" });
  repo.commit();
  const { findings } = await audit({ dir: repo.dir });
  return [violations.map(({ rule }) => rule), findings.map(({ ref }) => ref)].map(
    (all) => all.filter((each) => each.includes("src/rates.ts")).length,
  );
}

const GERMAN =
  "Alle Preise werden vom Server berechnet und danach im Speicher gehalten, bis der Kunde seinen Einkauf beendet oder die Sitzung endet.\n\n";

describe("a line that is edited with the removal", () => {
  it.each([
    ["Prices are in `src/prices.ts` and rates in X.", "Prices are in `lib/prices.ts` and rates in X."],
    ["Prices are in `src/prices.ts` and rates in X.", "Prices are in `src/prices.ts` and tariffs in X."],
    ["Start in X.", "Begin in X."],
    ["Put rate changes in X.", "Keep rate changes in X."],
    ["Never edit X by hand.", "Never touch X by hand."],
    ["- Never edit X.", "1. **Never** edit X!"],
    ["See X.", "See X and `db/`."],
    ["Do not round what you get from\nX, as it is exact.", "Do not round what\nyou get from X, as\nit is exact."],
    ["Größen: `src/prices.ts`, X", "Größen: `lib/prices.ts`, X"],
  ])("is still reported: %j to %j", async (old, now) => {
    expect(await reports(old, now)).toEqual([1, 1]);
  });

  it.each([
    ["Rates are in X.", "Rates were in X."],
    ["Rates are in X.", "Rates lived in X."],
    ["Rates are in X.", "Rates used to be in X."],
    ["Rates are in X.", "Rates are in X (defunct)."],
    ["Rates are in X.", "Rates are in X (now `lib/rates.ts`)."],
    ["Rates are in X.", "Rates are in ~~X~~ `lib/rates.ts`."],
    ["Rates are in X.", "Rates are in X -> `lib/rates.ts`."],
    ["Never edit X.", "Never restore X."],
    ["- X", "## Removed\n\n* X"],
    ["- X", "| From | To |\n|---|---|\n| X | `lib/rates.ts` |"],
    [`${GERMAN}Die Kurse liegen in X.`, `${GERMAN}Die Kurse lagen in X.`],
  ])("may say that the thing is gone: %j to %j", async (old, now) => {
    expect(await reports(old, now)).toEqual([0, 0]);
  });
});

describe("a line that is edited after the removal", () => {
  const GONE = { "db/migrations/1.sql": null };

  it.each([
    ["- Put schema changes in `db/migrations/`.", "* Put schema changes in `db/migrations/`."],
    ["Be brief.", "All schema changes are in `db/migrations/`."],
  ])("does not speak of the past by a word in its path: %j to %j", async (old, now) => {
    expect(await staleIn(lived(old, FILES, GONE, { "AGENTS.md": now }))).toEqual(["db/migrations/"]);
  });

  it("stays no finding if it came with the removal", async () => {
    const says = (bullet: string) => ({ "AGENTS.md": named(`${bullet} Leave X out.\n`) });
    expect(await staleIn(lived("Be brief.", FILES, { ...MOVE, ...says("-") }, says("*")))).toEqual([]);
  });
});
