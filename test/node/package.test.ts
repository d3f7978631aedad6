import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LOG_FILE, STATE_FILE, lintLog } from "../support/lint-log.js";
import { PROJECT_ROOT, run } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";

async function npm(cwd: string, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await run("npm", [...args, "--offline", "--no-audit", "--no-update-notifier"], {
    cwd,
  });
  expect(code, stderr).toBe(0);
  return stdout;
}

async function tarball(): Promise<string> {
  const dir = tempDir();
  const [{ filename }] = JSON.parse(await npm(PROJECT_ROOT, "pack", "--json", "--pack-destination", dir));
  return join(dir, filename);
}

describe("the package, installed outside the checkout", () => {
  it("runs a retro and can be imported", async () => {
    const home = tempDir();
    writeFileSync(join(home, "package.json"), "{}");
    await npm(home, "install", await tarball());

    const team = createRepo({ [LOG_FILE]: lintLog() });
    const retro = await run(join(home, "node_modules/.bin/playbook-refine"), ["retro"], { cwd: team.dir });
    expect(retro.code, retro.stderr).toBe(0);
    expect(team.readJson(STATE_FILE).pending).toMatchObject([{ proposedText: expect.stringContaining("linter") }]);

    const imported = await run(process.execPath, ["--input-type=module", "--eval", 'import "playbook-refine";'], {
      cwd: home,
    });
    expect(imported).toEqual({ code: 0, stdout: "", stderr: "" });
    for (const file of ["action.yml", "templates", "dist/types/index.d.ts", "dist/licenses.txt"]) {
      expect(existsSync(join(home, "node_modules/playbook-refine", file)), file).toBe(true);
    }
  });
});
