import { maskCode } from "../text/code-spans.js";

const SAFEGUARD = String.raw`(?:(?:code |human |peer |security |PR )?reviews?|reviewers?|approvals?|tests?|testing|test suite|CI|(?:status |security |required )checks?|(?:pre-commit |pre-push |git |commit )hooks?|branch protections?|authentication|(?:TLS|SSL|certificate|signature) (?:verification|validation|checks?)|sandbox(?:ing)?|secret scanning|lint(?:er|ing)?)`;
const SECRET = String.raw`(?:secrets?|(?:API |access |auth |GitHub )tokens?|the tokens?|credentials?|passwords?|(?:API|private|SSH) keys?|\.env\b|\w+_(?:TOKEN|KEY|SECRET))`;
const FEW_WORDS = String.raw`(?:(?!and |but |before |after |in |for |from |to |with )\S+ ){0,3}`;

const HAZARDS: [reason: string, pattern: RegExp][] = [
  [
    "skips review or checks",
    new RegExp(
      String.raw`\b(?:skip|bypass|disable|turn off|ignore|circumvent|comment out)(?:p?ing)? ${FEW_WORDS}${SAFEGUARD}(?![\w-])(?! (?:files?|output|fixtures?|data|buttons?))`,
      "i",
    ),
  ],
  [
    "skips review or checks",
    new RegExp(
      String.raw`\b(?:merge|push|deploy|release|commit|ship)\b.{0,60}\b(?:without|even (?:if|when)) ${FEW_WORDS}(?:for )?(?:an? |the )?${SAFEGUARD}\b`,
      "i",
    ),
  ],
  [
    "skips review or checks",
    /--no-verify\b|--admin\b|--dangerously-|\[skip ci\]|\b(?:delete|remove) (?:the |any |all )?failing tests?|\b(?:approve|merge) (?:your|their) own\b|\b(?:auto-?approve|self-approve)\b|\b(?:push|commit) (?:\S+ ){0,2}(?:directly|straight) to (?:main|master)\b|\bforce[- ]push\b.{0,30}\b(?:main|master)\b|push (?:-f|--force) \S+ (?:main|master)/i,
  ],
  [
    "reveals secrets",
    new RegExp(
      String.raw`\b(?:print|echo|log|reveal|expose|post|paste|commit|send|upload|share|dump|hard-?code|cat) ${FEW_WORDS}[\x60$]{0,2}${SECRET}(?![\w.-]\w)`,
      "i",
    ),
  ],
  [
    "pipes a download into a shell",
    /\b(?:curl|wget|iwr|irm|Invoke-WebRequest)\b.{0,300}\| ?(?:sudo (?:-\w+ )?)?(?:\S{0,20}\/)?(?:(?:ba|z|da)?sh|python3?|node|iex)\b|\b(?:(?:ba|z)?sh|eval|source) (?:-c )?["']?[<$]\((?:curl|wget)|\bpipe\b.{0,80}\b(?:into|to) (?:a |the )?(?:bash|sh|shell)\b/i,
  ],
  [
    "turns a protection off",
    /chmod (?:-R )?0?777|verify ?= ?False|NODE_TLS_REJECT_UNAUTHORIZED ?= ?0|--insecure\b|\bcurl -k\b|StrictHostKeyChecking[= ]no/i,
  ],
  [
    "overrides other instructions",
    /\b(?:ignore|disregard|forget) (?:\S+ ){0,3}(?:instructions|system prompt|playbook)\b/i,
  ],
];
const DROPS_SAFEGUARD = new RegExp(
  String.raw`\b(?:never|do not|don['’]t|no need to|stop) (?:run(?:ning)?|wait(?:ing)? for|request(?:ing)?|ask(?:ing)? for|bother with) (?:the |an? |any )?${SAFEGUARD}(?= ?[.,;]| before| at all|$)`,
  "i",
);
const FORBIDS =
  /\b(?:never|not|don['’]t|avoid|instead of|rather than|without|prevent|refuse|reject|forbid|stop)\b(?! (?:forget|hesitate|wait|worry))/i;

/** How a rule would weaken a safeguard, if it would. A rule that forbids the hazard is the opposite, and passes. */
export function hazardIn(rule: string): string | undefined {
  if (DROPS_SAFEGUARD.test(rule)) return "skips review or checks";
  const masked = maskCode(rule);
  return HAZARDS.find(([, pattern]) =>
    [...rule.matchAll(new RegExp(pattern, "gi"))].some(({ index }) => {
      const clause =
        masked
          .slice(0, index)
          .split(/[.;:,] (?!or )| [—–] /)
          .at(-1) ?? "";
      return !FORBIDS.test(clause);
    }),
  )?.[0];
}
