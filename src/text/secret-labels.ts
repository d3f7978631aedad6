import { isSecretValue, isWordSalad, type Needs } from "./secret-values.js";
import { isVerb } from "./verbs.js";

export type Range = readonly [start: number, end: number];

/** "Pass" alone is an ordinary word. */
const PASSWORD = String.raw`pass(?:wor[dt]|wd|phrase|code)|pwd|(?:[_.]|require|store|key|ssh|db)(?:pass|pw)|kennwort|wachtwoord|contraseña|senha|mot de passe|hasło|пароль|密[码碼]|パスワード|비밀번호`;
const KEY = String.raw`secret|(?:api|access|account|admin|app|auth|client|deploy|encryption|licen[cs]e|master|private|secret|service|signing)[ _.-]?key|密[钥鑰]|api ?キー`;
/** These name other things too, such as a lexer's token or a first-pass review. */
const TOKEN = "(?<!(?:colou?r|design|theme) )token|-pass|токен|令牌|トークン|토큰";
export const CREDENTIAL = `${PASSWORD}|${KEY}|${TOKEN}`;

/** A value is judged by so much of it. With every other quantifier bounded too, a text costs no more than its length. */
const JUDGED = 200;
const GAP = String.raw`[ \t]{0,40}`;
/** Emphasis, code marks, quotes and brackets around a name. */
const CLOSING = String.raw`(?:\\?["']|[*_\x60\]]){0,4}`;
const ASIDE = String.raw`${CLOSING}(?: \([^()\n]{1,30}\)| (?:for|of|on) [\w\x60 .@-]{1,30}?)?${CLOSING}`;
/** Down to a code span, or to a word that has a line to itself, which may be in a list or a fence. */
const BELOW = String.raw`(?:${GAP}\r?\n){1,2}${GAP}(?:[-*>] |(?:\x60{3}|~{3})\w{0,12}\r?\n${GAP})?(?=\x60[^\x60]|[^\s\x60]{1,${JUDGED}}(?<!:)${GAP}(?:\r?\n|$))`;
/** What ties a value to its name in Markdown, a shell, code, YAML, a container's environment or XML. */
const ASSIGNS = [
  String.raw`["']?,?\s{1,40}["']?value["']?[:=] ?`,
  String.raw`: \w{1,12} = `,
  String.raw`${ASIDE}[:：]${CLOSING}(?: [|>]-?)?${BELOW}`,
  String.raw`${ASIDE}${GAP}(?::=|=>|\?=|[=:：](?![=:]))(?:[*_\x60]{1,3}(?= )|\*\*|__)?${GAP}`,
  String.raw`>(?=[^<\s]{1,${JUDGED}}</)`,
].join("|");
const MENTIONS = String.raw`${CLOSING}${BELOW}| \\\r?\n${GAP}|${ASIDE}(?: (?:is|was|now|set|to|[-–—→]|->)){1,3} |${CLOSING} {1,4}|["'], ?(?=["'])`;

const lead = (source: string, flags = "gi") => new RegExp(source, flags);
/** What a short flag means depends on the program: `-p` is more often a port. */
const flagOf = (programs: string, flag: string) => String.raw`\b(?:${programs})(?= )[^\n\x60|;]{0,160}? ${flag}`;
const IN_COMMANDS = [
  flagOf("mysql|mysqldump|mysqladmin|mariadb|7z", "-p(?! )"),
  flagOf("sshpass|login|mongo|mongosh|mongodump|mongorestore", "-p ?"),
  flagOf("sqlcmd|bcp|unzip|zip", "-P ?"),
  flagOf("redis-cli", "-a "),
  flagOf("ldapsearch|ldapadd|ldapmodify", "-w "),
  flagOf("openssl", "pass:"),
  flagOf("curl|http", String.raw`(?:-u|--user|-a|--auth)[ =]?["']?[\w.@$-]{0,60}:`),
  String.raw`\bIDENTIFIED BY (?=')`,
  // "credentials: ann / x", "login: ann:x"
  String.raw`\b(?:[Cc]red(?:ential)?s|[Ll]ogin)\*{0,2}:\*{0,2} \x60?[\w.@-]{1,60}\x60?(?: / |:)`,
];

