import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { memoize } from "../../domain/collections.js";
import { given } from "../../settings/environment.js";
import type { Options } from "../../workspace/options.js";
import { standingIn } from "../folder.js";
import { folderFor, rootsOf } from "./checkout.js";
import { reflectTool } from "./reflect.js";
import { retroTools } from "./retro.js";
import { oneAtATime, resultOf, type Tool } from "./tool.js";
import { readingTools } from "./views.js";

const INSTRUCTIONS = `This repository keeps a log of what coding agents learned in it.
Before a task, call guide. After a task that taught you something that will matter again, call reflect.
When asked for a retro, call retro_read and do as it says.
Only people approve, reject or roll back an amendment. Do not do so yourself, in any way.`;

function toolsWith(options: Options) {
  // Twenty readings at once would only take twenty times the memory. A reflection need not wait behind them.
  const lanes = [[...readingTools(options), ...retroTools(options)], [reflectTool(options)]];
  return lanes.flatMap((lane) => {
    const inTurn = oneAtATime();
    return lane.map((tool): Tool => ({ ...tool, run: (args) => inTurn(() => tool.run(args)) }));
  });
}

/** Serves until standard input closes. Each call finds and opens the repository anew, and so sees it as it is then. */
export function serve(flags: Options, version: string): void {
  const started = process.cwd();
  const toolsIn = memoize((folder: string) => toolsWith(standingIn(folder, flags)));
  const build = () => {
    const server = new McpServer({ name: "playbook-refine", version }, { instructions: INSTRUCTIONS });
    for (const [at, { name, description, input, readOnly, run }] of toolsIn(started).entries()) {
      const annotations = { readOnlyHint: readOnly, destructiveHint: false, openWorldHint: false };
      server.registerTool(name, { description, inputSchema: input, annotations }, async (args, context) => {
        if (flags.dir !== undefined) return resultOf(run(args));
        const roots = await rootsOf(server, context);
        if (!Array.isArray(roots)) return roots;
        const folder = folderFor(roots, started, given(process.env.CLAUDE_PROJECT_DIR));
        return resultOf((toolsIn(folder)[at]?.run ?? run)(args));
      });
    }
    return server;
  };
  serveStdio(build, { onerror: ({ message }) => flags.logger?.warn(message) });
}
