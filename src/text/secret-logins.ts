import { type Range, secretAt } from "./secret-assignments.js";
import { isSecretValue } from "./secret-values.js";

/** People leave `@` and `/` in a password unescaped, so it runs to the last `@` before the host. A port is none. */
const IN_ADDRESS =
  /(?<=:\/\/)([^\s/:@]{0,100})(?::(?!\d+[/?]|[${<][\w{}]{1,40}>?\/)([^\s@"`]{1,300}(?:@[^\s/@"`,]{0,100}){0,4}))?@/g;
const PLACEHOLDER = /^(?:\$[A-Z_]+|\$?\{\w+\}|<[\w-]+>)$/;

/** The user and password in an address, or a token that stands for both. */
export function loginsInAddresses(text: string): Range[] {
  if (!text.includes("://")) return [];
  return [...text.matchAll(IN_ADDRESS)].flatMap(({ 0: whole, 1: user = "", 2: password, index }): Range[] => {
    const isSecret = password === undefined ? isSecretValue(user, "related", "literal") : !PLACEHOLDER.test(password);
    return isSecret ? [[index, index + whole.length - 1]] : [];
  });
}

/** Go's MySQL driver takes an address with no scheme: `user:x@tcp(host)/db`. */
const BEFORE_PROTOCOL = /(?<=\w:)(?!\/\/)[^\s"`]{1,100}(?=@(?:tcp[46]?|unix)\()/g;

export function loginsInDataSources(text: string): Range[] {
  if (!/@(?:tcp|unix)/.test(text)) return [];
  return [...text.matchAll(BEFORE_PROTOCOL)]
    .filter(([password]) => isSecretValue(password, "password", "setting"))
    .map(({ 0: password, index }) => [index, index + password.length]);
}

const AFTER_SCHEME =
  /authorization[\\"'`*_\]]{0,4} ?(?:[:=]|(?<=["']),)[\\"'`*_ ]{0,6}(?:bearer|basic|token|bot|api-?key|key|ssws|oauth|jwt) {1,4}/gi;
/** "Authorization: token expiry is checked first" is a sentence, and "the Bearer scheme" names no value. */
const PROSE = /^(?:[A-Za-z-]+,? [a-z]|(?:authentication|format|headers?|prefix|scheme|style)\b)/;

/** What follows the scheme in an Authorization header is a credential however weak, unless it stands in for one. */
export function loginsInHeaders(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { 0: lead, index } of text.matchAll(AFTER_SCHEME)) {
    const at = index + lead.length;
    const isOpen = index >= (ranges.at(-1)?.[1] ?? 0);
    const range =
      isOpen && secretAt(text, at, "password", PROSE.test(text.slice(at, at + 40)) ? "labelled" : "literal");
    if (range) ranges.push(range);
  }
  return ranges;
}

/** What a short flag means depends on the program: `-p` is more often a port. */
const FLAGS: [programs: string, flag: string][] = [
  ["mysql|mysqldump|mysqladmin|mariadb|7z", "-p(?! )"],
  ["sshpass|login|mongo|mongosh|mongodump|mongorestore", "-p ?"],
  ["sqlcmd|bcp|unzip|zip", "-P ?"],
  ["redis-cli", "-a "],
  ["ldapsearch|ldapadd|ldapmodify", "-w "],
  ["openssl", "pass:"],
  ["curl|http", String.raw`(?:-u|--user|-a|--auth)[ =]?["']?[\w.@$-]{0,60}:`],
];
const BEFORE_PASSWORD = [
  ...FLAGS.map(([programs, flag]) => String.raw`\b(?:${programs})(?= )[^\n\x60|;]{0,160}? ${flag}`),
  String.raw`\b(?:IDENTIFIED BY|PASSWORD) (?=')`,
  // "credentials: ann / x", "login: ann:x"
  String.raw`\b(?:[Cc]red(?:ential)?s|[Ll]ogin)\*{0,2}:\*{0,2} \x60?[\w.@-]{1,60}\x60?(?: / |:)`,
];
const LOGIN = new RegExp(BEFORE_PASSWORD.join("|"), "g");

/** Passwords that are known by their place in a command, not by a name. */
export function loginsInCommands(text: string): Range[] {
  const ranges: Range[] = [];
  for (const { 0: lead, index } of text.matchAll(LOGIN)) {
    const isOpen = index >= (ranges.at(-1)?.[1] ?? 0);
    const range = isOpen && secretAt(text, index + lead.length, "password", "labelled");
    if (range) ranges.push(range);
  }
  return ranges;
}
