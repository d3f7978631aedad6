// Rebuilds dist/ and fails unless the result is what is committed.
import { execFileSync } from "node:child_process";

await import("./bundle.mjs");

// `git diff` would miss new files.
const changes = execFileSync("git", ["status", "--porcelain", "--untracked-files=all", "--ignored", "--", "dist"], {
  encoding: "utf8",
});

if (changes) {
  console.error(`The committed dist/ does not match the source:\n\n${changes}\nIt has been rebuilt. Commit dist/.`);
  process.exitCode = 1;
} else {
  console.log("dist/ matches the source.");
}
