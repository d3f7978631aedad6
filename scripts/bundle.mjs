// Builds dist/ from nothing: the bundle, its launchers, third-party licences and type declarations.
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ncc from "@vercel/ncc";
import { writeDeclarations } from "./declarations.mjs";
import { licensesOf } from "./licenses.mjs";

const LAUNCHERS = { "cli.js": 0o755, "action.js": 0o644, "node-version.js": 0o644, "address-space.js": 0o644 };

function emit(name, content) {
  const path = join("dist", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const { code, assets, stats } = await ncc(resolve("src/index.ts"), {
  esm: true,
  minify: false,
  transpileOnly: true,
  cache: false,
  quiet: true,
});

rmSync("dist", { recursive: true, force: true });
emit("index.js", code);
emit("licenses.txt", licensesOf(stats.compilation));
for (const [name, { source }] of Object.entries(assets)) {
  // ncc adds a package.json of its own, which would pass for the package root when the code looks for templates/.
  if (name !== "package.json") emit(name, source);
}

// The WebAssembly runtime is loaded by path, and starts its threads from its own script.
for (const name of ["ort-wasm-simd-threaded.wasm", "ort-wasm-simd-threaded.mjs"]) {
  emit(`runtime/${name}`, readFileSync(fileURLToPath(import.meta.resolve(`onnxruntime-web/${name}`))));
}

for (const [name, mode] of Object.entries(LAUNCHERS)) {
  copyFileSync(join("src/launch", name), join("dist", name));
  chmodSync(join("dist", name), mode);
}

await writeDeclarations("dist/types");
