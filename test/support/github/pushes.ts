import { Api, ok, REPO_PATH, type Handler, type Reply, type Request } from "./api.js";
import { GitData } from "./git-data.js";

const NO_COMMIT = "0".repeat(40);

/** Who moved each branch, as the repository's activity tells. */
export class Pushes {
  /** The newest first. */
  log: { ref: string; user: string }[] = [];

  constructor(private readonly upstream: Handler) {}

  /** Passes any request on, and notes a push that went through. */
  readonly handle: Handler = async (request) => {
    const { method, path, body, user } = request;
    const match = /^POST \/git\/refs$|^PATCH \/git\/(refs\/.+)$/.exec(`${method} ${path.replace(REPO_PATH, "")}`);
    if (!match) return this.upstream(request);
    const ref: string = match[1] ?? body.ref;
    const before = await new GitData(new Api(this.upstream)).tip(ref.replace("refs/heads/", ""));
    const reply = await this.upstream(request);
    const id = this.log.length + 1;
    const entry = { id, node_id: `PSH_${id}`, ref, user, before: before ?? NO_COMMIT, after: body.sha };
    const kind = { activity_type: before ? "push" : "branch_creation", timestamp: new Date().toISOString() };
    if (reply.status < 300) this.log.unshift({ ...entry, ...kind });
    return reply;
  };

  async list({ query }: Request): Promise<Reply> {
    const pushes = [];
    for (const { user, ...push } of this.log.filter(({ ref }) => ref === query.ref))
      pushes.push({ ...push, actor: (await this.upstream({ method: "GET", path: "/user", query: {}, user })).body });
    return ok(pushes);
  }
}
