import { modelSource } from "../../src/models/weights.js";
import { cacheFolder } from "../../src/files/cache.js";

/** Makes a run of the product use the embedding model that `setup` left in the cache. */
export const WITH_MODEL = { PLAYBOOK_REFINE_ENGINE: "auto", PLAYBOOK_REFINE_CACHE: cacheFolder(process.env) };

/** Runs before the tests, which may reach loopback only. */
export async function setup() {
  await modelSource({}, ".", process.env, { warn: console.warn, progress: console.log }).load();
}
