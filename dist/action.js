import { handOverIfLimited } from "./address-space.js";
import { whyNodeIsTooOld } from "./node-version.js";

const problem = whyNodeIsTooOld(process.versions.node);
if (problem) {
  console.log("::error::" + problem);
  process.exitCode = 1;
} else if (!handOverIfLimited()) {
  import("./index.js").then((bundle) => bundle.runAction());
}
