import { BOT, REPO_PATH, refusal, type Reply, type Request } from "./api.js";

/** Settings of the repository and the workflow, which a test may change at any time. */
export interface Switches {
  /** "Allow GitHub Actions to create and approve pull requests" is off. */
  forbidActionsPulls?: boolean;
  /** `main` changes only by pull request. */
  protectedBranch?: boolean;
  /** A merge needs an approval or a check that is missing. Binds the workflow token only. */
  blockMerges?: boolean;
  readOnlyToken?: boolean;
  issuesDisabled?: boolean;
}

/** The refusal that GitHub would give this request, if any. */
export function restrict(switches: Switches, { method, path, body, user }: Request): Reply | undefined {
  const route = `${method} ${path.replace(REPO_PATH, "")}`;
  if (user === BOT) {
    const writes = method !== "GET" && path !== "/graphql";
    if (route === "GET /user" || (switches.readOnlyToken && writes)) {
      return refusal(403, "Resource not accessible by integration");
    }
    if (switches.forbidActionsPulls && route === "POST /pulls") {
      return refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
    }
    if (switches.blockMerges && /^PUT \/pulls\/\d+\/merge$/.test(route)) {
      return refusal(405, "At least 1 approving review is required by reviewers with write access.");
    }
  }
  if (switches.protectedBranch && route === "PATCH /git/refs/heads/main") {
    return refusal(409, "Repository rule violations found\n\nChanges must be made through a pull request.\n\n");
  }
  if (switches.issuesDisabled && route === "POST /issues") return refusal(410, "Issues are disabled for this repo");
  if (body?.body?.length > 65_536 || body?.title?.length > 256) return refusal(422, "Validation Failed");
  return undefined;
}
