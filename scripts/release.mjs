// Tags this commit with the version in package.json, publishes the release, and moves the major tag. Safe to repeat.
import { readFileSync } from "node:fs";

const { GITHUB_API_URL, GITHUB_REPOSITORY, GITHUB_SHA: sha, GITHUB_TOKEN } = process.env;
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

async function call(method, path, body) {
  const response = await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/${path}`, {
    method,
    headers: { authorization: `Bearer ${GITHUB_TOKEN}`, "content-type": "application/json" },
    body: body && JSON.stringify(body),
  });
  if (method === "GET" && response.status === 404) return undefined;
  if (!response.ok) throw new Error(`${method} ${path} failed with ${response.status}: ${await response.text()}`);
  return response.json();
}

const tag = `v${version}`;
const tagged = await call("GET", `git/ref/tags/${tag}`);
if (tagged && tagged.object.sha !== sha)
  throw new Error(`${tag} is another commit. Raise the version in package.json.`);
if (!tagged) await call("POST", "git/refs", { ref: `refs/tags/${tag}`, sha });

const prerelease = version.includes("-");
if (!(await call("GET", `releases/tags/${tag}`)))
  await call("POST", "releases", { tag_name: tag, name: tag, prerelease, generate_release_notes: true });

const major = tag.split(".")[0];
if (prerelease) console.log(`Released ${tag}; ${major} stays where it is.`);
else if (await call("GET", `git/ref/tags/${major}`))
  await call("PATCH", `git/refs/tags/${major}`, { sha, force: true });
else await call("POST", "git/refs", { ref: `refs/tags/${major}`, sha });
