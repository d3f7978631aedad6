// Collects the licences of bundled packages. ncc's own `license` option leaves out those of the main ES module.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_DIR = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The text of licenses.txt for a webpack compilation. */
export function licensesOf(compilation) {
  const files = [...compilation.modules]
    .flatMap((module) => module.modules ?? [module])
    .map(({ resource }) => resource);
  const dirs = new Set(files.flatMap((file) => file?.replaceAll("\\", "/").match(PACKAGE_DIR) ?? []));
  return [...new Set([...dirs].map(notice))].sort().join(`\n\n${"-".repeat(80)}\n\n`) + "\n";
}

function notice(dir) {
  const { name, version, license } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
  const texts = readdirSync(dir)
    .filter((file) => /^(licen[sc]e|copying|notice)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(dir, file), "utf8").replaceAll("\r\n", "\n").trim());
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}
