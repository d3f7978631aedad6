import { expect, it } from "vitest";
import { CHECKED, NO_SLEEP } from "../support/checks.js";
import { createRepo } from "../support/repo.js";
import { connect } from "./support.js";

it("the MCP tool check gives the change's violations in short, and sees them mended", async () => {
  const repo = createRepo(CHECKED);
  const { call, refusal } = await connect(repo.dir);
  repo.write({ "test/a.ts": "sleep(2)\n".repeat(20) });
  const text = await call("check");
  expect(text).toContain(`- test/a.ts:1: ${NO_SLEEP} [no-sleep]`);
  expect(text).toMatch(/^20 violations in [^]*And 5 more\.$/);
  repo.write({ "test/a.ts": null });
  expect(await call("check", { base: "HEAD" })).toMatch(/^No violation/);
  expect(await refusal("check", { base: "--output=x" })).toContain("is no branch, tag or commit");
});
