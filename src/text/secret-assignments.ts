import { kindOfName, NAME_HINT, type NameKind } from "./secret-names.js";
import { isSecretValue, type Tie } from "./secret-values.js";

export type Range = readonly [start: number, end: number];

/** A value is judged by so much of it. With every other quantifier bounded too, a text costs no more than its length. */
const JUDGED = 200;

const NAME = /[\w-]+/g;
const LONGEST_NAME = 80;

/** Emphasis, code marks, quotes and brackets around a name. */
const CLOSING = String.raw`(?:\\?["']|[*_\x60\]]){0,4}`;
const ASIDE = String.raw`(?: \([^()\n]{1,30}\)| (?:for|of|on) [\w\x60 .@-]{1,30}?)?`;
const VERB = "(?:is|was|now|still|set|changed|to|[-–—→]|->)";
const GAP = String.raw`[ \t]{0,40}`;
/** The scheme before a header's value. */
const SCHEME = String.raw`(?:(?:[Bb]earer|[Bb]asic|[Tt]oken|Bot|Api-?[Kk]ey|Key|SSWS) )?`;
/** From a name, over its colon, to the next line with text. */
const BELOW = String.raw`${CLOSING}${ASIDE}:${CLOSING}(?:${GAP}\r?\n){1,2}${GAP}`;
const FENCE = String.raw`(?:\x60{3}|~{3})\w{0,12}\r?\n${GAP}`;
/** A word that has the rest of the line to itself, and is no label. */
const LONE_WORD = String.raw`[^\s\x60]{1,${JUDGED}}(?<!:)\x60?${GAP}(?:\r?\n|$)`;

const link = (source: string) => new RegExp(source, "y");

/** What may stand between a name and its value. The first that fits decides. */
const LINKS: [pattern: RegExp, tie: Tie][] = [
  // The name and the value under keys of their own, as in a container's environment.
  [link(String.raw`["']?,?\s{1,40}["']?value["']?[:=] ?`), "labelled"],
  // `password: str = "x"`
  [link(String.raw`: \w{1,12} = `), "labelled"],
  // Below a label: one word of code, any other code span, or one plain word.
  [link(String.raw`${BELOW}(?:${FENCE}|\x60)(?=${LONE_WORD})`), "literal"],
  [link(String.raw`${BELOW}(?=\x60[^\x60]|${LONE_WORD})`), "beside"],
  // A line that a shell continues.
  [link(String.raw` {1,4}\\\r?\n${GAP}`), "mentioned"],
  // A block in YAML.
  [link(String.raw`: [|>]-?\n${GAP}`), "labelled"],
  [
    link(
      String.raw`${CLOSING}${ASIDE}${CLOSING}${GAP}(?::=|=>|\?=|[=:：](?![=:]))(?:[*_\x60]{1,3}(?= )|\*\*|__)?${GAP}`,
    ),
    "labelled",
  ],
  [link(String.raw`${CLOSING}${ASIDE}${CLOSING}(?: (?:[-–—→]|--|->) | ?— ?)`), "beside"],
  // An element of XML.
  [link(String.raw`>(?=[^<\s]{1,${JUDGED}}</)`), "labelled"],
  [link(String.raw`${CLOSING}(?:${ASIDE}(?: ${VERB}){1,3})? {1,4}|["'], ?(?=["'])`), "mentioned"],
];

const QUOTED = link(String.raw`(?:\*\*)?(\\?["'\x60]|\*\*|“)${SCHEME}(?=(\S[^\n]{0,${JUDGED}}?)(?:\1|”))`);
/** A quote that is not closed within reach is passed over. */
const BARE = link(String.raw`(?:["'\x60](?=\w))?${SCHEME}`);
/** `&`, `;` and `,` belong to a password, unless the next field follows. */
const VALUE_END = /[\s"'`]|\]\(|\\["'n]|<\/|[&;,](?=[\w.-]{1,40}=|\w{1,20} \w{1,20}=)|&&|\|\|/g;
/** In a connection string, braces quote a value. */
const BRACED = link(String.raw`\{((?:[^}\n]|\}\}){1,${JUDGED}})\}(;?)`);
/** A flag that takes no value. */
const SWITCH = /^--(?:ask|change|generate|no|prompt|require|reset|show|skip|with)-/;
/** What follows a flag that a sentence is about: "the --password option", "--password shows in ps". */
const ABOUT_A_FLAG = link(
  String.raw`(?:[a-z]{1,20}(?:s|ed|ly|ing) [a-z\x60]|(?:after|again|alone|argument|arguments|because|before|cannot|could|directly|flags|inline|instead|might|option|options|parameter|rather|should|since|switch|there|together|unless|until|where|which|while|without|would)\b)`,
);
/** The start of a key, given as an example. */
const CUT_SHORT = link(String.raw`\w{1,7}\.{3}`);
const TRAILING = /[.,;:)}\]*|]/;

