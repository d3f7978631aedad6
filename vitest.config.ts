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
    setupFiles: ["test/support/loopback-only.mjs"],
    env: {
      PLAYBOOK_REFINE_ENGINE: "lexical",
      ...(!WITH_EMBEDDINGS.includes(name) && { PLAYBOOK_REFINE_CACHE: join(tmpdir(), "playbook-refine-test-cache") }),
    },
    globalSetup: WITH_EMBEDDINGS.includes(name) ? ["test/support/fetch-model.ts"] : [],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

export default defineConfig({
  test: {
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      project(
        "main",
        ["test/**/*.test.ts"],
        [
          "test/act/**",
          "test/copilot/**",
          "test/corpus/**",
          "test/model/**",
          "test/node/**",
          "test/browser/**",
          "test/faults/**",
          "test/openapi/**",
          "test/release-1/**",
          "test/fixtures/**",
        ],
      ),
      project("act", ["test/act/**/*.test.ts"]),
      project("faults", ["test/faults/**/*.test.ts"]),
      project("openapi", ["test/openapi/**/*.test.ts"]),
      project("release", ["test/release-1/**/*.test.ts"]),
      project("model", ["test/model/**/*.test.ts"]),
      project("copilot", ["test/copilot/**/*.test.ts"]),
      project("node", ["test/node/**/*.test.ts"]),
      project("browser", ["test/browser/**/*.test.ts"]),
      project("corpus", ["test/corpus/**/*.test.ts"]),
    ],
  },
});
