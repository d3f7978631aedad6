import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { settingsSchema } from "../src/settings/schema.js";
import { startGitHub } from "./support/github/index.js";
import { PROJECT_ROOT, run } from "./support/process.js";

const read = (path) => readFileSync(`${PROJECT_ROOT}/${path}`, "utf8");

it("tags each version once, and moves the major tag", async () => {
  const github = await startGitHub({ files: { "README.md": "x" } });
  const release = async (version) => {
    const GITHUB_SHA = await github.writer.push({
      "package.json": JSON.stringify({ version }),
      stamp: await github.tip(),
    });
    const env = { ...github.env, GITHUB_SHA, GITHUB_TOKEN: github.token };
    return {
      GITHUB_SHA,
      ...(await run(process.execPath, [`${PROJECT_ROOT}/scripts/release.mjs`], {
        cwd: (await github.checkout()).dir,
        env,
      })),
    };
  };
  const [first, second, again] = [await release("1.0.0"), await release("1.1.0"), await release("1.1.0")];
  const shaOf = async (tag) => (await github.api.get(`/git/ref/tags/${tag}`)).object.sha;
  expect([await shaOf("v1.0.0"), await shaOf("v1")]).toEqual([first.GITHUB_SHA, second.GITHUB_SHA]);
  expect(again.stderr).toContain("Raise the version");
});

it("maps every input into the step, and documents every input, output and setting", () => {
  const { inputs, outputs, runs } = parse(read("action.yml"));
  const [{ env, run: script }] = runs.steps;
  for (const name of Object.keys(inputs))
    expect(env[`INPUT_${name.toUpperCase().replaceAll("-", "_")}`]).toBe(`\${{ inputs.${name} }}`);
  expect(script).not.toContain("${{");
  for (const name of Object.keys({ ...inputs, ...outputs, ...settingsSchema.shape }))
    expect(read("docs/reference.md")).toMatch(new RegExp(`\`${name}[\`.]`));
});

it("shows in the README the workflow that init writes", () => {
  expect(parse(/```yaml\n([^]*?)```/.exec(read("README.md"))![1])).toEqual(parse(read("templates/workflow.yml")));
});
