import { whyNodeIsTooOld } from "./node-version.js";

const problem = whyNodeIsTooOld(process.versions.node);
if (problem) {
  console.log("::error::" + problem);
  process.exitCode = 1;
} else {
  import("./index.js").then((bundle) => bundle.runAction());
}
