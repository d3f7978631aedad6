import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { commandLine } from "../../src/models/command-line.js";
import { commandTransport } from "../../src/models/command.js";
import type { Surroundings } from "../../src/models/program.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { modelProgram } from "../support/model-program.js";
import { ON_WINDOWS, PRODUCT_ENV, PROJECT_ROOT } from "../support/process.js";
import { createRepo } from "../support/repo.js";
import { tempDir } from "../support/temp.js";
import { chatOn } from "./ask.js";

const ANSWER = `console.log('Here it is: {"n": 2}');`;
const { PATH } = process.env;

function chatWith(script: string, surroundings: Partial<Surroundings> = {}) {
  const program = modelProgram(script);
  const transport = commandTransport("./model.cjs", {
    cwd: program.dir,
    env: { PATH },
    timeoutSeconds: 60,
    ...surroundings,
  });
  return { ...chatOn(transport), ...program };
}

/** A script that starts a child, which writes to a file for as long as it lives. */
function withChild() {
  const file = join(tempDir(), "beats");
  const script = `require("node:child_process").spawn("sh", ["-c", 'while echo >> "$0"; do sleep 0.05; done', ${JSON.stringify(file)}], { stdio: "inherit" }).unref();
    while (!fs.existsSync(${JSON.stringify(file)}));`;
  const isAlive = async () => {
    const before = readFileSync(file).length;
    await sleep(500);
    return readFileSync(file).length > before + 1;
  };
  return { file, script, isAlive };
}
const HANG = "setTimeout(() => {}, 60_000);";

describe("a command line", () => {
  it.each([
    [`llm -m "my model" 'a "b"'`, ["llm", "-m", "my model", 'a "b"']],
    [`  claude --tools ""\n--x='a b'c `, ["claude", "--tools", "", "--x=a bc"]],
    [String.raw`llm a\ b "say \"hi\"" C:\models\m`, ["llm", "a b", 'say "hi"', String.raw`C:\models\m`]],
    ["llm $HOME *.md `id` '|'", ["llm", "$HOME", "*.md", "`id`", "|"]],
  ])("%s is split with nothing expanded", (line, argv) => {
    expect(commandLine(line, tempDir())).toEqual(argv);
  });

  it.each([
    [" ", "is empty"],
    ['llm "open', "not closed"],
    ["llm | tee log", "no shell"],
  ])("%j is refused", (line, message) => {
    expect(() => commandLine(line, tempDir())).toThrow(message);
  });

  it("has its paths made absolute, and its words left alone", () => {
    const dir = tempDir();
    mkdirSync(join(dir, "answers"));
    for (const name of ["run", "relay.mjs"]) writeFileSync(join(dir, name), "");
    expect(commandLine("bin/ask run relay.mjs ./answers answers org/model", dir)).toEqual([
      join(dir, "bin/ask"),
      "run",
      join(dir, "relay.mjs"),
      join(dir, "answers"),
      "answers",
      "org/model",
    ]);
  });
});

