import { setTimeout as sleep } from "node:timers/promises";
import type { getOctokit } from "@actions/github";
import { InputError } from "../domain/errors.js";
import type { Logger } from "../domain/logger.js";
import { retryDelay } from "./retry.js";

export interface GitHubOptions {
  /** OWNER/NAME. */
  repository: string;
  token: string;
  apiUrl?: string;
  /** The pause between writes, and the unit of the backoff. GitHub asks for a second. */
  writeGapMs?: number;
  timeoutMs?: number;
}

export interface GitHub {
  api: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  /** Gives lists a moment to show the last write. */
  settle(): Promise<void>;
}

export async function connect(options: GitHubOptions, logger: Logger): Promise<GitHub> {
  const { repository, token, apiUrl, writeGapMs = 1000, timeoutMs = 30_000 } = options;
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(repository) ?? [];
  if (!owner || !repo) throw new InputError(`"${repository}" is not a repository. Give it as OWNER/NAME.`);
  if (!token) throw new InputError('There is no GitHub token. Set GITHUB_TOKEN, or the "token" input of the Action.');

  const { getOctokit } = await import("@actions/github");
  const quiet = () => undefined;
  const log = { debug: quiet, info: quiet, warn: quiet, error: quiet };
  const api = getOctokit(token, { log, ...(apiUrl && { baseUrl: apiUrl.replace(/\/$/, "") }) });
  let lastWrite = 0;
  api.hook.wrap("request", async (send, request) => {
    const writes = request.method !== "GET" && !request.url.endsWith("/graphql");
    const isHeavy = request.request.isHeavy === true;
    for (let attempt = 0; ; attempt++) {
      // A clock that is put back must not lengthen the pause.
      if (writes) await sleep(Math.min(writeGapMs, Math.max(0, lastWrite + writeGapMs - Date.now())));
      // Inner hooks are bound to this very object, so a copy with the signal would not reach them.
      request.request = { ...request.request, log, signal: AbortSignal.timeout(timeoutMs) };
      try {
        if (writes) lastWrite = Date.now();
        return await send(request);
      } catch (error) {
        const delay = retryDelay(error, { ...request, isHeavy }, attempt, Date.now(), writeGapMs);
        if (delay === undefined) throw error;
        if (delay >= 5000) logger.progress(`GitHub asks for a pause of ${Math.ceil(delay / 1000)} s.`);
        await sleep(delay);
      }
    }
  });
  return { api, repo: { owner, repo }, settle: () => sleep(3 * writeGapMs) };
}