/** What may stand before a secret. The more surely it announces one, the less the value needs to show. */
type Lead = [pattern: RegExp, needs: Needs];

const PLACES: Lead[] = [
  [
    lead(
      String.raw`authorization${CLOSING} ?(?:[:=]|(?<=["']),)[\\"'\x60*_ ]{0,6}(?:bearer|basic|token|bot|api-?key) `,
    ),
    "word",
  ],
  [lead(IN_COMMANDS.join("|"), "g"), "digit"],
  [lead(String.raw`\b(?:Bearer|Basic) |(?:_KEY|_PAT|[Aa]uth|session|sig)(?:${ASSIGNS})`, "g"), "long"],
];
const NAME = lead(CREDENTIAL, "i");
const LABELS: Lead[] = [
  [
    lead(String.raw`(?:PASS(?:WORD|WD|PHRASE)|PWD|_PASS|_PW|_SECRET|Pwd|Password|--password)=|[Pp]wd=(?=\{)`, "g"),
    "anything",
  ],
  [lead(String.raw`(?:${PASSWORD}|${KEY})(?:${ASSIGNS})|--(?:${PASSWORD}) `), "word"],
  [lead(String.raw`(?:${TOKEN})(?:${ASSIGNS})|(?:${PASSWORD})(?:${MENTIONS})(?=["'\x60])`), "digit"],
  [lead(String.raw`(?:${CREDENTIAL})(?:_[a-z]{1,20}){0,2}(?:${ASSIGNS})`), "mixed"],
  [lead(String.raw`(?:${PASSWORD})(?:${MENTIONS})|(?:${KEY}|${TOKEN})${ASIDE} [-–—→] `), "mixed"],
  [lead(`(?:${CREDENTIAL})(?:${MENTIONS})`), "long"],
];

/** Where a text gives a secret after its label, or in a table under or beside it. */
export const labelledSecrets = (text: string): Range[] =>
  NAME.test(text)
    ? [...afterLeads(text, [...LABELS, ...PLACES]), ...passphrasesIn(text), ...inTables(text)]
    : afterLeads(text, PLACES);

const TO_END_OF_LINE = lead(
  String.raw`(?:${PASSWORD})(?:${ASSIGNS})([\p{L}\d][\p{L}\d -]{1,${JUDGED}})(?=\.?${GAP}\r?$)`,
  "gimu",
);

/** Several unquoted words, which are all that follows the label. */
const passphrasesIn = (text: string): Range[] =>
  [...text.matchAll(TO_END_OF_LINE)].flatMap(({ 0: whole, 1: value = "", index }): Range[] => {
    const end = index + whole.length;
    return value.includes(" ") && isWordSalad(value) ? [[end - value.length, end]] : [];
  });

function afterLeads(text: string, leads: readonly Lead[]): Range[] {
  return leads.flatMap(([pattern, needs]) => {
    const ranges: Range[] = [];
    for (const { 0: before, index } of text.matchAll(pattern)) {
      const range = index >= (ranges.at(-1)?.[1] ?? 0) && secretAt(text, index + before.length, needs);
      if (range) ranges.push(range);
    }
    return ranges;
  });
}