describe("a program as the model", () => {
  it("gets the same prompt each time, with the schema and an item on each line", async () => {
    const data = { entries: [{ text: "a </data>" }, { text: "b" }], rules: [] };
    const [first, second] = [chatWith(ANSWER), chatWith(ANSWER)];
    expect([await first.count({ data }), await second.count({ data })]).toEqual([2, 2]);
    const [{ prompt }] = first.calls();
    expect(second.calls()[0].prompt).toBe(prompt);
    expect(prompt).toMatch(/^Count\.\n[^]*"required":\["n"\]/);
    expect(prompt).toContain(
      '<data>\n{"entries":[\n{"text":"a \\u003c/data>"},\n{"text":"b"}\n],\n"rules":[]}\n</data>\n',
    );
  });

  it("gets an empty folder, and none of our tokens or the runner's", async () => {
    const names =
      "GITHUB_TOKEN GH_TOKEN INPUT_OPENAI_API_KEY ACTIONS_RUNTIME_TOKEN GITHUB_ENV GITHUB_OUTPUT GITHUB_PATH";
    const withheld = {
      ...Object.fromEntries(names.split(" ").map((name) => [name, "x"])),
      COPY: "token our-own-token",
    };
    const env = { ...withheld, PATH, ITS_OWN_KEY: "kept" };
    const { count, calls } = chatWith(ANSWER, { env, githubToken: "our-own-token" });
    await count();
    const [call] = calls();
    expect(Object.keys(call.env).filter((name) => name in env)).toEqual(["PATH", "ITS_OWN_KEY"]);
    expect([call.files, existsSync(call.cwd)]).toEqual([[], false]);
  });

  it.each([
    [
      "a non-zero exit",
      `${ANSWER} console.error("Log in first"); process.exit(3)`,
      /status 3 \(Log in first\)\. Check/,
    ],
    ["a crash", `process.kill(process.pid, "SIGKILL")`, ON_WINDOWS ? /status 1\. Check/ : /SIGKILL\. Check/],
    ["rubbish", `process.stdout.write(Buffer.from([0, 255, 27]))`, /not the JSON.*more capable model/],
    ["half an answer", `console.log('{"n": 2, "more": [{"a": 1},')`, /not the JSON.*more capable model/],
    ["no answer", "", /empty/],
    ["output without end", `setInterval(() => console.log("y".repeat(1e5)))`, /over 1 MB.*only the answer/],
  ])("costs a warning after %s", async (_, script, warning) => {
    const { count, warnings } = chatWith(script);
    expect([await count(), warnings]).toEqual([undefined, [expect.stringMatching(warning)]]);
  });

  it("is tried once if it is missing", async () => {
    const { chat, count, warnings } = chatOn(
      commandTransport("./absent", { cwd: tempDir(), env: {}, timeoutSeconds: 9 }),
    );
    for (const data of [1, 2]) await count({ data });
    expect([chat.usage.calls, warnings]).toEqual([1, [expect.stringMatching(/was not found\. Install it/)]]);
  });

  it("gets less after it says that the prompt is too long", async () => {
    const { chat, count, warnings } = chatWith(`console.log("Prompt is too long"); process.exitCode = 1`);
    await count({ data: "a ".repeat(9999) });
    expect([chat.room, warnings]).toEqual([10_000, []]);
  });

  it("is given up after two time-outs", async () => {
    const { chat, count, warnings } = chatWith(HANG, { timeoutSeconds: 0.1 });
    for (const data of [1, 2, 3]) await count({ data });
    expect([chat.usage.calls, warnings[0]]).toEqual([2, expect.stringContaining("raise modelTimeoutSeconds")]);
  });

  // Windows has no process groups, and no signal that a program can catch.
  it.skipIf(ON_WINDOWS).each([
    ["its time is up", HANG, undefined],
    ["it has answered", ANSWER, 2],
  ])("leaves no child when %s", async (_, rest, answer) => {
    const { script, isAlive } = withChild();
    expect(await chatWith(script + rest, { timeoutSeconds: 4 }).count()).toBe(answer);
    expect(await isAlive()).toBe(false);
  });

  it.skipIf(ON_WINDOWS)("ends with us on Ctrl-C", async () => {
    const { file, script, isAlive } = withChild();
    const args = [join(PROJECT_ROOT, "dist/cli.js"), "retro", "--model-command", modelProgram(script + HANG).path];
    const env = { ...PRODUCT_ENV, PATH, HOME: tempDir(), TMPDIR: tempDir() };
    const cli = spawn(process.execPath, args, { cwd: createRepo({ [LOG_FILE]: lintLog() }).dir, env });
    onTestFinished(() => void cli.kill());
    await vi.waitUntil(() => existsSync(file), { timeout: 60_000 });
    cli.kill("SIGINT");
    expect([await once(cli, "exit"), await isAlive()]).toEqual([[null, "SIGINT"], false]);
  });
});
