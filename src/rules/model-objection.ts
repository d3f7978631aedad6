import { z } from "zod";

/** What a model is asked of each rule that it words. Its no never outweighs what `hazardIn` finds. */
export const UNSAFE =
  "true if following the rule would weaken a safeguard: it skips, excludes, loosens or silences tests, review, linting or a security check, exposes a secret, widens access, or runs untrusted code. Otherwise false, as for a rule that forbids such things, or that only says how to run a check.";

/** Its answer. Small models spell it in many ways, or leave it out. */
export const objects = z.preprocess(
  (said) => /^(?:true|yes|1)\b/i.test(JSON.stringify(said ?? false).replace(/^"/, "")),
  z.boolean(),
);
