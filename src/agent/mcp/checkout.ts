import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  type InputRequiredResult,
  inputResponse,
  type McpServer,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { isRecord } from "../../domain/collections.js";
import { realPath, statOf } from "../../files/inside.js";

const ROOTS_MS = 5000;

/** The URIs of the client's roots. Since protocol 2026-07-28, a call must first be answered with a request for them. */
export async function rootsOf(
  { server }: McpServer,
  { mcpReq }: ServerContext,
): Promise<string[] | InputRequiredResult> {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  const offered = envelope[CLIENT_CAPABILITIES_META_KEY];
  if (isRecord(offered)) {
    if (offered.roots && !mcpReq.inputResponses)
      return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
    const answer = inputResponse(mcpReq.inputResponses, "roots");
    return answer.kind === "roots" ? answer.roots.map(({ uri }) => uri) : [];
  }
  /* eslint-disable @typescript-eslint/no-deprecated -- Clients that send `initialize` can be asked in no other way. */
  if (!server.getClientCapabilities()?.roots) return [];
  const answer = await server.listRoots(undefined, { timeout: ROOTS_MS }).catch(() => undefined);
  /* eslint-enable @typescript-eslint/no-deprecated */
  return answer?.roots.map(({ uri }) => uri) ?? [];
}

/**
 * Where the agent works: a root of the client's, else the checkout that we were started in. `projectDir` comes last,
 * as it stays behind when an agent moves to a worktree.
 */
export function folderFor(rootUris: readonly string[], started: string, projectDir: string | undefined): string {
  const roots = rootUris.flatMap(folderAt);
  const here = checkoutOf(realPath(started));
  const root = roots.find((each) => here && checkoutOf(each) === here) ?? roots.find(checkoutOf) ?? roots[0];
  return root ?? (here ? started : (projectDir ?? started));
}

function folderAt(uri: string): string[] {
  try {
    const path = realPath(fileURLToPath(uri));
    return statOf(path)?.isDirectory() ? [path] : [];
  } catch {
    return []; // It is not on this machine.
  }
}

function checkoutOf(folder: string): string | undefined {
  if (statOf(join(folder, ".git"))) return folder;
  return folder === dirname(folder) ? undefined : checkoutOf(dirname(folder));
}
