// V8 reserves 10 GB of addresses for each WebAssembly memory, and both the embedding model and Node's HTTP parser need
// one. Under `ulimit -v` they get none, unless Node is started with a flag that cannot be set later.
import { spawn } from "child_process";
import { readFileSync } from "fs";

const FLAG = "--disable-wasm-trap-handler";

function isLimited() {
  try {
    return /^Max address space +\d/m.test(readFileSync("/proc/self/limits", "utf8"));
  } catch {
    return false; // Not Linux.
  }
}

/** Where addresses are limited, runs this command again with the flag, and ends as it does. Tells whether it did. */
export function handOverIfLimited() {
  if (!isLimited() || process.execArgv.includes(FLAG) || !process.allowedNodeEnvironmentFlags.has(FLAG)) return false;
  const child = spawn(process.execPath, [FLAG, ...process.execArgv, ...process.argv.slice(1)], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => {
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
    else process.exitCode = code;
  });
  return true;
}
