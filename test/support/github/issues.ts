import { Api, ok, refusal, type Handler, type Reply, type Request } from "./api.js";
import type { Pulls } from "./pulls.js";

/** The issues API as GitHub has it, where every pull request is also an issue. */
export class Issues {
  deleted = new Set<number>();
  private readonly api: Api;

  constructor(
    private readonly upstream: Handler,
    private readonly pulls: Pulls,
  ) {
    this.api = new Api(upstream);
  }

  async find(number: number): Promise<any> {
    const pull = await this.pulls.find(number);
    return pull ? this.asIssue(pull) : this.api.find(`/issues/${number}`);
  }

  async get(number: number): Promise<Reply> {
    const issue = await this.find(number);
    return issue ? ok(issue) : refusal(404, "Not Found");
  }

  async update(number: number, request: Request): Promise<Reply> {
    if (!(await this.pulls.find(number))) return this.upstream(request);
    const { labels, ...fields } = request.body;
    if (labels) await this.api.call("PUT", `/issues/${number}/labels`, { labels }, request.user);
    const reply = await this.pulls.update(number, fields, request.user);
    return reply.status === 200 ? this.get(number) : reply;
  }

  async list(request: Request, { pullsOnly = false } = {}): Promise<Reply> {
    const { state = "open", creator, labels, since, sort = "created", direction = "desc" } = request.query;
    const wanted = labels?.split(",") ?? [];
    const issues = (await this.all())
      .filter((issue) => !pullsOnly || issue.pull_request)
      .filter((issue) => state === "all" || issue.state === state)
      .filter((issue) => !creator || issue.user.login === creator)
      .filter((issue) => wanted.every((name) => issue.labels.some((label: any) => label.name === name)))
      .filter((issue) => updatedSince(issue, since))
      .map((issue) => ({ ...issue, closed_by: undefined })); // Not promised in lists.
    return paginate(sorted(issues, sort, direction), request);
  }

  async listComments(request: Request): Promise<Reply> {
    const { since, sort, direction = "desc" } = request.query;
    const threads = await Promise.all(
      (await this.all())
        .filter(({ comments }) => comments)
        .map(({ number }) => this.api.list(`/issues/${number}/comments`)),
    );
    const comments = threads.flat().filter((comment) => updatedSince(comment, since));
    return paginate(sort ? sorted(comments, sort, direction) : sorted(comments, "created", "asc"), request);
  }

  private async all(): Promise<any[]> {
    const pulls = (await this.pulls.all()).map((pull) => this.asIssue(pull));
    return [...(await this.api.list("/issues?state=all")), ...pulls].filter(({ number }) => !this.deleted.has(number));
  }

  private asIssue(pull: any): any {
    const shared =
      "id node_id number title body user labels assignee milestone state draft locked comments html_url created_at updated_at closed_at";
    return {
      ...Object.fromEntries(shared.split(" ").map((key) => [key, pull[key]])),
      url: pull.issue_url,
      repository_url: pull.base.repo.url,
      ...Object.fromEntries(["comments", "events", "labels"].map((key) => [`${key}_url`, `${pull.issue_url}/${key}`])),
      state_reason: null,
      closed_by: this.pulls.closedBy(pull.number),
      pull_request: Object.fromEntries(
        ["url", "html_url", "diff_url", "patch_url", "merged_at"].map((key) => [key, pull[key]]),
      ),
    };
  }
}

const updatedSince = (item: any, since?: string) => !since || Date.parse(item.updated_at) >= Date.parse(since);

function sorted(items: any[], sort: string, direction: string): any[] {
  const key = (item: any) => (sort === "comments" ? item.comments : Date.parse(item[`${sort}_at`]));
  const ascending = items.toSorted((a, b) => key(a) - key(b) || (a.number ?? a.id) - (b.number ?? b.id));
  return direction === "asc" ? ascending : ascending.reverse();
}

function paginate(items: any[], { path, query }: Request): Reply {
  const page = Number(query.page ?? 1);
  const size = Math.min(Number(query.per_page ?? 30), 100);
  const next = `<${path}?${new URLSearchParams({ ...query, page: `${page + 1}` })}>; rel="next"`;
  const headers = page * size < items.length ? { link: next } : undefined;
  return { ...ok(items.slice((page - 1) * size, page * size)), headers };
}
