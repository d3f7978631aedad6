import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** Headless Chromium, with no name that it could resolve. */
export function launch() {
  const executablePath = execFileSync(fileURLToPath(new URL("../../.ci/chromium", import.meta.url)), {
    encoding: "utf8",
  }).trim();
  return chromium.launch({ executablePath, args: ["--host-resolver-rules=MAP * ~NOTFOUND"] });
}
