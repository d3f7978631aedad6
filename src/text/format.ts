export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  const cut = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "");
  const space = cut.lastIndexOf(" ");
  return `${space > length * 0.6 ? cut.slice(0, space) : cut}…`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "a, b and c". */
export const inWords = (parts: readonly string[]): string =>
  [parts.slice(0, -1).join(", "), ...parts.slice(-1)].filter(Boolean).join(" and ");

/** Keeps the capital of a name or an identifier. */
export const uncapitalised = (text: string): string =>
  /^(?:(?:The|An?|When|If|In|For|Use|Run)[ ,]|[A-Z][a-z]+(?:-[a-z]+)*[ ,](?![A-Z]))/.test(text)
    ? text.charAt(0).toLowerCase() + text.slice(1)
    : text;
