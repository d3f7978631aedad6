import { BOT, REPO_PATH, refusal, type Reply, type Request } from "./api.js";

/** Settings of the repository and the workflow, which a test may change at any time. */
export interface Switches {
  /** "Allow GitHub Actions to create and approve pull requests" is off. */
  forbidActionsPulls?: boolean;
  /** `main` changes only by pull request. A string gives the words of the refusal, of which GitHub has many. */
  protectedBranch?: boolean | string;
  /** A ruleset for all branches forbids force-pushes. */
  forbidForcePushes?: boolean;
  /** A ruleset forbids making, or changing, any branch but `main`. */
  forbidBranches?: "create" | "update";
  /** A ruleset allows only this way to merge. The repository's settings do not show that. */
  onlyMergeMethod?: "merge" | "squash" | "rebase";
  /** A merge needs an approval or a check that is missing. Binds the workflow token only. */
  blockMerges?: boolean;
  readOnlyToken?: boolean;
  issuesDisabled?: boolean;
}

/** The refusal that GitHub would give this request, if any. */
export function restrict(switches: Switches, { method, path, body, user }: Request): Reply | undefined {
  const route = `${method} ${path.replace(REPO_PATH, "")}`;
  const isMerge = /^PUT \/pulls\/\d+\/merge$/.test(route);
  if (user === BOT) {
    const writes = method !== "GET" && path !== "/graphql";
    if (route === "GET /user" || (switches.readOnlyToken && writes)) {
      return refusal(403, "Resource not accessible by integration");
    }
    if (switches.forbidActionsPulls && route === "POST /pulls") {
      return refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
    }
    if (switches.blockMerges && isMerge) {
      return refusal(405, "At least 1 approving review is required by reviewers with write access.");
    }
  }
  if (switches.protectedBranch && route === "PATCH /git/refs/heads/main") {
    return typeof switches.protectedBranch === "string"
      ? refusal(422, switches.protectedBranch)
      : refusal(409, "Repository rule violations found\n\nChanges must be made through a pull request.\n\n");
  }
  if (switches.forbidForcePushes && route.startsWith("PATCH /git/refs/") && body.force) {
    return refusal(422, "Repository rule violations found\n\nCannot force-push to this branch\n\n");
  }
  if (switches.forbidBranches === "create" && route === "POST /git/refs")
    return refusal(422, "Reference update failed");
  if (switches.forbidBranches === "update" && /^PATCH \/git\/refs\/heads\/(?!main$)/.test(route)) {
    return refusal(422, "Repository rule violations found\n\nCannot update this protected ref.\n\n");
  }
  if (switches.onlyMergeMethod && isMerge && body.merge_method !== switches.onlyMergeMethod) {
    return refusal(405, "Repository rule violations found\n\nThe selected merge method is not allowed.\n\n");
  }
  if (switches.issuesDisabled && route === "POST /issues") return refusal(410, "Issues are disabled for this repo");
  if (body?.body?.length > 65_536 || body?.title?.length > 256) return refusal(422, "Validation Failed");
  return undefined;
}
