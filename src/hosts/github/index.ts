import type { PlanContext, Work } from "../../amendments/work.js";
import { RunError } from "../../domain/errors.js";
import type { FileTree } from "../../domain/files.js";
import type { Logger } from "../../domain/logger.js";
import { branchOf, STATE_BRANCH } from "../../domain/paths.js";
import { branchesUnder, readFiles, readTip, type Tip } from "../../github/branches.js";
import { connect, type GitHub, type GitHubOptions } from "../../github/client.js";
import { writeAccess } from "../../github/people.js";
import type { Host, Round } from "../host.js";
import { catchUp } from "./catch-up.js";
import { survey } from "./conversations.js";
import { publishDashboard } from "./dashboard/publish.js";
import { readDashboard } from "./dashboard/read.js";
import { restorer } from "./lost/find.js";
import { RunMemory } from "./memory.js";
import { cursorFor, publish } from "./publish.js";
import type { Remote, Trigger } from "./remote.js";
import { saveState } from "./save.js";

type Connection = GitHubOptions & { trigger?: Trigger };

/**
 * Works on the tip of the default branch. The state is saved first and GitHub is then made to agree with it, so
 * whatever a run leaves undone, the next one finds and finishes.
 */
export async function githubHost(options: Connection, checkout: FileTree, logger: Logger): Promise<Host> {
  const remote = await openRemote(await connect(options, logger), options, checkout, logger);
  let loads = 0;
  return {
    local: false,
    repositoryUrl: remote.url,
    restore: restorer(remote.github),
    async load() {
      if (loads++) remote.memory.tipMoved(await defaultTip(remote.github, remote.defaultBranch, checkout));
      const branches = await branchesUnder(remote.github, branchOf(""));
      const stateHead = branches.get(STATE_BRANCH);
      const stateTip = stateHead === undefined ? undefined : await readFiles(remote.github, stateHead, checkout);
      if (stateTip) remote.memory.stateBranchFound();
      return {
        tree: remote.memory.tip.files,
        stateTree: (stateTip ?? remote.memory.tip).files,
        canEdit: !remote.memory.protection,
        branchIds: [...branches.keys()].map((name) => name.slice(branchOf("").length)),
        catchUp: (work, context) => openRound(remote, stateTip, work, context),
      };
    },
  };
}

async function openRound(remote: Remote, stateTip: Tip | undefined, work: Work, context: PlanContext): Promise<Round> {
  const { state } = work;
  const theirs = remote.memory.roundBegun(state.amendments.map(({ id }) => id));
  const startedAt = new Date().toISOString();
  const news = { ...(await catchUp(remote, await survey(remote, state), work, context)), state, startedAt };
  const dashboard = await readDashboard(remote, state, context.settings);
  const thread = dashboard.discussion?.thread;
  return {
    decisions: news.decisions,
    unheard: new Set(news.unheard.keys()),
    requests: dashboard.requests,
    dashboard: thread && { issueNumber: thread.number, openedBy: thread.author.login },
    keepsDashboard: dashboard.isKept,
    cursorFor: (next) => cursorFor(news, next),
    save: (changes, message) => saveState(remote, stateTip, changes, message),
    async publish(plan, outlook) {
      remote.memory.amendmentsMade(plan.state.amendments.map(({ id }) => id).filter((id) => !theirs.has(id)));
      const { toRecord, failures } = await publish(remote, news, plan, context.settings, theirs);
      return { toRecord: (await publishDashboard(remote, dashboard, plan, outlook)) || toRecord, failures };
    },
  };
}

async function openRemote(
  github: GitHub,
  { trigger }: Connection,
  checkout: FileTree,
  logger: Logger,
): Promise<Remote> {
  const { data } = await github.api.rest.repos.get(github.repo);
  const allowed = { squash: data.allow_squash_merge, merge: data.allow_merge_commit, rebase: data.allow_rebase_merge };
  const memory = new RunMemory(await defaultTip(github, data.default_branch, checkout));
  if ("has_pull_requests" in data && data.has_pull_requests === false) memory.pullsRefused("they are turned off");
  return {
    github,
    logger,
    trigger,
    url: data.html_url,
    defaultBranch: data.default_branch,
    hasIssues: data.has_issues,
    mergeMethods: (["squash", "merge", "rebase"] as const).filter((method) => allowed[method] !== false),
    checkout,
    hasWriteAccess: writeAccess(github),
    memory,
  };
}

async function defaultTip(github: GitHub, branch: string, checkout: FileTree): Promise<Tip> {
  const tip = await readTip(github, branch, checkout);
  if (tip) return tip;
  throw new RunError(`The branch ${branch} cannot be read. Push a first commit, and give the token "contents: write".`);
}
