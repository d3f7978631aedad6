import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { given } from "../../settings/environment.js";
import type { Options } from "../../workspace/options.js";
import { standingIn } from "../folder.js";
import { reflectTool } from "./reflect.js";
import { retroTools } from "./retro.js";
import { oneAtATime, resultOf } from "./tool.js";
import { readingTools } from "./views.js";

const INSTRUCTIONS = `This repository keeps a log of what coding agents learned in it.
Before a task, call guide. After a task that taught you something that will matter again, call reflect.
When asked for a retro, call retro_read and do as it says.
Only people approve, reject or roll back an amendment. Do not do so yourself, in any way.`;

/** Serves until standard input closes. Each call opens the repository anew, and so sees it as it is then. */
export function serve(flags: Options, version: string): void {
  const options = standingIn(given(process.env.CLAUDE_PROJECT_DIR), flags);
  // Twenty readings at once would only take twenty times the memory. A reflection need not wait behind them.
  const lanes = [[...readingTools(options), ...retroTools(options)], [reflectTool(options)]];
  const tools = lanes.flatMap((lane) => {
    const inTurn = oneAtATime();
    return lane.map((tool) => ({ ...tool, inTurn }));
  });
  const build = () => {
    const server = new McpServer({ name: "playbook-refine", version }, { instructions: INSTRUCTIONS });
    for (const { name, description, input, readOnly, run, inTurn } of tools) {
      const annotations = { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false };
      server.registerTool(name, { description, inputSchema: input, annotations }, (args) =>
        resultOf(inTurn(() => run(args))),
      );
    }
    return server;
  };
  serveStdio(build, { onerror: ({ message }) => options.logger?.warn(message) });
}
