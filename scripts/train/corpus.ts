// The keyed logs of the corpus, read and grouped once.
import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { maxBy } from "../../src/domain/collections.js";
import { placeOf } from "../../src/domain/reflection.js";
import { passagesOf } from "../../src/evidence/passages.js";
import { lexicalEngine } from "../../src/patterns/lexical.js";
import { tokensOf } from "../../src/text/tokens.js";
import { gather } from "../../src/workspace/gather.js";
import { inSession } from "../../src/workspace/session.js";

const SHARED = resolve("../shared");
const tool = (name: string) => import(pathToFileURL(`${SHARED}/tools/${name}.mjs`).href);
const { clone } = await tool("score");
export const { judge, worthy } = await tool("proposals");

export type KeyedLog = Awaited<ReturnType<typeof openLog>>;

export async function openCorpus(): Promise<KeyedLog[]> {
  const logs = [];
  for (const file of readdirSync(`${SHARED}/corpus/wide/keys`)) logs.push(await openLog(basename(file, ".json")));
  return logs;
}

function openLog(name: string) {
  const key = JSON.parse(readFileSync(`${SHARED}/corpus/wide/keys/${name}.json`, "utf8"));
  return inSession({ dir: clone(`wide/${name}`), env: process.env }, async (session) => {
    const world = await gather(session, "logs");
    const { engine } = session.models;
    const passages = world.reading.reflections.flatMap(passagesOf);
    const found = [...(await engine.group(passages)), ...(await lexicalEngine.group(passages))];
    if (engine.name === lexicalEngine.name) throw new Error("Training needs the embedding model.");
    const keyed = key.groups.map((group) => ({ passages: membersOf(group, key, passages), tightness: 1 }));
    return { name, key, session, world, engine, found, keyed: keyed.filter((group) => group.passages.length > 1) };
  });
}

/** A key names entries. Of an entry with several lessons, the one closest to the key's rule is meant. */
function membersOf({ rule, agreed }, { entries }, passages) {
  const words = new Set(tokensOf(rule));
  return agreed.flatMap((index) => {
    const [file, from, to] = entries[index];
    const own = passages.filter(
      ({ reflection, statements }) =>
        placeOf(reflection.origin).file === file && statements.some(({ line }) => from <= line && line <= to),
    );
    return maxBy(own, ({ text }: any) => new Set(tokensOf(text).filter((token) => words.has(token))).size) ?? [];
  });
}
