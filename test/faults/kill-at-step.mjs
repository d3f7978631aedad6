// Loaded into the CLI: kills it, with no chance to clean up, at the step of writing that KILL_AT_STEP names.
import fs from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";

let steps = 0;
for (const name of ["open", "rename"]) {
  const real = fs[name];
  fs[name] = async (path, ...rest) => {
    const result = await real(path, ...rest);
    if (`${path}`.endsWith("playbook-refine-tmp") && ++steps === Number(process.env.KILL_AT_STEP))
      process.kill(process.pid, "SIGKILL");
    return result;
  };
}
syncBuiltinESMExports();
