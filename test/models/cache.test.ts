import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { ChatOptions } from "../../src/models/chat.js";
import { memoryIn } from "../../src/models/memory.js";
import { openaiTransport } from "../../src/models/openai.js";
import { failure, inTurn, type Reply, startModelServer } from "../support/model-server.js";
import { tempDir } from "../support/temp.js";
import { chatOn } from "./ask.js";

const KEY = "plain-words-as-a-key";

async function runsWith(...replies: Reply[]) {
  const { baseUrl, requests } = await startModelServer(inTurn(...replies));
  const folder = tempDir();
  const newRun = (options: Partial<ChatOptions> = {}, model = "m") =>
    chatOn(openaiTransport({ baseUrl, apiKey: KEY, timeoutSeconds: 30, env: {} }, model), {
      memory: memoryIn(folder),
      ...options,
    });
  const files = () => readdirSync(folder).map((name) => join(folder, name));
  return { newRun, requests, folder, files };
}

describe("the cache of answers", () => {
  it("answers a later run with no call, even at the cap", async () => {
    const { newRun } = await runsWith({ n: 2 });
    await newRun().count();
    const { chat, count } = newRun({ maxCalls: 1 });
    await count({ data: "spends the cap" });
    expect([await count({ data: "stops the model" }), await count(), chat.usage.calls]).toEqual([undefined, 2, 1]);
  });

  it("asks again for another model, other instructions or other data", async () => {
    const { newRun, requests } = await runsWith({ n: 2 });
    await newRun().count();
    await newRun({}, "other").count();
    await newRun().count({ instructions: "Count again." });
    await newRun().count({ data: "a b c" });
    expect(requests).toHaveLength(4);
  });

  it("lets a cacheKey stand for the data", async () => {
    const { newRun } = await runsWith({ n: 1 }, { n: 2 });
    const count = (data: string, cacheKey: string) => newRun().count({ data, cacheKey });
    expect([await count("a", "k"), await count("b", "k"), await count("a", "l")]).toEqual([1, 1, 2]);
  });

  it("keeps only what was accepted, and under the question as first asked", async () => {
    const { newRun, requests, files } = await runsWith(failure(400), "two", "two", { n: 2 });
    expect([await newRun().count(), await newRun().count(), files()]).toEqual([undefined, undefined, []]);
    expect([await newRun().count({ retries: 1 }), await newRun().count(), requests.length]).toEqual([2, 2, 4]);
  });

  it("holds no secret and nothing of the question", async () => {
    const { newRun, files, requests } = await runsWith({ n: 2, note: `Use ${KEY} in /home/alice/work` });
    await newRun().count({ data: `the linter, ${KEY}` });
    expect(requests[0].data).toBe("the linter, [redacted]");
    expect(readFileSync(files()[0], "utf8")).not.toMatch(new RegExp(`${KEY}|alice|linter`));
  });

  it.each([
    ["cut short", (text: string) => text.slice(0, 9)],
    ["changed", (text: string) => text.replace(":1", ":7")],
  ])("passes over an entry that was %s", async (_, damage) => {
    const { newRun, files } = await runsWith({ n: 1 }, { n: 2 });
    await newRun().count();
    writeFileSync(files()[0], damage(readFileSync(files()[0], "utf8")));
    const { count, warnings } = newRun();
    expect([await count(), warnings]).toEqual([2, []]);
  });

  it("prunes what has long been unused, and keeps what is in use", async () => {
    const { newRun, files, requests } = await runsWith({ n: 2 });
    for (const data of ["used", "unused"]) await newRun().count({ data });
    for (const file of files()) utimesSync(file, 1, 1);
    for (const data of ["used", "new", "used"]) await newRun().count({ data });
    expect([files().length, requests.length]).toEqual([2, 3]);
  });

  it("does without a folder that cannot be written", async () => {
    const { newRun, folder } = await runsWith({ n: 2 });
    writeFileSync(join(folder, "file"), "");
    const { count, warnings } = newRun({ memory: memoryIn(join(folder, "file", "answers")) });
    expect([await count(), warnings]).toEqual([2, []]);
  });
});
