/** A formatter, linter or type checker. */
export interface Tool {
  chore: "format" | "lint" | "types";
  /** How commands and messages name it. */
  name: RegExp;
  language: Language;
  /** How to run it where the repository has no command for it, and the file that shows that it is used there. */
  own?: { command: string; file: RegExp; says?: RegExp };
}

/** The words by which a command says that it is for a chore. */
export const CHORE_NAMES: Record<Tool["chore"], RegExp> = {
  format: /^(?:format|fmt|prettier|prettify)$/,
  lint: /^(?:lint|eslint|clippy|rubocop|ruff)$/,
  types: /^(?:typecheck|types?|typings?|tsc?|mypy|pyright)$/,
};

const LANGUAGES = {
  js: /\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css)$/,
  python: /\.pyi?$/,
  go: /\.go$/,
  rust: /\.rs$/,
  ruby: /\.rb$/,
  swift: /\.swift$/,
  jvm: /\.(?:kts?|java|scala)$/,
  dotnet: /\.[cf]s$/,
  elixir: /\.exs?$/,
  dart: /\.dart$/,
  php: /\.php$/,
  c: /\.(?:[ch](?:pp|xx)?|cc)$/,
};
type Language = keyof typeof LANGUAGES;

export const languageOf = (file: string): string | undefined =>
  Object.entries(LANGUAGES).find(([, files]) => files.test(file))?.[0];

const tool = (
  chore: Tool["chore"],
  language: Language,
  name: RegExp,
  ...own: [string, RegExp, RegExp?] | []
): Tool => ({
  ...{ chore, language, name },
  ...(own.length && { own: { command: own[0], file: own[1], says: own[2] } }),
});

const NPM = /^package\.json$/;
const BIOME = /^biome\.jsonc?$/;
const PYTHON = /^(?:pyproject\.toml|\.?ruff\.toml)$/;
const GRADLE = /^build\.gradle(?:\.kts)?$/;

/** Of a language's tools for one chore, the first that is used counts. */
export const TOOLS: readonly Tool[] = [
  tool("format", "js", /\bprettier\b/, "npx prettier --write .", NPM, /"prettier"/),
  tool("format", "js", /\bbiome (?:format|check|ci)/, "npx @biomejs/biome check --write", BIOME),
  tool("format", "js", /\b(?:oxfmt|dprint)\b/),
  tool("lint", "js", /\beslint\b/, "npx eslint .", NPM, /"eslint"/),
  tool("lint", "js", /\bbiome\b(?! format)/, "npx @biomejs/biome check --write", BIOME),
  tool("lint", "js", /\b(?:oxlint|stylelint)\b/),
  tool("types", "js", /\b(?:tsc|tsgo|svelte-check)\b/, "npx tsc --noEmit", /^tsconfig\.json$/),
  tool("format", "python", /(?<![\w-])black(?= [.-]| format|$)/, "black .", PYTHON, /\[tool\.black/),
  tool("format", "python", /\bruff[ -]format|\bisort\b/, "ruff format", PYTHON, /ruff|^line-length/m),
  tool("lint", "python", /\bruff\b(?![ -]format)/, "ruff check --fix", PYTHON, /ruff|^line-length/m),
  tool("lint", "python", /\b(?:flake8|pylint)\b/),
  tool("types", "python", /\bbasedpyright\b/, "basedpyright", PYTHON, /basedpyright/),
  tool("types", "python", /\bpyright\b/, "pyright", PYTHON, /pyright/),
  tool("types", "python", /\bmypy\b/, "mypy .", PYTHON, /mypy/),
  tool("types", "python", /\bty (?:check|errors?)/, "ty check", PYTHON, /\[tool\.ty\b/),
  tool("format", "go", /\bgofumpt\b/, "gofumpt -w .", /^\.golangci\./, /gofumpt/),
  tool("format", "go", /\b(?:go ?fmt|goimports)\b/, "gofmt -w .", /^go\.mod$/),
  tool("lint", "go", /\b(?:golangci|staticcheck|errcheck|gosec)\b/, "golangci-lint run", /^\.golangci\./),
  tool("lint", "go", /\bgo vet\b/, "go vet ./...", /^go\.mod$/),
  tool("format", "rust", /\b(?:cargo (?:\+\S+ )?fmt|rustfmt)\b/, "cargo fmt", /^Cargo\.toml$/),
  tool("lint", "rust", /\bclippy\b/, "cargo clippy --all-targets", /^Cargo\.toml$/),
  tool("lint", "ruby", /\brubocop\b/, "bundle exec rubocop -a", /^\.rubocop\.yml$/),
  tool("lint", "ruby", /\bstandardrb\b/, "bundle exec standardrb --fix", /^\.standard\.yml$/),
  tool("format", "swift", /\bswift-?format\b/, "swiftformat .", /^\.swiftformat$/),
  tool("lint", "swift", /\bswiftlint\b/, "swiftlint", /^\.swiftlint\.yml$/),
  tool("format", "jvm", /\bspotless/, "./gradlew spotlessApply", GRADLE, /spotless/),
  tool("format", "jvm", /\bktlint/, "./gradlew ktlintFormat", GRADLE, /ktlint/),
  tool("lint", "jvm", /\bdetekt\b/, "./gradlew detekt", GRADLE, /detekt/),
  tool("format", "dotnet", /\bcsharpier\b/, "dotnet csharpier format .", /^\.csharpier/),
  tool("format", "dotnet", /\bdotnet format\b/, "dotnet format", /^[^/]+\.slnx?$/),
  tool("format", "elixir", /\bmix format\b/, "mix format", /^\.formatter\.exs$/),
  tool("lint", "elixir", /\bcredo\b/, "mix credo", /^mix\.exs$/, /:credo\b/),
  tool("types", "elixir", /\bdialyzer\b/, "mix dialyzer", /^mix\.exs$/, /:dialyxir\b/),
  tool("format", "dart", /\bdart format\b/, "dart format .", /^pubspec\.yaml$/),
  tool("format", "php", /\bpint\b/, "vendor/bin/pint", /^composer\.json$/, /"laravel\/pint"/),
  tool("format", "php", /\bphp-cs-fixer\b/, "vendor/bin/php-cs-fixer fix", /^\.php-cs-fixer\./),
  tool("types", "php", /\b(?:phpstan|psalm)\b/, "vendor/bin/phpstan analyse", /^phpstan\.neon/),
  tool("format", "c", /\bclang-format\b/),
  tool("lint", "c", /\bclang-tidy\b/),
];

export const toolsNamedIn = (text: string): Tool[] => TOOLS.filter(({ name }) => name.test(text));

/** The simple commands in a script, or in a task that is written as JSON. */
export const stepsIn = (script: string): string[] => script.split(/[\n;&|]+|",|\\n/).map((step) => step.trim());

/** The tools that a simple command runs, by whatever launcher. To install one, or to name its settings, is not to run it. */
export function toolsRunBy(step: string): Tool[] {
  const words = step.split(/\s+/).filter((word) => !/^[-+]|=|\w\.\w+$|^\.\w|^eslint-/.test(word));
  const isCommand = /^(?!\/\/)[a-z./].*[ /]/.test(step) && !words.some((word) => /^(?:install|add|i)$/.test(word));
  return isCommand
    ? toolsNamedIn(
        words
          .slice(0, 4)
          .join(" ")
          .replace(/\bblack\b/, "black ."),
      )
    : [];
}

/** As a remedy lists it. */
export const choreOf = ({ chore, language }: Tool): string => `${chore} ${language}`;
