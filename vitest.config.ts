import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

const WITH_EMBEDDINGS = ["model", "corpus", "node"];

// Most tests start real git and Node processes, which a busy two-core machine slows many times over.
const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude,
    // Loading the source anew for each file would take a third of the time.
    isolate: name !== "main",
    setupFiles: ["test/support/loopback-only.mjs"],
    env: {
      PLAYBOOK_REFINE_ENGINE: "lexical",
      // Git for Windows would change line endings.
      GIT_CONFIG_NOSYSTEM: "1",
      ...(!WITH_EMBEDDINGS.includes(name) && { PLAYBOOK_REFINE_CACHE: join(tmpdir(), "playbook-refine-test-cache") }),
    },
    globalSetup: WITH_EMBEDDINGS.includes(name) ? ["test/support/fetch-model.ts"] : [],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

/** The projects that need tools or take long, each with its folder under test/. `main` has all the rest. */
const FOLDERS = {
  act: "act",
  faults: "faults",
  openapi: "openapi",
  release: "release-1",
  model: "real-models",
  copilot: "copilot",
  powershell: "powershell",
  node: "node",
  browser: "browser",
  corpus: "corpus",
};
/** Simulations, random input, many runs of the bundle, and what replaces a module, wherever they lie. */
const LONG = "test/**/*.long.test.ts";

export default defineConfig({
  test: {
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      project(
        "main",
        ["test/**/*.test.ts"],
        [LONG, ...[...Object.values(FOLDERS), "fixtures"].map((folder) => `test/${folder}/**`)],
      ),
      project("long", [LONG]),
      ...Object.entries(FOLDERS).map(([name, folder]) => project(name, [`test/${folder}/**/*.test.ts`])),
    ],
  },
});
