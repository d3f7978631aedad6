const BLANK = /(?:[^\S\n]|\\\r?\n)+|#.*/y;
const REDIRECTION = /(?:\d*|&)(?:<<<|<<-?|>[>&|]?|<&?)[ \t]*/y;
const SEPARATOR = /[;&|()`\n]/y;
const LINE = /[^\n]*\n?/y;
/** A backslash before a letter stays: in PowerShell it parts folders. */
const BARE = /\\[^\w.]|[^\s;&|()<>`"'\\]+|\\/y;
const SINGLE_QUOTED = /'[^']*'?/y;
const QUOTE = /"/y;
const SUBSTITUTION = /\$\(/y;
const IN_QUOTES = /[^"$\\]+|\\["$\\]|[$\\]/y;

/** Reads as much of a shell's grammar as tells a command from text. It takes any input. */
class Script {
  readonly commands: string[][] = [];
  private at = 0;
  /** The words that will end the here-documents which start on the next line. */
  private delimiters: string[] = [];

  constructor(private readonly text: string) {}

  /** To the end, or to the bracket that closes a nested list. */
  readList(isNested: boolean): void {
    let words: string[] = [];
    const endCommand = () => {
      if (words.length) this.commands.push(words);
      words = [];
    };
    while (this.at < this.text.length) {
      if (this.take(BLANK) || this.skipRedirection()) continue;
      const separator = this.take(SEPARATOR);
      if (separator) endCommand();
      else words.push(this.word());
      if (separator === ")" && isNested) return;
      if (separator === "(") this.readList(true);
      if (separator === "\n") this.skipHereDocuments();
    }
    endCommand();
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const [taken = ""] = pattern.exec(this.text) ?? [];
    this.at += taken.length;
    return taken;
  }

  private skipRedirection(): boolean {
    const operator = this.take(REDIRECTION).trim();
    const target = operator && this.word();
    if (/^\d*<<-?$/.test(operator)) this.delimiters.push(target);
    return operator !== "";
  }

  private skipHereDocuments(): void {
    for (const delimiter of this.delimiters.splice(0))
      while (this.at < this.text.length) if (this.take(LINE).trim() === delimiter) break;
  }

  private word(): string {
    let word = "";
    for (let start = -1; start < this.at;) {
      start = this.at;
      word += this.take(BARE).replace(/^\\(?:\n|(.))/, "$1");
      word += this.take(SINGLE_QUOTED).replaceAll("'", "");
      if (this.take(QUOTE)) word += this.doubleQuoted();
    }
    return word;
  }

  private doubleQuoted(): string {
    let text = "";
    while (this.at < this.text.length && !this.take(QUOTE)) {
      if (this.take(SUBSTITUTION)) this.readList(true);
      else text += this.take(IN_QUOTES).replace(/^\\(.)/, "$1");
    }
    return text;
  }
}

/** The words of each simple command. Comments, redirections and here-documents are left out. */
export function commandsIn(text: string): string[][] {
  const script = new Script(text);
  script.readList(false);
  return script.commands;
}
