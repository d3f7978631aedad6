import { ok, type Reply, type Request } from "./api.js";
import type { Issues } from "./issues.js";

/** Who last edited the body of an issue or pull request, which only GraphQL tells. */
export class Edits {
  last = new Map<number, object>();

  constructor(private readonly issues: Issues) {}

  /** Carries out an update, and notes its author if the body changed. */
  async track(number: number, user: string, update: () => Promise<Reply>): Promise<Reply> {
    const before = await this.issues.find(number);
    const reply = await update();
    if (reply.status === 200 && reply.body.body !== before.body) {
      // GraphQL names a bot without its suffix.
      const editor = { login: user.replace("[bot]", ""), __typename: user.endsWith("[bot]") ? "Bot" : "User" };
      this.last.set(number, { lastEditedAt: reply.body.updated_at, editor });
    }
    return reply;
  }

  async query({ body: { query, variables } }: Request): Promise<Reply> {
    const argument = /issueOrPullRequest\s*\(\s*number:\s*(?:\$(\w+)|(\d+))/.exec(query);
    if (!argument) throw new Error(`The test GitHub does not know this GraphQL query: ${query}`);
    const number = Number(argument[2] ?? variables[argument[1]]);
    if (this.issues.deleted.has(number) || !(await this.issues.find(number))) {
      const message = `Could not resolve to an issue or pull request with the number of ${number}.`;
      return ok({ data: { repository: { issueOrPullRequest: null } }, errors: [{ type: "NOT_FOUND", message }] });
    }
    const issueOrPullRequest = this.last.get(number) ?? { lastEditedAt: null, editor: null };
    return ok({ data: { repository: { issueOrPullRequest } } });
  }
}
