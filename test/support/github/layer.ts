import { Activity } from "./activity.js";
import { Api, BOT, REPO_PATH, USERS, ok, refusal, type Handler, type Reply, type Request } from "./api.js";
import { Edits } from "./edits.js";
import { Issues } from "./issues.js";
import { Pulls } from "./pulls.js";
import { Pushes } from "./pushes.js";
import { restrict, type Switches } from "./restrictions.js";

type Route = [RegExp, (request: Request, parameter: string) => Promise<Reply>];

/** Answers where emulate differs from GitHub, and passes the rest on. */
export function createLayer(emulator: Handler, switches: Switches) {
  const pushes = new Pushes(emulator);
  const upstream = pushes.handle;
  const pulls = new Pulls(upstream);
  const issues = new Issues(upstream, pulls);
  const edits = new Edits(issues);
  const activity = new Activity();

  async function repository(request: Request): Promise<Reply> {
    const settings = { has_issues: !switches.issuesDisabled, has_pull_requests: true };
    return ok({ network_count: 0, subscribers_count: 0, ...(await upstream(request)).body, ...settings });
  }

  async function permission(request: Request, login: string): Promise<Reply> {
    const reply = await upstream(request);
    if (reply.status === 404 && !USERS.includes(login)) return reply;
    const names: Record<string, string> = { push: "write", maintain: "write", triage: "read", pull: "read" };
    const { permission = "read", role_name = "read" } = reply.body;
    const user = (await upstream({ method: "GET", path: "/user", query: {}, user: login })).body;
    return ok({ permission: names[permission] ?? permission, role_name, user: { ...user, role_name } });
  }

  async function graphql(request: Request): Promise<Reply> {
    const { query } = request.body;
    if (query.includes("markPullRequestReadyForReview")) return pulls.markReady(request);
    return /\bviewer\b/.test(query) ? ok({ data: { viewer: { login: request.user } } }) : edits.query(request);
  }

  /** Git keeps branches like files, so none can be named as if it lay inside another. */
  async function createBranch(request: Request): Promise<Reply> {
    const wanted = `${request.body.ref.replace("refs/heads/", "")}/`;
    const taken = (await new Api(upstream).list("/branches")).map(({ name }) => `${name}/`);
    const clashes = taken.some((name) => name !== wanted && (name.startsWith(wanted) || wanted.startsWith(name)));
    return clashes ? refusal(422, "Reference update failed") : upstream(request);
  }

  async function moveBase(request: Request): Promise<Reply> {
    const reply = await upstream(request);
    pulls.baseJustMoved ||= reply.status === 200;
    return reply;
  }

  async function pull(number: number): Promise<Reply> {
    const reply = await pulls.get(number);
    const isBlocked = switches.blockMerges && reply.body.mergeable;
    return isBlocked ? ok({ ...reply.body, mergeable_state: "blocked" }) : reply;
  }

  const routes: Route[] = [
    [/^GET $/, repository],
    [/^GET \/collaborators\/(.+)\/permission$/, permission],
    [/^POST \/graphql$/, graphql],
    [/^GET \/issues$/, (request) => issues.list(request, { pullsOnly: switches.issuesDisabled })],
    [/^GET \/issues\/comments$/, (request) => issues.listComments(request)],
    [/^GET \/issues\/(\d+)$/, (_, n) => issues.get(+n)],
    [/^PATCH \/issues\/(\d+)$/, (request, n) => edits.track(+n, request.user, () => issues.update(+n, request))],
    [/^(?:PUT|DELETE) \/issues\/(\d+)\/lock$/, (request, n) => pulls.lock(+n, request)],
    [/^GET \/pulls$/, (request) => pulls.list(request)],
    [/^POST \/pulls$/, (request) => pulls.create(request)],
    [/^GET \/pulls\/(\d+)$/, (_, n) => pull(+n)],
    [/^PATCH \/pulls\/(\d+)$/, ({ body, user }, n) => edits.track(+n, user, () => pulls.update(+n, body, user))],
    [/^PUT \/pulls\/(\d+)\/merge$/, (request, n) => pulls.merge(+n, request)],
    [/^POST \/git\/commits$/, (request) => upstream({ ...request, body: { parents: [], ...request.body } })],
    [/^POST \/git\/refs$/, createBranch],
    [/^PATCH \/git\/refs\/heads\/main$/, moveBase],
    [/^GET \/activity$/, (request) => pushes.list(request)],
    [/^DELETE \/git\/refs\/heads\/(.+)$/, (request, branch) => pulls.deleteBranch(branch, request)],
  ];

  async function answer(request: Request): Promise<Reply> {
    const early = restrict(switches, request) ?? activity.answer(request);
    if (early) return early;

    const path = request.path.replace(REPO_PATH, "");
    const number = Number(/^\/issues\/(\d+)/.exec(path)?.[1]);
    if (issues.deleted.has(number)) return refusal(410, "This issue was deleted");
    if (number && switches.issuesDisabled && !(await pulls.find(number))) {
      return refusal(410, "Issues are disabled for this repo");
    }

    const comments = request.method === "POST" && path === `/issues/${number}/comments`;
    if (comments && request.user === BOT && (await issues.find(number))?.locked) {
      return refusal(403, "Unable to create comment because issue is locked.");
    }

    for (const [pattern, handle] of routes) {
      const match = pattern.exec(`${request.method} ${path}`);
      if (match) return handle(request, match[1]);
    }
    return upstream(request);
  }

  const handle: Handler = async (request) => {
    const reply = await answer(request);
    return { ...reply, body: reply.body && JSON.parse(JSON.stringify(reply.body, completed)) };
  };
  function checkpoint() {
    const saved = structuredClone([
      pulls.endings,
      pulls.locked,
      pulls.baseJustMoved,
      issues.deleted,
      edits.last,
      pushes.log,
    ] as const);
    return () =>
      void ([pulls.endings, pulls.locked, pulls.baseJustMoved, issues.deleted, edits.last, pushes.log] =
        structuredClone(saved));
  }
  return { handle, pushes, checkpoint, activity, deleteIssue: (number: number) => void issues.deleted.add(number) };
}

/** emulate can only seed people, and its labels are older than GitHub's schema. */
function completed(_key: string, value: any): any {
  if (value?.type === "User" && value.login?.endsWith("[bot]")) return { ...value, type: "Bot" };
  return value?.color && "default" in value ? { archived_at: null, archived_by: null, ...value } : value;
}
