import { memoize } from "../domain/collections.js";
import type { GitHub } from "./client.js";
import { ifFound, orRefusal, Refusal } from "./errors.js";

export interface Actor {
  login: string;
  isBot: boolean;
}

export function actorOf(user: { login: string; type?: string } | null | undefined): Actor {
  // Copilot has no "[bot]" suffix, so the type decides too.
  return { login: user?.login ?? "ghost", isBot: user?.type === "Bot" || user?.login.endsWith("[bot]") === true };
}

/** Asks once for each person. Any error but 404 is thrown, which leaves their command for the next run. */
export function writeAccess({ api, repo }: GitHub): (actor: Actor) => Promise<boolean> {
  const ask = memoize(async (username: string) => {
    const found = await ifFound(api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }));
    return ["admin", "maintain", "write", "push"].includes(found?.permission ?? "");
  });
  return async ({ login, isBot }) => !isBot && ask(login);
}

/** The account behind the token, if GitHub tells. REST does not tell an app. */
export async function ownLogin({ api }: GitHub): Promise<string | undefined> {
  const result = await orRefusal(api.graphql<{ viewer: { login: string } }>("query { viewer { login } }"));
  return result instanceof Refusal ? undefined : result.viewer.login;
}