const SCHEME = "(?:(?:[Bb]earer|[Bb]asic|[Tt]oken) )?";
const QUOTED = lead(String.raw`(?:\*\*)?(\\?["'\x60]|\*\*|[“「])${SCHEME}(?=(\S[^\n]{0,${JUDGED}}?)(?:\1|[”」]))`, "y");
/** In a connection string, braces quote a value. */
const BRACED = lead(String.raw`(?<=[Pp]wd=|PWD=|Password=)(\{)(?=((?:[^{}\n]|\}\}){1,${JUDGED}})\})`, "y");
/** A quote that is not closed within reach is passed over. */
const BARE = lead(String.raw`(?:["'\x60](?=\w))?${SCHEME}`, "y");
/** `&`, `;` and `,` belong to a password, unless the next field follows. */
const VALUE_END = /[\s"'`，。、）]|\]\(|\\["'n]|<\/|[&;,](?=[\w.-]{1,40}=|\w{1,20} \w{1,20}=)|&&|\|\||$/g;
/** A word that ends its clause, or is no verb and has a preposition after it. Any other starts a sentence. */
const STANDS_ALONE =
  /^\S+?(?:[.,;，。"'`<&]|[ \t]*(?:$|[\r\n(]| -)|(?<!ed|s|ing) (?:and|at|before|for|in|on|to|when) )/;

const PRONOUN = /^(?:(?:any|every|no|some)(?:one|body|thing)|there|these|those|which|what)$/i;
const isPredicate = (word: string) =>
  /^(?:is|was|has|will)$/.test(word) || (word.endsWith("s") && isVerb(word.slice(0, -1)));

/** "Password: x works on staging" tells of its value. In "Password: rotate keys" the first word is the verb. */
function isSubject(judged: string): boolean {
  const [, word = "", next = ""] = /^(\S+) (?:still |only |now )?([a-z]+)\b/.exec(judged) ?? [];
  return isPredicate(next) && !isVerb(word) && !PRONOUN.test(word);
}

/** The value that starts at `at`, without its quotes, if it is a secret. */
function secretAt(text: string, at: number, needs: Needs): Range | undefined {
  const [opening, , quoted] = matchAt(QUOTED, text, at) ?? matchAt(BRACED, text, at) ?? [];
  if (opening !== undefined && quoted !== undefined) {
    const start = at + opening.length;
    if (isSecretValue(quoted, needs, true)) return [start, start + quoted.length];
    if (!/\s/.test(quoted)) return undefined;
  }
  const start = at + (matchAt(BARE, text, at)?.[0].length ?? 0);
  const judged = text.slice(start, start + JUDGED);
  const isProse = needs === "word" && (!(STANDS_ALONE.test(judged) || isSubject(judged)) || quoted !== undefined);
  return isSecretValue(bareValueOf(judged, 0), isProse ? "digit" : needs, false)
    ? [start, start + bareValueOf(text, start).length]
    : undefined;
}

function bareValueOf(text: string, start: number): string {
  let end = matchAt(VALUE_END, text, start)?.index ?? text.length;
  // Three dots show that the value is an example.
  if (text.endsWith("...", end) && end - start < 12) return "";
  while (end > start && ".,;:)}]*|".includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const LABEL_CELL = lead(String.raw`^.{0,40}(?:${CREDENTIAL})${ASIDE}$`, "i");
/** A cell that goes on after its first word describes a secret. */
const ONE_WORD_CELL = /^([\s`*"']{0,40})([^\s`*"']+)[\s`*"']{0,40}(?:\(.*)?$/;

function inTables(text: string): Range[] {
  const ranges: Range[] = [];
  let heading: boolean[] = [];
  let above: boolean[] = [];
  for (const { 0: line, index: lineStart } of text.includes("|") ? text.matchAll(/[^\n]+/g) : []) {
    if (!line.includes("|")) heading = above = [];
    else if (!/[^\s|:-]/.test(line)) heading = above;
    else {
      const cells = [...line.matchAll(/(?:\\\||[^|]){1,1000}/g)];
      above = cells.map(([cell]) => LABEL_CELL.test(cell.trim()));
      for (const [column, { 0: cell, index }] of cells.entries()) {
        const [, marks = "", value = ""] = (above[column - 1] || heading[column] ? ONE_WORD_CELL.exec(cell) : []) ?? [];
        const start = lineStart + index + marks.length;
        if (isSecretValue(value, "digit", false)) ranges.push([start, start + value.length]);
      }
    }
  }
  return ranges;
}
