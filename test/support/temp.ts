import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** An empty folder that is removed when the current test ends. */
export function tempDir(): string {
  // As git names it: with no link, as macOS has, and no short name, as Windows has.
  const dir = realpathSync.native(mkdtempSync(join(tmpdir(), "playbook-refine-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  return dir;
}
