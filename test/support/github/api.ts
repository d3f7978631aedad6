export const OWNER = "acme";
export const REPOSITORY = `${OWNER}/widgets`;
export const REPO_PATH = `/repos/${REPOSITORY}`;

/** The workflow token's user. */
export const BOT = "github-actions[bot]";
/** Another app with write access, such as a stale bot. */
export const OTHER_BOT = "stale[bot]";
export const WRITER = "wendy";
export const STRANGER = "sam";
export const USERS = [OWNER, BOT, OTHER_BOT, WRITER, STRANGER];

export const tokenOf = (login: string) => `test-token-${login.replace(/\W/g, "")}`;

export interface Request {
  method: string;
  /** Decoded, and without the query. */
  path: string;
  query: Record<string, string>;
  body?: any;
  /** Whose token it carries. */
  user: string;
}

export interface Reply {
  status: number;
  body?: any;
  headers?: Record<string, string>;
}

export type Handler = (request: Request) => Promise<Reply>;

export const ok = (body: unknown): Reply => ({ status: 200, body });
export const refusal = (status: number, message: string): Reply => ({ status, body: { message } });

/** Calls to the test repository, by a path below it. A refusal throws, except in `find`. */
export class Api {
  constructor(private readonly handle: Handler) {}

  async call(method: string, path: string, body?: unknown, user = OWNER): Promise<any> {
    const reply = await this.send(method, path, body, user);
    if (reply.status >= 400) throw new Error(`${method} ${path}: ${reply.status} ${reply.body?.message}`);
    return reply.body;
  }

  get(path: string): Promise<any> {
    return this.call("GET", path);
  }

  async find(path: string): Promise<any> {
    const reply = await this.send("GET", path);
    return reply.status === 200 ? reply.body : undefined;
  }

  async list(path: string): Promise<any[]> {
    const items = [];
    for (let page = 1; ; page++) {
      const batch = await this.get(`${path}${path.includes("?") ? "&" : "?"}per_page=100&page=${page}`);
      items.push(...batch);
      if (batch.length < 100) return items;
    }
  }

  send(method: string, target: string, body?: unknown, user = OWNER): Promise<Reply> {
    const [path, search] = target.split("?");
    const query = Object.fromEntries(new URLSearchParams(search));
    return this.handle({ method, path: REPO_PATH + path, query, body, user });
  }
}
