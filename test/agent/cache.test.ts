import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { keepPrivately, leaveMark } from "../../src/files/cache.js";
import { tempDir } from "../support/temp.js";

const DAY_MS = 86_400_000;

it.each([
  ["files", (path: string) => keepPrivately(path, Buffer.from("x"), DAY_MS)],
  ["marks", (path: string) => leaveMark(join(path, "mark"), DAY_MS)],
])("prunes only the %s that are old, whatever the clock says", async (_, write) => {
  const folder = tempDir();
  for (const name of ["old", "recent"]) await write(join(folder, name));
  utimesSync(join(folder, "old"), 0, 0);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 400 * DAY_MS });
  onTestFinished(() => void vi.useRealTimers());
  await write(join(folder, "new"));
  expect(readdirSync(folder).sort()).toEqual(["new", "recent"]);
});
