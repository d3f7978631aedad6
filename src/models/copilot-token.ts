import { type Environment, given } from "../settings/environment.js";

/** How Copilot CLI signs in. With neither field, it uses its own login. */
export interface SignIn {
  token?: string;
  /** A token for the CLI to use only if it has no login. */
  fallback?: string;
}

export const isClassic = (token: string | undefined): boolean => token?.startsWith("ghp_") ?? false;

/** A token that is meant for Copilot is final. One that is there for other programs must not hide a login that works. */
export function signInFrom(own: string | undefined, env: Environment): SignIn {
  const usable = (token: string | undefined) => (isClassic(given(token)) ? undefined : given(token));
  const token = given(own) ?? given(env.COPILOT_GITHUB_TOKEN) ?? usable(env.GH_TOKEN);
  if (token) return { token };
  return env.CODESPACES === "true" ? { fallback: usable(env.GITHUB_TOKEN) } : { token: usable(env.GITHUB_TOKEN) };
}
