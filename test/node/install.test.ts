import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, dirname, join } from "node:path";
import { expect, it } from "vitest";
import { PROJECT_ROOT, run } from "../support/process.js";
import { listen } from "../support/proxy.js";
import { createRepo, git } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { nodeOf } from "./support.js";

const read = (path: string) => readFileSync(join(PROJECT_ROOT, path), "utf8");
const { files, version } = JSON.parse(read("package.json"));

/** npm 12 does not run on Node 20. */
function withNpm(major: number) {
  const programs = execFileSync(`${PROJECT_ROOT}/.ci/npm`, [`${major}`], { encoding: "utf8" }).trim();
  const PATH = [programs, dirname(nodeOf(major === 10 ? 20 : 24)), process.env.PATH].join(delimiter);
  return { PATH, npm_config_update_notifier: "false" };
}

/** A repository of the working files, so that uncommitted changes are tested too. */
function gitUrl(): string {
  const repo = createRepo();
  // Compressing the model's runtime would take most of the time.
  const filter = (path: string) => !path.endsWith(".wasm");
  for (const path of [...files, "package.json", "package-lock.json", ".npmrc"])
    cpSync(join(PROJECT_ROOT, path), repo.path(path), { recursive: true, filter });
  repo.commit();
  git(repo.dir, ["tag", "v1"]);
  return `git+file://${repo.dir}#v1`;
}

// Offline and with an empty cache: a script such as `prepare` would have npm fetch the devDependencies, and fail.
it.each([10, 11, 12])("runs the agents' instruction, and installs from a git URL, with npm %d", async (major) => {
  const [url, prefix, team] = [gitUrl(), tempDir(), createRepo({ "README.md": "x" })];
  const env = { ...withNpm(major), npm_config_offline: "true" };
  const [, flags] = /`npx (.*?) github:\S+ reflect /.exec(read("templates/agent-instruction.md"))!;
  const reflect = ["reflect", "--role", "dev", "--lesson", "Pin the base image.", "--json"];
  const [once, installed] = await Promise.all([
    run("npx", [...flags.split(" "), url, ...reflect], { cwd: team.dir, env }),
    run("npm", ["install", "--global", "--allow-git=all", "--prefix", prefix, url], { env }),
  ]);
  expect([once.code, installed.code], once.stderr + installed.stderr).toEqual([0, 0]);
  expect(team.read(JSON.parse(once.stdout).file)).toContain("Pin the base image.");
  expect((await run(join(prefix, "bin/playbook-refine"), ["--version"])).stdout.trim()).toBe(version);
});

it("would publish a version once, under the repository that built it, and a prerelease apart", async () => {
  const name = "sample";
  const held = { name, versions: { "1.0.0": { name, version: "1.0.0" } }, "dist-tags": { latest: "1.0.0" } };
  const env = {
    ...withNpm(11),
    npm_config_registry: await listen(createServer((_, response) => response.end(JSON.stringify(held)))),
    NPM_TOKEN: "test-token",
    GITHUB_SERVER_URL: "https://github.test",
    GITHUB_REPOSITORY: "ann/sample",
  };
  const publish = async (version: string) => {
    const repo = createRepo({ "package.json": JSON.stringify({ name, version }) });
    const script = [`${PROJECT_ROOT}/scripts/publish.mjs`, "--dry-run"];
    return { ...(await run(process.execPath, script, { cwd: repo.dir, env })), ...repo.readJson("package.json") };
  };
  expect(await publish("1.0.0")).toMatchObject({ code: 0, stdout: expect.stringContaining("published already") });
  const next = await publish("1.1.0-beta.1");
  expect(next).toMatchObject({ code: 0, repository: { url: "git+https://github.test/ann/sample.git" } });
  expect(next.stderr).toContain("with tag next and public access");
  expect(next.stderr).not.toContain("logged in");
});
