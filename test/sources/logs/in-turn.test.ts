import { describe, expect, it } from "vitest";
import { deltaOf, deltasInTurn } from "../../../src/evidence/changes.js";
import { allInPlace, NO_LOG } from "../../../src/evidence/entry.js";
import { resolveSettings } from "../../../src/settings/resolve.js";
import { logFinder } from "../../../src/sources/logs/discovery.js";
import { logParser } from "../../../src/sources/logs/parse.js";
import { FORMATS, historyOf } from "./histories.js";

const settings = resolveSettings({ overrides: { limits: { entryLength: 2000 } } });
const logAt = (path: string) => logFinder(settings).logAt(path)!;
const SEEDS = Number(process.env.HISTORY_SEEDS ?? 6);

describe.each(Object.entries(FORMATS))("the revisions of %s, read in turn", (path, format) => {
  it("give the entries, lines, warnings and changes that whole parses give", { timeout: SEEDS * 20000 }, () => {
    const log = logAt(path);
    let entries = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const parse = logParser(settings.limits);
      const deltaInTurn = deltasInTurn();
      let before = { inTurn: NO_LOG, whole: NO_LOG };
      for (const text of historyOf(format, seed)) {
        const content = Buffer.from(text);
        const now = { inTurn: parse(log, content, true), whole: logParser(settings.limits)(log, content) };
        const [got, wanted] = [
          JSON.stringify([allInPlace(now.inTurn), deltaInTurn(before.inTurn, now.inTurn)], undefined, 1),
          JSON.stringify([now.whole, deltaOf(before.whole, now.whole)], undefined, 1),
        ];
        expect(got, `seed ${seed}:\n${text}`).toBe(wanted);
        entries += now.whole.revisions.length;
        before = now;
      }
    }
    expect(entries).toBeGreaterThan(SEEDS * 50);
  });

  it.skipIf(format.isReadAgain)("take over what a commit left alone", () => {
    const [log, parse] = [logAt(path), logParser(settings.limits)];
    const entries = Array.from({ length: 42 }, (_, at) => format.entry(at));
    const read = (own: string[]) => parse(log, Buffer.from(format.top + own.join("")), true).revisions;
    let before = read(entries.slice(1, 40));
    for (const own of [
      entries.slice(1, 41),
      entries.slice(0, 41),
      entries.slice(5),
      entries.slice(5).toSpliced(9, 1),
    ]) {
      const now = read(own);
      expect(now.length).toBeGreaterThanOrEqual(own.length);
      expect(now.filter((revision) => !before.includes(revision)).length).toBeLessThanOrEqual(4);
      before = now;
    }
  });
});
