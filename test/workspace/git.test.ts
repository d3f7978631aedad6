import { expect, it } from "vitest";
import { git } from "../../src/git/run.js";
import { tempDir } from "../support/temp.js";

it("reports git's own error when git ends without reading its input", async () => {
  const input = "a\0".repeat(2 ** 20);
  await expect(git({ dir: tempDir(), env: process.env }, ["check-ignore", "-z", "--stdin"], { input })).rejects.toThrow(
    "not a git repository",
  );
});
