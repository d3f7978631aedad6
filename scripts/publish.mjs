// Publishes the package with provenance, to the registry that npm is set to use. Safe to repeat.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { GITHUB_REPOSITORY, GITHUB_SERVER_URL, NPM_TOKEN } = process.env;
const { name, version } = JSON.parse(readFileSync("package.json", "utf8"));
const npm = (args, options) => execFileSync("npm", args, { encoding: "utf8", ...options });

/** npm takes a token only under the name of its registry. */
function signIn() {
  if (!NPM_TOKEN) return {};
  const registry = npm(["config", "get", "registry"]).trim();
  return { [`npm_config_${registry.replace(/^https?:/, "").replace(/\/?$/, "/")}:_authToken`]: NPM_TOKEN };
}

const published = spawnSync("npm", ["view", `${name}@${version}`, "version"], { encoding: "utf8" });
if (published.stdout.trim() === version) {
  console.log(`${name}@${version} is published already.`);
} else {
  // Provenance is refused unless the package names the repository that built it.
  npm(["pkg", "set", "repository.type=git", `repository.url=git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`]);
  const tag = version.includes("-") ? "next" : "latest";
  const flags = ["--provenance", "--access", "public", "--tag", tag, "--ignore-scripts", ...process.argv.slice(2)];
  npm(["publish", ...flags], { stdio: "inherit", env: { ...process.env, ...signIn() } });
}
