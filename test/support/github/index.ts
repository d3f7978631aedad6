import { onTestFinished, vi } from "vitest";
import type { Files } from "../repo.js";
import { Api, BOT, OTHER_BOT, OWNER, REPOSITORY, STRANGER, WRITER, tokenOf } from "./api.js";
import { checkout } from "./checkout.js";
import { startEmulator } from "./emulator.js";
import { GitData } from "./git-data.js";
import { createLayer } from "./layer.js";
import { Person, type WorkflowEvent } from "./person.js";
import { startProxy } from "./proxy.js";
import type { Switches } from "./restrictions.js";

export { BOT, OTHER_BOT, OWNER, REPOSITORY, STRANGER, WRITER, refusal, tokenOf } from "./api.js";
export type { WorkflowEvent } from "./person.js";

export const SCHEDULE: WorkflowEvent = { name: "schedule", payload: { schedule: "23 6 * * 1" } };

export interface GitHubOptions extends Switches {
  /** The first commit on `main`. */
  files?: Files;
  /** emulate as its authors wrote it: no switches, request log or interception. */
  plain?: boolean;
}

export type GitHub = Awaited<ReturnType<typeof startGitHub>>;

/** A stateful GitHub on loopback, with one public repository. It stops when the current test ends. */
export async function startGitHub({ files, plain = false, ...switches }: GitHubOptions = {}) {
  const emulator = await startEmulator({ cached: !plain });
  onTestFinished(emulator.close);
  const layer = plain ? undefined : createLayer(emulator.handle, switches);
  const proxy = layer && (await startProxy(layer.handle));
  if (proxy) onTestFinished(proxy.close);

  const url = proxy?.url ?? emulator.url;
  const api = new Api(layer?.handle ?? emulator.handle);
  const data = new GitData(new Api(layer?.pushes.handle ?? emulator.handle));
  if (files) await data.setTip("main", await data.commitFiles(files, undefined, "Initial commit", OWNER));

  async function tip(branch = "main"): Promise<string> {
    const sha = await data.tip(branch);
    if (!sha) throw new Error(`There is no branch ${branch}.`);
    return sha;
  }

  async function readBytes(path: string, branch?: string): Promise<Buffer | undefined> {
    const entry = (await data.entries(await tip(branch))).get(path);
    return entry && data.blob(entry.sha);
  }

  async function changedFiles(sha: string): Promise<string[]> {
    const [parent] = (await api.get(`/git/commits/${sha}`)).parents;
    const [before, after] = [parent ? await data.entries(parent.sha) : new Map(), await data.entries(sha)];
    const paths = [...new Set([...before.keys(), ...after.keys()])];
    return paths.filter((path) => before.get(path)?.sha !== after.get(path)?.sha).sort();
  }

  const allIssues = async () =>
    (await api.list("/issues?state=all&direction=asc")).filter((issue) => !issue.pull_request);
  const isDashboard = ({ title }) => title === "Playbook dashboard";

  return {
    url,
    /** The workflow token. */
    token: tokenOf(BOT),
    /** Points the product here. */
    env: {
      GITHUB_API_URL: url,
      GITHUB_GRAPHQL_URL: `${url}/graphql`,
      GITHUB_SERVER_URL: url,
      GITHUB_REPOSITORY: REPOSITORY,
    },
    switches,
    api,

    owner: new Person(OWNER, api, data),
    writer: new Person(WRITER, api, data),
    stranger: new Person(STRANGER, api, data),
    bot: new Person(BOT, api, data),
    otherBot: new Person(OTHER_BOT, api, data),
    deleteIssue: (number: number) => needsProxy(layer).deleteIssue(number),
    /** Review threads and workflow runs. */
    get activity() {
      return needsProxy(layer).activity;
    },
    /** Every write that took place, by anyone, with its time. */
    changes: () => emulator.history.changes(),
    /** Returns a function that puts everything back as it is now. Needs a faked clock, or the SHAs would differ. */
    checkpoint() {
      const [now, goBack, restore] = [Date.now(), emulator.history.checkpoint(), needsProxy(layer).checkpoint()];
      return async () => {
        await goBack();
        restore();
        vi.setSystemTime(now);
      };
    },

    tip,
    readBytes,
    read: async (path: string, branch?: string) => (await readBytes(path, branch))?.toString(),
    readJson: async (path: string, branch?: string) => JSON.parse(`${(await readBytes(path, branch)) ?? null}`),
    /** Newest first. */
    commits: async (branch?: string) => data.history(await tip(branch)),
    /** The paths in which a commit differs from its first parent. */
    changedFiles,
    branches: async (): Promise<string[]> => (await api.list("/branches")).map(({ name }) => name),
    /** Oldest first, open and closed, without pull requests and the dashboard. */
    issues: async () => (await allIssues()).filter((issue) => !isDashboard(issue)),
    dashboards: async () => (await allIssues()).filter(isDashboard),
    issue: (number: number) => api.get(`/issues/${number}`),
    pulls: () => api.list("/pulls?state=all&direction=asc"),
    pull: (number: number) => api.get(`/pulls/${number}`),
    comments: (number: number) => api.list(`/issues/${number}/comments`),
    checkout: async () => checkout(data, await tip()),

    /** The product's requests so far. */
    requests: () => [...needsProxy(proxy).requests],
    writes: () => needsProxy(proxy).requests.filter(({ method, path }) => method !== "GET" && path !== "/graphql"),
    clearRequests: () => void needsProxy(proxy).requests.splice(0),
    get intercept() {
      return needsProxy(proxy).intercept;
    },
  };
}

function needsProxy<T>(part: T | undefined): T {
  if (!part) throw new Error("This is not available against plain emulate.");
  return part;
}
