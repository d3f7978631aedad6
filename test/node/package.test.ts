import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { LOG_FILE, STATE_FILE, lintLog } from "../support/lint-log.js";
import { run } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { withPackageInstalled } from "./support.js";

describe("the package, installed outside the checkout", () => {
  it("runs a retro and can be imported", async () => {
    const home = await withPackageInstalled();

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