/** Where a text gives a secret after its name. A value that stays is searched too: an address may hold `?password=`. */
export function assignedSecrets(text: string): Range[] {
  if (!NAME_HINT.test(text)) return [];
  const ranges: Range[] = [];
  let before = "";
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const isOpen = index >= (ranges.at(-1)?.[1] ?? 0) && name.length <= LONGEST_NAME && NAME_HINT.test(name);
    const kind = isOpen ? kindOfName(name, before) : undefined;
    const range = kind && secretAfter(text, index + name.length, name, kind);
    if (range) ranges.push(range);
    before = name.slice(0, LONGEST_NAME);
  }
  return ranges;
}

function secretAfter(text: string, nameEnd: number, name: string, kind: NameKind): Range | undefined {
  for (const [pattern, tie] of LINKS) {
    const between = matchAt(pattern, text, nameEnd)?.[0];
    if (between === undefined) continue;
    const at = nameEnd + between.length;
    if (between === "=") return secretAfterEquals(text, at, name, kind);
    // A flag takes its value after a space, and so does a variable in a Dockerfile.
    const isArgument = /^(?: | +\\\s+)$/.test(between) && /^-|^[A-Z]+_[A-Z_]+$/.test(name);
    if (!isArgument) return secretAt(text, at, kind, tie);
    const isCommand = name.startsWith("--") && !SWITCH.test(name) && !matchAt(ABOUT_A_FLAG, text, at);
    return secretAt(text, at, kind, isCommand ? "setting" : "labelled");
  }
  return undefined;
}

function secretAfterEquals(text: string, at: number, name: string, kind: NameKind): Range | undefined {
  // In a shell or a connection string, no word after `=` is a variable. In code, where names are small, it may be.
  const isSetting = /^[A-Z-]/.test(name);
  const [, braced, semicolon] = matchAt(BRACED, text, at) ?? [];
  if (braced === undefined) return secretAt(text, at, kind, isSetting ? "setting" : "labelled");
  // Braces also hold a template's variable, which has no semicolon in it.
  const mayBeQuoted = (isSetting || semicolon === ";") && !NAME_HINT.test(braced);
  const isSecret = braced.includes(";") ? kind !== "related" : mayBeQuoted && isSecretValue(braced, kind, "labelled");
  return isSecret ? [at + 1, at + 1 + braced.length] : undefined;
}

/** The value that starts at `at`, without its quotes, if it is a secret. */
export function secretAt(text: string, at: number, kind: NameKind, tie: Tie): Range | undefined {
  const [opening, , quoted] = matchAt(QUOTED, text, at) ?? [];
  if (opening !== undefined && quoted !== undefined) {
    const start = at + opening.length;
    const isEmphasis = opening.endsWith("*");
    if (isSecretValue(quoted, kind, tie === "labelled" && !isEmphasis ? "literal" : tie))
      return [start, start + quoted.length];
    if (!/\s/.test(quoted)) return undefined;
  }
  const start = at + (matchAt(BARE, text, at)?.[0].length ?? 0);
  if (kind === "key" && matchAt(CUT_SHORT, text, start)) return undefined;
  const judged = bareValueOf(text.slice(start, start + JUDGED), 0);
  return isSecretValue(judged, kind, tie) ? [start, start + bareValueOf(text, start).length] : undefined;
}

function bareValueOf(text: string, start: number): string {
  let end = matchAt(VALUE_END, text, start)?.index ?? text.length;
  while (end > start && TRAILING.test(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
