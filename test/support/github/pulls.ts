import { Api, BOT, ok, refusal, type Handler, type Reply, type Request } from "./api.js";
import { GitData } from "./git-data.js";
import { mergeCommits } from "./three-way.js";

const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi;

/** Pull requests that follow their branches and really merge. emulate's keep their first SHA and overwrite the base. */
export class Pulls {
  private readonly api: Api;
  private readonly data: GitData;
  /** What we know of each closed pull request and emulate does not. */
  endings = new Map<number, { headSha: string; closedBy: any; merge?: object }>();
  locked = new Set<number>();
  /** GitHub has yet to work out how open pull requests merge into the new base. A person is never that fast. */
  baseJustMoved = false;

  constructor(private readonly upstream: Handler) {
    this.api = new Api(upstream);
    this.data = new GitData(this.api);
  }

  async find(number: number): Promise<any> {
    const pull = await this.api.find(`/pulls/${number}`);
    return pull && this.current(pull);
  }

  async all(): Promise<any[]> {
    return Promise.all((await this.api.list("/pulls?state=all")).map((pull) => this.current(pull)));
  }

  closedBy(number: number): any {
    return this.endings.get(number)?.closedBy ?? null;
  }

  async get(number: number): Promise<Reply> {
    const pull = await this.find(number);
    if (!pull) return refusal(404, "Not Found");
    if (pull.state === "closed") return ok({ ...pull, mergeable: null, mergeable_state: "unknown" });
    const mergeable = Boolean(await mergeCommits(this.data, pull.base.sha, pull.head.sha));
    return ok({ ...pull, mergeable, mergeable_state: mergeable ? "clean" : "dirty" });
  }

  async list(request: Request): Promise<Reply> {
    const reply = await this.upstream(request);
    const pulls = await Promise.all(reply.body.map((pull: any) => this.current(pull)));
    // GitHub gives these only for a single pull request.
    const detail = ["merged", "merged_by", "mergeable", "mergeable_state", "comments", "commits"];
    for (const pull of pulls) for (const key of detail) delete pull[key];
    return { ...reply, body: pulls };
  }

  async create(request: Request): Promise<Reply> {
    const { base } = request.body;
    const head = request.body.head.split(":").at(-1);
    const [headSha, baseSha] = [await this.data.tip(head), await this.data.tip(base)];
    if (!headSha || !baseSha) return invalid({ field: headSha ? "base" : "head", code: "invalid" });
    if ((await this.api.list(`/pulls?head=${head}&base=${base}`)).length) {
      return invalid({ code: "custom", message: `A pull request already exists for ${head}.` });
    }
    if ((await this.data.history(baseSha)).some(({ sha }) => sha === headSha)) {
      return invalid({ code: "custom", message: `No commits between ${base} and ${head}` });
    }
    return this.upstream(request);
  }

  async update(number: number, body: any, user: string): Promise<Reply> {
    const pull = await this.find(number);
    if (!pull) return refusal(404, "Not Found");
    if (body.state === "open" && (pull.merged || !(await this.data.tip(pull.head.ref)))) {
      return invalid({ field: "state", code: "custom", message: "state cannot be changed." });
    }
    const reply = await this.api.send("PATCH", `/pulls/${number}`, body, user);
    if (reply.status !== 200) return reply;
    if (body.state === "open") this.endings.delete(number);
    if (body.state === "closed" && pull.state === "open") {
      this.endings.set(number, { headSha: pull.head.sha, closedBy: await this.user(user) });
    }
    return ok(await this.find(number));
  }

  async merge(number: number, { body = {}, user }: Request): Promise<Reply> {
    const pull = await this.find(number);
    if (!pull) return refusal(404, "Not Found");
    if (pull.draft) return refusal(405, "Pull Request is still a draft");
    if (body.sha && body.sha !== pull.head.sha) {
      return refusal(409, "Head branch was modified. Review and try the merge again.");
    }
    if (this.baseJustMoved && user === BOT) {
      this.baseJustMoved = false;
      return refusal(405, "Base branch was modified. Review and try the merge again.");
    }
    const entries = pull.state === "open" && (await mergeCommits(this.data, pull.base.sha, pull.head.sha));
    if (!entries) return refusal(405, "Pull Request is not mergeable");

    const linear = body.merge_method === "squash" || body.merge_method === "rebase";
    const title = linear ? `${pull.title} (#${number})` : `Merge pull request #${number} from ${pull.head.label}`;
    const message = [body.commit_title ?? title, body.commit_message].filter(Boolean).join("\n\n");
    const sha = await this.data.writeCommit(
      entries,
      [pull.base.sha, ...(linear ? [] : [pull.head.sha])],
      message,
      user,
    );
    await this.data.setTip(pull.base.ref, sha);

    const closed = await this.api.call("PATCH", `/pulls/${number}`, { state: "closed" }, user);
    const closedBy = await this.user(user);
    const merge = { merged: true, merged_at: closed.closed_at, merged_by: closedBy, merge_commit_sha: sha };
    this.endings.set(number, { headSha: pull.head.sha, closedBy, merge });
    for (const [, issue] of `${pull.body}\n${message}`.matchAll(CLOSING_KEYWORD)) {
      await this.api.send("PATCH", `/issues/${issue}`, { state: "closed" }, user);
    }
    return ok({ sha, merged: true, message: "Pull Request successfully merged" });
  }

  /** emulate locks only issues. */
  async lock(number: number, request: Request): Promise<Reply> {
    if (!(await this.find(number))) return this.upstream(request);
    this.locked[request.method === "PUT" ? "add" : "delete"](number);
    await this.api.call("PATCH", `/pulls/${number}`, {}, request.user);
    return { status: 204 };
  }

  /** GraphQL's `markPullRequestReadyForReview`. */
  async markReady({ body, user }: Request): Promise<Reply> {
    const pull = (await this.all()).find(({ node_id }) => Object.values(body.variables).includes(node_id));
    if (!pull) return ok({ data: null, errors: [{ type: "NOT_FOUND", message: "Could not resolve to a node" }] });
    await this.update(pull.number, { draft: false }, user);
    return ok({ data: { markPullRequestReadyForReview: { pullRequest: { isDraft: false } } } });
  }

  /** Deleting a branch closes its pull requests. */
  async deleteBranch(branch: string, request: Request): Promise<Reply> {
    if (!(await this.data.tip(branch))) return refusal(422, "Reference does not exist");
    for (const { number } of await this.api.list(`/pulls?head=${branch}`)) {
      await this.update(number, { state: "closed" }, request.user);
    }
    return this.upstream(request);
  }

  private async current(pull: any): Promise<any> {
    const ending = this.endings.get(pull.number);
    const comments = await this.api.list(`/issues/${pull.number}/comments`);
    return {
      ...pull,
      ...ending?.merge,
      head: { ...pull.head, sha: ending?.headSha ?? (await this.data.tip(pull.head.ref)) },
      base: { ...pull.base, sha: await this.data.tip(pull.base.ref) },
      locked: this.locked.has(pull.number),
      comments: comments.length,
      updated_at: [pull, ...comments]
        .map((item) => item.updated_at)
        .sort()
        .at(-1),
    };
  }

  private async user(login: string): Promise<any> {
    return (await this.upstream({ method: "GET", path: "/user", query: {}, user: login })).body;
  }
}

function invalid(error: object): Reply {
  const errors = [{ resource: "PullRequest", ...error }];
  return {
    status: 422,
    body: { message: "Validation Failed", errors, documentation_url: "https://docs.github.com/rest" },
  };
}
