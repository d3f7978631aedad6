#!/usr/bin/env node
import { handOverIfLimited } from "./address-space.js";
import { whyNodeIsTooOld } from "./node-version.js";

const problem = whyNodeIsTooOld(process.versions.node);
if (problem) {
  console.error("error: " + problem);
  // A hook never fails the agent that runs it.
  process.exitCode = process.argv[2] === "hook" ? 0 : 1;
} else if (!handOverIfLimited()) {
  import("./index.js")
    .then((bundle) => bundle.runCli(process.argv.slice(2)))
    .then((status) => {
      process.exitCode = status;
    });
}
