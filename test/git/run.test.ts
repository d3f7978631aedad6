import { expect, it } from "vitest";
import { git } from "../../src/git/run.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

it("reports git's own error when git ends without reading its input", async () => {
  const input = "a\0".repeat(2 ** 20);
  await expect(git({ dir: tempDir(), env: process.env }, ["check-ignore", "-z", "--stdin"], { input })).rejects.toThrow(
    "not a git repository",
  );
});

it("gives binary output whole, with input and without", async () => {
  const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, at) => at % 256));
  const { dir } = createRepo({ "a.bin": bytes });
  expect((await git({ dir, env: process.env }, ["cat-file", "blob", "HEAD:a.bin"])).equals(bytes)).toBe(true);
  expect(
    (await git({ dir, env: process.env }, ["cat-file", "--batch"], { input: "HEAD:a.bin\n" })).includes(bytes),
  ).toBe(true);
});

it.each([undefined, ""])("runs in the environment that it is given (input: %j)", async (input) => {
  const env = { PATH: process.env.PATH, GIT_EDITOR: "ours" };
  expect((await git({ dir: tempDir(), env }, ["var", "GIT_EDITOR"], { input })).toString()).toBe("ours\n");
});

it("passes on the error of what reads its output", async () => {
  const onData = () => {
    throw new Error("Cannot parse.");
  };
  const { dir } = createRepo({ "a.md": "a" });
  await expect(git({ dir, env: process.env }, ["cat-file", "--batch"], { input: "HEAD\n", onData })).rejects.toThrow(
    "Cannot parse.",
  );
});
