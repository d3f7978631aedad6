import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PROJECT_ROOT } from "./process.js";

/** The path of a schema that others publish. It is fetched the first time. */
export const published = (name: "rest" | "graphql" | "claude-types"): string =>
  execFileSync(join(PROJECT_ROOT, ".ci/published"), [name], { encoding: "utf8" }).trim();
