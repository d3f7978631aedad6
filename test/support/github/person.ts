import type { Files } from "../repo.js";
import type { Api } from "./api.js";
import type { GitData } from "./git-data.js";

export interface WorkflowEvent {
  name: string;
  payload: any;
}

/** What a user does on GitHub. Each deed returns its event: pass that to a run, or ignore it to lose the run. */
export class Person {
  constructor(
    readonly login: string,
    private readonly api: Api,
    private readonly data: GitData,
  ) {}

  /** Commits to a branch, protected or not; a new branch starts from `main`. Returns the commit's SHA. */
  async push(files: Files, { branch = "main", message = "Update files" } = {}): Promise<string> {
    const parent = (await this.data.tip(branch)) ?? (await this.data.tip("main"));
    const sha = await this.data.commitFiles(files, parent, message, this.login);
    await this.data.setTip(branch, sha, this.login);
    return sha;
  }

  /** Puts a branch back to an earlier commit. */
  forcePush(sha: string, branch = "main"): Promise<void> {
    return this.data.setTip(branch, sha, this.login);
  }

  async openIssue(title: string, body = ""): Promise<number> {
    return (await this.call("POST", "/issues", { title, body })).number;
  }

  async openPull(head: string, { title = head, body = "", draft = false } = {}): Promise<number> {
    return (await this.call("POST", "/pulls", { head, base: "main", title, body, draft })).number;
  }

  async comment(number: number, body: string): Promise<WorkflowEvent> {
    const comment = await this.call("POST", `/issues/${number}/comments`, { body });
    return this.event("issue_comment", { action: "created", comment, issue: await this.api.get(`/issues/${number}`) });
  }

  async editComment(id: number, body: string): Promise<void> {
    await this.call("PATCH", `/issues/comments/${id}`, { body });
  }

  close(number: number, reason?: "completed" | "not_planned"): Promise<WorkflowEvent> {
    return this.update(number, "closed", { state: "closed", state_reason: reason });
  }

  reopen(number: number): Promise<WorkflowEvent> {
    return this.update(number, "reopened", { state: "open" });
  }

  async lock(number: number, locked = true): Promise<void> {
    await this.call(locked ? "PUT" : "DELETE", `/issues/${number}/lock`, {});
  }

  async editBody(number: number, edit: string | ((body: string) => string)): Promise<WorkflowEvent> {
    const body = typeof edit === "string" ? edit : edit((await this.api.get(`/issues/${number}`)).body);
    return this.update(number, "edited", { body });
  }

  async merge(number: number, method: "merge" | "squash" | "rebase" = "merge"): Promise<WorkflowEvent> {
    await this.call("PUT", `/pulls/${number}/merge`, { merge_method: method });
    return this.pullEvent(number, "closed");
  }

  async markReady(number: number): Promise<WorkflowEvent> {
    return this.update(number, "ready_for_review", { draft: false });
  }

  async review(number: number, verdict = "APPROVE", body = ""): Promise<WorkflowEvent> {
    const pull = await this.api.get(`/pulls/${number}`);
    const review = await this.call("POST", `/pulls/${number}/reviews`, {
      event: verdict,
      body,
      commit_id: pull.head.sha,
    });
    return this.event("pull_request_review", { action: "submitted", review, pull_request: pull });
  }

  async deleteBranch(branch: string): Promise<void> {
    await this.call("DELETE", `/git/refs/heads/${branch}`);
  }

  dispatch(inputs: Record<string, string> = {}): Promise<WorkflowEvent> {
    return this.event("workflow_dispatch", { inputs, ref: "refs/heads/main" });
  }

  private async update(number: number, action: string, fields: object): Promise<WorkflowEvent> {
    const issue = await this.call("PATCH", `/issues/${number}`, fields);
    return issue.pull_request ? this.pullEvent(number, action) : this.event("issues", { action, issue });
  }

  private async pullEvent(number: number, action: string): Promise<WorkflowEvent> {
    return this.event("pull_request", { action, number, pull_request: await this.api.get(`/pulls/${number}`) });
  }

  private async event(name: string, fields: object): Promise<WorkflowEvent> {
    const sender = { login: this.login, type: this.login.endsWith("[bot]") ? "Bot" : "User" };
    return { name, payload: { ...fields, sender, repository: await this.api.get("") } };
  }

  private call(method: string, path: string, body?: unknown): Promise<any> {
    return this.api.call(method, path, body, this.login);
  }
}
