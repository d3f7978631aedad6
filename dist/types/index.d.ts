/** The command line. Gives the exit status. */
declare function runCli(args: readonly string[]): Promise<number>;

/** The Action's one step. */
declare function runAction(): Promise<void>;

declare const approveAmendment: typeof approveAmendment2;

declare const listAmendments: typeof listAmendments2;

declare const rejectAmendment: typeof rejectAmendment2;

declare const rollbackAmendment: typeof rollbackAmendment2;

declare const showAmendment: typeof showAmendment2;

declare const audit: typeof audit2;

declare const check: typeof check2;

declare const detect: typeof detect2;

declare const reflections: typeof reflections2;

declare const explainLog: typeof explainLog2;

declare const reflectOnFeedback: typeof reflectOnFeedback2;

declare const guide: typeof guide2;

declare const init: typeof init2;

declare const reflect: typeof reflect2;

declare const replay: typeof replay2;

declare const report: typeof report2;

declare const proposeAmendments: typeof proposeAmendments2;

declare const retro: typeof retro2;

declare const review: typeof review2;

declare const amendmentStatus: typeof amendmentStatus2;

declare const reflectOnTask: typeof reflectOnTask2;

/** Bad usage, settings or input: the caller can fix it. Exit status 2. */
declare class InputError extends Error {
  name: string;
}

/** A run that could not finish, with a message that names the cause and the fix. Exit status 1. */
declare class RunError extends Error {
  name: string;
}

interface AmendmentList {
  pending: Amendment[];
  history: Amendment[];
  stats: Stats;
}

interface AuditResult {
  /** But for those that were dismissed. */
  findings: ListedFinding[];
  /** The instruction files that were read. */
  files: string[];
  warnings: string[];
}

interface CheckOptions extends Options {
  /** The branch, tag or commit that the change started from. By default, the default branch. */
  base?: string;
  /** Instead of the working tree, check what is staged. The base is then by default the last commit. */
  staged?: boolean;
  /** Instead of the working tree, try the checks on so many of the newest commits. */
  last?: number;
}

interface CheckResult {
  violations: Violation[];
  /** The commit that the working tree was compared with. There is none before the first commit. */
  base?: string;
  /** With `last`: how many commits were tried. */
  commits?: number;
  warnings: string[];
}

/** A rule in a form that code can apply to a diff. It has exactly one of `forbid`, `also` and `ran`. */
interface Check {
  id: string;
  /** Shown with each violation. */
  rule: string;
  /** Globs of the files that it is about; by default, all. */
  in?: string[];
  except?: string[];
  /** An RE2 pattern that no added line may match, unless the line matches `unless` too. */
  forbid?: string;
  unless?: string;
  /** Globs, one of which must change too. */
  also?: string[];
  /** A command that an agent must have run since. Only the hook can see that, and we never run it. */
  ran?: string;
}

/** A line that fails a check. */
interface Violation {
  check: string;
  /** What the check asks for. */
  rule: string;
  file: string;
  line: number;
  /** For `forbid`: the line, shortened, with secrets removed. */
  text?: string;
  /** In a back-test: the commit that brought it. */
  commit?: string;
}

/** A reference in a playbook that was once true of the repository, and no longer is. */
interface Finding {
  file: string;
  line: number;
  /** Where `ref` starts on its line, from 1. */
  column: number;
  /** As it is written. */
  ref: string;
  /** A dependency is a `symbol`. */
  kind: ReferenceKind;
  /** The whole id of the commit that removed it, with that commit's date and subject. */
  gone: string;
  goneAt: string;
  goneSubject: string;
  /** Its new name, only if git shows one. */
  now?: string;
  /** Whether the line is mended by putting `now` in the place of `ref`. In a tree listing, it may have to move. */
  isRepairable: boolean;
  /** The line, with secrets removed. */
  text: string;
}

interface DetectOptions extends ReadingOptions {
  lookback?: Lookback;
  minConfidence?: number;
}

interface DetectResult extends Coverage {
  engine: string;
  /** Only where a chat model is set up. */
  usage?: Usage;
  patterns: Pattern[];
  /** The lessons in a model's answer that make no pattern, such as those with too few episodes. */
  unusedLessons?: UnusedLesson[];
  /** What would take a model, where there is none. */
  notices?: string[];
  /** Patterns above this confidence are proposed; the others are watched. */
  proposedAbove: number;
  warnings: string[];
}

interface ReflectionsResult extends Coverage {
  reflections: Reflection[];
  warnings: string[];
}

interface ExplainOptions extends Options {
  file: string;
}

interface Explanation {
  file: string;
  /** Set for a file that is not read. The rest then tells what it would give under `sources`. */
  unread?: Unread;
  format?: string;
  /** How many entries count. Copies of one entry become one reflection. */
  entries: number;
  roles: string[];
  /** In order. Every line that is not blank is in one. */
  parts: ExplainedPart[];
  warnings: string[];
}

/** An OpenAI-compatible server. A key or a base URL turns the chat model on. */
interface OpenAIOptions {
  apiKey?: string;
  /** Default: OpenAI's. */
  baseUrl?: string;
  /** Goes over the setting `model`. */
  model?: string;
  /** For `embeddings.remoteBaseUrl`, which gets `apiKey` only if it is the chat model's server. */
  embeddingsApiKey?: string;
}

/** What every command takes. */
interface Options {
  /** A folder of the repository. One with logs, settings or state of its own stands alone. Default: the current folder. */
  dir?: string;
  /** A settings file to use instead of `.github/playbook-refine.yml`. */
  config?: string;
  /** Settings that go over those in files. */
  settings?: SettingsInput;
  /** Work on this repository through GitHub's API. Logs are still read from `dir`. */
  github?: GitHubOptions & {
    trigger?: Trigger;
  };
  openai?: OpenAIOptions;
  /** A program as the chat model, instead of `openai`: a command line, which no shell sees, or its arguments. */
  modelCommand?: string | readonly string[];
  /** GitHub Copilot CLI as the chat model, instead of `openai`. For `init`: write a workflow that uses it. */
  copilot?: boolean | CopilotOptions;
  /** A chat model of the caller's own making, instead of any of those. */
  chat?: Chat;
  /** The result goes to an agent: read no source that anyone can write to, and show a model no unapproved rule from one. */
  withoutOutsiders?: boolean;
  /** Decide, but write nothing. */
  dryRun?: boolean;
  logger?: Logger;
  now?: Date;
}

/** GitHub Copilot CLI as the chat model. */
interface CopilotOptions {
  /** Default: COPILOT_GITHUB_TOKEN, else GH_TOKEN, else GITHUB_TOKEN, else the CLI's own login. */
  token?: string;
  /** Default: Copilot's own choice. */
  model?: string;
}

/** A list of items, or an object that holds it under `feedback`. */
type FeedbackInput =
  | {
      [x: string]: unknown;
      feedback: {
        [x: string]: unknown;
        critique: string;
        source?: string | undefined;
        stage?: string | undefined;
        return_to?: string | undefined;
        evidence?: unknown;
        suggestion?: string | undefined;
        severity?: unknown;
        iteration?: unknown;
      }[];
      feature_name?: string | undefined;
      stage?: string | undefined;
      iteration_number?: unknown;
      previous_attempts?: string | Record<string, unknown> | (string | Record<string, unknown>)[] | undefined;
    }
  | {
      [x: string]: unknown;
      critique: string;
      source?: string | undefined;
      stage?: string | undefined;
      return_to?: string | undefined;
      evidence?: unknown;
      suggestion?: string | undefined;
      severity?: unknown;
      iteration?: unknown;
    }[];

type TaskInput = {
  taskId: string | number;
  query: string;
  success: boolean;
  durationMs: number;
  agents: {
    id: string | number;
    success: boolean;
    durationMs: number;
    error?: string | undefined;
    output?: unknown;
    topics?: (string | number)[] | undefined;
  }[];
  events?: (string | Record<string, unknown>)[] | undefined;
  conflicts?: (string | Record<string, unknown>)[] | undefined;
};

/** A suggested change that an orchestrator can apply without reading prose. */
type SuggestedSetting =
  | { type: "timeout"; agent: string; timeoutMs: number }
  | { type: "prefer-agent"; topic: string; agent: string }
  | { type: "parallel"; agents: string[] }
  | { type: "share-context"; agents: string[] };

interface FeedbackOptions extends Options {
  /** The feedback, or the path of a JSON file that holds it. An empty list says that the stage passed. */
  feedback: FeedbackInput | string;
  feature?: string;
  stage?: string;
  iteration?: number;
  /** Default: the stage's name. */
  role?: string;
  /** Also write the records to this SQLite file. */
  db?: string;
}

interface FeedbackResult {
  /** One for each item, blocking ones first. */
  records: FailureRecord[];
  /** Earlier records that this call made APPLIED or SUPERSEDED. */
  resolved: FailureRecord[];
  alerts: Alert[];
  guidance: string;
  shortGuidance: string;
  returnTo?: string;
  escalate: boolean;
  escalation?: {
    report: string;
    issueUrl?: string;
  };
  /** Blocking feedback, where the settings say that it fails the step. */
  failed: boolean;
  usage?: Usage;
  warnings: string[];
}

interface GuideOptions extends Options, GuideQuery {
  /** Include this validator's known pitfalls. */
  validator?: string;
}

interface GuideResult extends Guide {
  /** Short Markdown for a prompt. Empty when nothing is relevant. */
  guidance: string;
  warnings: string[];
}

interface TaskOptions extends Options {
  /** The task's record, or the path of a JSON file that holds it. */
  task: TaskInput | string;
  /** Default: orchestrator. */
  role?: string;
}

interface TaskResult extends TaskReflection {
  /** The task was reflected on before. This is that result, and nothing was stored. */
  duplicate: boolean;
  /** Of the agents involved, after this task. */
  expertise: Expertise[];
  usage?: Usage;
  warnings: string[];
}

interface ReflectOptions extends Options {
  role: string;
  /** Default: success. */
  outcome?: Outcome;
  worked?: string;
  improve?: string;
  lesson?: string;
  /** For teams that number their own cycles. */
  cycle?: number;
}

interface ProposeOptions extends Options {
  patternId?: string;
  /** The rule in the caller's own words. */
  text?: string;
  /** Propose it even if the safety check objects. The proposal then says so. */
  allowUnsafe?: boolean;
  /** Who asks. Default: git's `user.name`. */
  by?: string;
}

interface RetroOptions extends Options {
  /** Look for patterns only if `everyCycles` or `afterReflections` says that it is time. */
  ifDue?: boolean;
  /** Also write the report there. */
  reportFile?: string;
}

interface ReportResult extends Status {
  findings: Finding[];
  file: string;
}

/** The stored record of a proposal: a union by `amendmentType` and by `status`. */
type Amendment = PendingAmendment | SettledAmendment;

interface Stats {
  totalProposed: number;
  approved: number;
  rejected: number;
  pending: number;
  superseded: number;
  expired: number;
  rolledBack: number;
}

interface Logger {
  warn(message: string): void;
  progress(message: string): void;
}

interface Evidence extends Place {
  /** The reflection's id. */
  id: string;
  /** Tells this lesson from others in the same reflection. */
  passageId: string;
  /** Absent in what releases before 1.2 stored. */
  source?: string;
  /** Absent in what the first release stored. */
  episode?: string;
  observedAt?: string;
  /** How often it happened, where the log keeps count. */
  times?: number;
  /** The pull request, for a reviewer's remark or a failed check. */
  pull?: number;
  role: string;
  cycle: number;
  outcome: Outcome | null;
  kind: StatementKind;
  text: string;
  /** What went wrong, where the entry tells that apart from its advice. */
  problem?: string;
}

interface Pattern {
  id: string;
  type: PatternType;
  text: string;
  /** In episodes. */
  frequency: number;
  /** Most evidence first. */
  roles: string[];
  cycles: number[];
  confidence: number;
  /** With the flag `needs-wording`, only the best quote there is. */
  proposedAmendment: string;
  /** Up to three other wordings, each fit to be the rule. Absent in what the first release stored. */
  alternatives?: string[];
  /** Oldest first, one for each episode. */
  evidence: Evidence[];
  /** Further passages of those episodes that a model cited. */
  otherPassageIds?: string[];
  flags: PatternFlag[];
  judgement?: ModelJudgement;
  /** The same failure on three features: proposed whatever its confidence. */
  systemic?: boolean;
  /** For a lesson from commits or failed runs. */
  remedy?: Remedy;
}

/** What a run asked of the chat model. Every request is a call, retries too; the server counts the tokens. */
interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

/** What a retro, or a run that only catches up with reviews, did. */
interface RunResult extends Status, Coverage {
  proposed: Amendment[];
  skipped: Skipped[];
  /** The lessons in a model's answer that make no pattern, such as those with too few episodes. */
  unusedLessons?: UnusedLesson[];
  /** What would take a model, where there is none. */
  notices?: string[];
  /** What the playbooks name that is gone, but for what was dismissed. Only a retro looks. */
  findings: ListedFinding[];
  /** All that awaits review now. */
  pending: Amendment[];
  /** Approved, rejected, expired, superseded or rolled back in this run. */
  decided: Amendment[];
  /** How many reflections were read, and how many patterns found. */
  reflections: number;
  patterns: number;
  read: Amount[];
  /** Undefined if no patterns were looked for. */
  engine?: string;
  /** Only where a chat model is set up. */
  usage?: Usage;
  /** Why there was no retro. */
  notDue?: string;
  dryRun: boolean;
  reportFile?: string;
  /** For links to the logs. */
  repositoryUrl?: string;
  head?: string;
  warnings: string[];
}

interface Status {
  stats: Stats;
  metrics: Metrics;
  effects: RuleEffect[];
}

interface Reflection extends Place, Pick<Reflection2, "id" | "source" | "role" | "cycle" | "outcome"> {
  episode?: string;
  observedAt?: string;
  times?: number;
  pull?: number;
  paths?: string[];
  statements: Pick<Statement, "kind" | "text" | "leads">[];
}

type AgentName = (typeof AGENT_NAMES)[number];

interface AgentSetup {
  agents: AgentName[];
  files: AgentFile[];
  /** The program that the launcher starts: a copy that git ignores, or the project's own dependency. */
  program: {
    path: string;
    status: "copied" | "exists" | "dependency";
  };
  dryRun: boolean;
}

interface InitResult extends Coverage {
  logs: {
    path: string;
    format: string;
    entries: number;
  }[];
  /** Logs that only git history still holds. */
  formerLogs: string[];
  lookalikes: Lookalike[];
  /** With those recovered from git history. */
  reflections: number;
  read: Amount[];
  playbooks: string[];
  /** False where git history is turned off, or not all there. */
  isAudited: boolean;
  /** What the playbooks name that is gone. */
  findings: Finding[];
  chores: Recurring[];
  lessons: Recurring[];
  /** What a first retro would propose. */
  proposals: Amendment[];
  watched: number;
  /** How many proposals await review already. */
  pending: number;
  /** The coding agents whose files are here, and whether one of them starts us already. */
  agents: {
    found: AgentName[];
    isSetUp: boolean;
  };
  workflow: {
    path: string;
    status: "written" | "exists" | "not-written";
  };
  /** The one that checks pull requests. Setting up an agent leaves it out. */
  checkWorkflow?: InitResult["workflow"];
  /** Whether the workflow has Copilot as its model. `needs-edit`: it was asked for, but the workflow is a person's own. */
  copilot: "on" | "offered" | "needs-edit" | "other-model";
  /** Offered where there is no log yet. */
  instruction?: {
    text: string;
    file: string;
    status: "offered" | "added" | "exists";
  };
  /** Only where agents were named. */
  agentSetup?: AgentSetup;
  warnings: string[];
}

interface ReplayResult extends Coverage {
  engine: string;
  reflections: number;
  retros: number;
  rules: ReplayedRule[];
  warnings: string[];
}

/** Puts the rule in its playbook, in the words of `text` if that is given. */
declare function approveAmendment2(
  options: DecisionOptions & {
    text?: string;
  },
): Promise<Amendment>;

/** Applied rules are given as their playbooks have them now. */
declare const listAmendments2: (options?: Options) => Promise<AmendmentList>;

/** Turns a proposal down. Given a pattern's or a finding's id, it dismisses that, and gives the record of the dismissal. */
declare function rejectAmendment2(options: RejectOptions): Promise<Amendment>;

/** Removes exactly that rule from its playbook, and starts a cooldown. */
declare function rollbackAmendment2(
  options: DecisionOptions & {
    reason: string;
  },
): Promise<Amendment>;

/** An amendment, with the diff that approving it would make while it is pending. */
declare function showAmendment2(
  options: Options & {
    id: string;
  },
): Promise<
  Amendment & {
    diff?: string;
  }
>;

/** What the playbooks name that is no longer there. It reads the checkout and its history, and writes nothing. */
declare function audit2(options?: Options): Promise<AuditResult>;

/** What the working tree, with its untracked files, breaks since it left the base. It changes no file. */
declare function check2(options?: CheckOptions): Promise<CheckResult>;

/** The lessons that recur, the best first. */
declare function detect2(options?: DetectOptions): Promise<DetectResult>;

/** Every reflection that the repository's sources give, oldest first. */
declare function reflections2(options?: ReadingOptions): Promise<ReflectionsResult>;

/** What is taken from each part of a file as it is now, and why the rest is not. */
declare function explainLog2(options: ExplainOptions): Promise<Explanation>;

/** Analyses a validator's feedback, stores it, and says how to retry. */
declare function reflectOnFeedback2(options: FeedbackOptions): Promise<FeedbackResult>;

/** What the playbooks and logs have to say about a task that is about to start. It reads the checkout, and writes nothing. */
declare function guide2(options?: GuideOptions): Promise<GuideResult>;

/** Says what is worth acting on here, and writes the workflows. It overwrites nothing of yours. */
declare function init2(
  options?: Options & {
    addInstruction?: boolean;
    agents?: AgentName[];
  },
): Promise<InitResult>;

/** Adds one reflection to `reflections.jsonl`. Parallel calls are safe. It reads no history. */
declare function reflect2(options: ReflectOptions): Promise<Reflection>;

/** Runs the retro through the repository's past, as if each proposal had been merged at once. It writes nothing. */
declare function replay2(
  options?: Options & {
    every?: number;
  },
): Promise<ReplayResult>;

/** Writes the report, as one HTML file, to `out`. */
declare function report2(
  options: Options & {
    out: string;
  },
): Promise<ReportResult>;

/** Proposes one pattern, even a watched one, or one finding's repair; without an id, all that a retro would. */
declare function proposeAmendments2(options?: ProposeOptions): Promise<RunResult>;

/** One run of the whole loop. */
declare function retro2(options?: RetroOptions): Promise<RunResult>;

/** Catches up with comments, merges and closures, and proposes only what a comment asks for. */
declare function review2(options?: Options): Promise<RunResult>;

/** The stats, the metrics, and a verdict for each rule in force. It writes nothing. */
declare function amendmentStatus2(options?: Options): Promise<Status>;

/** Reflects on a finished multi-agent task. The caller need not wait for it. */
declare function reflectOnTask2(options: TaskOptions): Promise<TaskResult>;

/** A finding with the id by which a person dismisses it or gives its line other words. */
interface ListedFinding extends Finding {
  id: string;
}

type ReferenceKind = "path" | "command" | "symbol";

interface ReadingOptions extends Options {
  /** False leaves out entries that are no longer in the files. */
  history?: boolean;
}

type Lookback = number | "all" | undefined;

interface Coverage {
  /** A line for each source on GitHub, and for a history that hides chores: what was read, and what was left unread. */
  coverage?: string[];
}

/** A lesson in a model's answer that makes no pattern. */
interface UnusedLesson {
  text: string;
  detail: string;
}

/** Why a file is not read. */
type Unread = "unknown-place" | "excluded" | "ignored" | "ignored-folder" | "link" | "own-output";

interface ExplainedPart {
  line: number;
  endLine: number;
  /** As written, on one line and redacted. */
  text: string;
  taken: Taken[];
  /** Set where nothing was taken. */
  reason?: Reason;
}

type SettingsInput = {
  maxPending?: number | undefined;
  maxPerRetro?: number | undefined;
  minConfidence?: number | undefined;
  cooldownCycles?: number | undefined;
  cooldownDays?: number | undefined;
  remindCycles?: number | undefined;
  remindDays?: number | undefined;
  expireCycles?: number | undefined;
  expireDays?: number | undefined;
  budgetBytes?: number | undefined;
  everyCycles?: number | undefined;
  afterReflections?: number | undefined;
  delivery?: "pr" | "issue" | undefined;
  draft?: boolean | undefined;
  dashboard?: boolean | undefined;
  reviewers?: string[] | undefined;
  bank?: boolean | undefined;
  playbooks?: Record<string, string> | undefined;
  rulesFile?: string | undefined;
  learnFrom?: string[] | undefined;
  reviews?:
    | {
        only?: string[] | undefined;
        also?: string[] | undefined;
        ignore?: string[] | undefined;
        bots?: boolean | undefined;
      }
    | undefined;
  pullRequests?:
    { newest?: number | undefined; authors?: string[] | undefined; branches?: string[] | undefined } | undefined;
  sources?:
    | {
        path: string;
        format?: "github-reviews" | undefined;
        role?: string | undefined;
        fields?:
          { worked?: string[] | undefined; improve?: string[] | undefined; lesson?: string[] | undefined } | undefined;
      }[]
    | undefined;
  exclude?: string[] | undefined;
  history?: boolean | undefined;
  failOnBlocking?: boolean | undefined;
  engine?: "auto" | "lexical" | undefined;
  embeddings?:
    | {
        model?: string | undefined;
        folder?: string | undefined;
        sha256?: Record<string, string> | undefined;
        remoteModel?: string | undefined;
        remoteBaseUrl?: string | undefined;
      }
    | undefined;
  model?: string | undefined;
  maxModelCalls?: number | undefined;
  modelTimeoutSeconds?: number | undefined;
  modelContextTokens?: number | undefined;
  limits?:
    | {
        fileBytes?: number | undefined;
        documentBytes?: number | undefined;
        entries?: number | undefined;
        entryLength?: number | undefined;
        nesting?: number | undefined;
        yamlAliases?: number | undefined;
        historyRevisions?: number | undefined;
      }
    | undefined;
};

interface GitHubOptions {
  /** OWNER/NAME. */
  repository: string;
  token: string;
  apiUrl?: string;
  /** The pause between writes, and the unit of the backoff. GitHub asks for a second. */
  writeGapMs?: number;
  timeoutMs?: number;
}

/** The issue or PR whose event started the run. */
interface Trigger {
  number: number;
  commentId?: number;
  /** Its body at the moment of the comment. */
  body?: string;
}

/** A chat model, for one run. */
interface Chat {
  readonly name: string;
  readonly usage: Readonly<Usage>;
  /** How many characters of `data`, as JSON, a question may have. It shrinks when one proves too long. */
  readonly room: number;
  /**
   * Never throws: a failure costs a warning, and gives undefined. A question that was too long gives undefined with
   * no warning if `room` could shrink, so that the caller can ask again in parts.
   */
  ask<T>(question: Question<T>): Promise<T | undefined>;
}

/** One item of feedback, analysed. */
interface FailureRecord extends FeedbackItem, Diagnosis {
  feature: string;
  iteration: number;
  status: RecordStatus;
  timestamp: string;
  /** Shared by the records of the same failure, on any feature. */
  failure: string;
  resolvedAt?: string;
  featureStatus?: "ESCALATED";
}

interface Alert {
  type: "repeated" | "systemic" | "validator";
  message: string;
}

interface GuideQuery {
  task?: string;
  role?: string;
  feature?: string;
  stage?: string;
}

interface Guide {
  lessons: Lesson[];
  pitfalls: Pitfall[];
  /** What worked. */
  patterns: Lesson[];
  experts: Expertise[];
  settings: SuggestedSetting[];
}

type TaskReflection = {
  taskId: string;
  overallSuccess: boolean;
  taskDurationMs: number;
  agentsInvolved: string[];
  successfulPatterns: string[];
  effectiveAgents: [string, string][];
  failurePatterns: string[];
  ineffectiveAgents: [string, string][];
  coordinationIssues: string[];
  suggestedChanges: string[];
  suggestedSettings: (
    | { type: "timeout"; agent: string; timeoutMs: number }
    | { type: "prefer-agent"; topic: string; agent: string }
    | { type: "parallel"; agents: string[] }
    | { type: "share-context"; agents: string[] }
  )[];
  expertiseUpdates: Record<string, Record<string, number>>;
  newInsights: string[];
  analysis: "model" | "facts";
};

interface Expertise {
  agent: string;
  topic: string;
  /** From 0 to 1; 0.5 before any task. */
  score: number;
  tasks: number;
}

type Outcome = (typeof OUTCOMES)[number];

type PendingAmendment = Proposal & Course & Variant<Ended, Waiting>;

type SettledAmendment = Proposal & Course & Variant<Waiting, Ended>;

/** An origin as results and the state give it. What came from no file has the file "" and the line 0. */
type Place = FileOrigin & Partial<WebOrigin>;

type StatementKind = (typeof STATEMENT_KINDS)[number];

type PatternType = (typeof PATTERN_TYPES)[number];

/** Why a pattern is only watched, whatever its confidence. */
interface PatternFlag {
  type:
    | "stale"
    | "missing-files"
    | "reversed"
    | "needs-wording"
    | "not-worth-a-rule"
    | "not-followed"
    | "unconfirmed"
    | "failed-checks"
    | "unsafe";
  detail: string;
}

/** What a model that read the log says of a lesson. */
interface ModelJudgement {
  by: string;
  worth: "yes" | "maybe" | "no";
  why: string;
  /** A lint rule, test or hook that could enforce it. */
  check?: string;
  /** A written rule, or an amendment, that says the same, the opposite, or nearly all of it. */
  other?: {
    relation: "same" | "opposite" | "extends";
    amendmentId?: string;
    file?: string;
    line?: number;
  };
}

/** What a rule asks for, where that is known as facts and not only as words. */
interface Remedy {
  /** The chores that it sees to. They stay the same when its command or its wording changes. */
  chores?: string[];
  /** A command to run, and where, unless at the root. */
  run?: string;
  folder?: string;
  /** Other commands that do the same job, and other ways to write these. */
  equivalents?: string[];
  /** The extensions of the files that the command reads, where history shows the language. */
  reads?: string[];
  /** Globs of the files that must change too. */
  change?: string[];
  /** Globs of the files whose change calls for it, if history shows them. */
  after?: string[];
}

interface Skipped extends Objection {
  text: string;
  patternId: string;
  /** The check, pending or in force, for the written rule that covers it. */
  checkedBy?: string;
}

/** How much of one kind was read, such as 200 of "commit". */
interface Amount {
  count: number;
  unit: string;
}

interface Metrics {
  /** The change since the merges: -0.8 is 80% fewer. */
  repeatMistakeRate: Metric;
  approvalRate: Metric;
  effectiveness: Metric;
  /** In cycles. */
  timeToDetection: Metric;
}

type RuleEffect = Effect &
  ReturnType<typeof sharesOf> & {
    rule: string;
    file: string;
    appliedCycle?: number; /** It is that of an `add_check`. */
    isCheck?: true;
  };

interface Reflection2 {
  /** Survives a move, a copy, an archive and an edit. */
  id: string;
  /** Names its present words and occasion, and so survives the loss of history, which `id` may not. */
  fingerprint: string;
  /** The name of the source that it is from. */
  source: string;
  role: string;
  /** The occasion that it tells of. Frequencies and verdicts count these. */
  episode: string;
  /** Its place among all reflections, from 0 for the oldest. */
  order: number;
  /** For display and for waits. It can change when logs do. */
  cycle: number;
  outcome: Outcome | null;
  origin: Origin;
  observed: Observed;
  /** How often it happened, where the log keeps count. */
  times?: number;
  /** One for each step by which history shows that count rising. */
  recounts?: Observed[];
  /** The files that it is about. */
  paths: string[];
  /** The name of the log's format. */
  format: string;
  title?: string;
  /** Its subject is often only in a lead-in, so its statements are compared with those. */
  leadsTellSubject?: boolean;
  /** Empty only in the record of a stage that passed. */
  statements: Statement[];
  feedback?: FeedbackFacts;
  /** The multi-agent task that it reflects on. */
  task?: {
    query?: string;
  };
  /** The pull request, for a reviewer's remark or a failed check. */
  pull?: number;
  remark?: RemarkFacts;
  /** For a source that words its own rules: what the rule asks for, and why it is only to be watched. */
  remedy?: Remedy;
  flag?: PatternFlag;
}

interface Statement {
  kind: StatementKind;
  text: string;
  line: number;
  /** Statements of a reflection that share this number teach one thing together, such as a problem and its fix. */
  passage: number;
  /** Set where the log marks the statement as what to do ("Action", "Solution"). */
  advice?: boolean;
  /** The headings, lead-ins, parent items and label that govern it, the outermost first. It is not passed on without. */
  leads?: string[];
  /** A label that only names its field, such as "Action". */
  label?: string;
}

declare const AGENT_NAMES: readonly ["claude", "codex", "cursor", "copilot"];

/** A file that registers us with a coding agent. In a dry run, the status says what would be done. */
interface AgentFile {
  path: string;
  purpose: "mcp" | "hooks" | "skill" | "launcher";
  status: "created" | "extended" | "updated" | "exists";
  /** What goes into it. */
  added?: string;
  /** The entries that differ from what we write, and were left as they are; or the path, for the whole file. */
  edited: string[];
}

/** Files that look like logs, and are not read. */
interface Lookalike {
  /** The `path` that would add them under `sources`. */
  path: string;
  files: number;
}

/** A chore or a lesson that keeps coming up. */
interface Recurring {
  patternId: string;
  rule: string;
  /** If a playbook has the rule, only those since it was written. */
  episodes: number;
  /** `new`: fit to be proposed. `unsure`: its confidence is too low for that. */
  status: "new" | "not-followed" | "unsure";
  written?: {
    file: string;
    line: number;
  };
}

interface ReplayedRule {
  rule: string;
  file: string;
  /** When it would have been proposed. The date and commit are missing for uncommitted entries. */
  cycle: number;
  date?: string;
  commit?: string;
  seenBefore: number;
  learnedAgain: number;
  recurrences: Evidence[];
  /** What the rule would be called had it been merged then. No agent saw it, so this is a placebo. */
  placeboVerdict: Verdict;
}

interface DecisionOptions extends Options {
  id: string;
  /** Who decides. Default: git's `user.name`. */
  by?: string;
}

type RejectOptions = DecisionOptions & {
  reason: string;
  never?: boolean;
};

interface Taken {
  kind: StatementKind | "title";
  text: string;
  /** The line on which its entry starts. */
  entry: number;
}

/** Why a part of a file gave nothing. */
type Reason =
  | Aside
  | Blanked
  | NotEntries
  | "heading"
  | "label"
  | "code"
  | "remark"
  | "placeholder"
  | "retracted"
  | "markup"
  | "introduction"
  | "beside-lesson"
  | "no-lesson"
  | "other-field";

interface Question<T> {
  /** Ours alone. Nothing from a log or a playbook goes here. */
  instructions: string;
  /** Any JSON value. It is redacted and fenced in. */
  data: unknown;
  /** A JSON Schema for the answer. Models may ignore it. */
  schema?: Record<string, unknown>;
  /** Any JSON value. If given, it stands for `data` in the key of the cache. */
  cacheKey?: unknown;
  /** What it is about, apart from the playbooks. An agent that has answered is not asked again because they changed. */
  topic?: unknown;
  /** An agent's retro records nothing until this is answered. Without any other answer, it records what it has. */
  isEssential?: boolean;
  /** Throws if the answer is invalid. The message ends a warning, as in "it names no rule". */
  parse: (answer: string) => T;
  /** How often to ask again after an invalid answer. Default: never. */
  retries?: number;
}

interface FeedbackItem {
  validator: string;
  stage: string;
  returnTo: string;
  critique: string;
  evidence?: string;
  suggestion?: string;
  severity: Severity;
}

interface Diagnosis {
  category: Category;
  rootCause: string;
  lesson: string;
  analysis: Analysis;
  analyzedBy: "facts" | "model";
}

type RecordStatus = "PENDING" | "APPLIED" | "SUPERSEDED";

interface Lesson {
  text: string;
  /** A person approved it as a rule, or it stands in a playbook. */
  approved: boolean;
  /** For a lesson from feedback: whether a retry has borne it out. */
  status?: "APPLIED" | "PENDING";
  role: string;
  file: string;
  line: number;
  /** The last commit that held it, if it is no longer in the files. */
  commit?: string;
  /** For a rule that an amendment added. */
  amendmentId?: string;
  /** From 0 to 1. */
  relevance: number;
}

interface Pitfall {
  validator: string;
  critique: string;
  times: number;
}

declare const OUTCOMES: readonly ["success", "partial", "blocked"];

/** A change, its reason and its evidence. The planner takes one from any maker. */
type Proposal = Change & {
  proposedBy: string;
  targetFile: string;
  section: string;
  /** The rule. With `lines`, a sentence that says what they do. */
  proposedText: string;
  rationale: string;
  /** The same whenever its maker proposes this again. A lesson has none: it is known by its evidence and its words. */
  key?: string;
  /** Why a rule of ours is to be removed or replaced, unless a person asked. */
  purpose?: "harmful" | "sharpen" | "budget";
  /** Whole in what we propose; a record written by hand may hold less. */
  supportingEvidence?: {
    pattern?: Partial<Pattern>;
    exampleCycles?: number[];
    citations?: Citation[];
  };
  /** All that is behind the proposal. Any other id is new evidence. */
  evidenceIds?: string[];
  /** Of a dismissed finding: the other findings with its name at that time, which the dismissal is not about. */
  otherLines?: {
    id: string;
    text: string;
  }[];
  passageIds?: string[];
  /** The commit at which evidence that is still in the files can be seen. */
  evidenceCommit?: string;
  /** For a rule from reviews or failed runs. */
  pulls?: PullRecord;
  /** The engine or model that found and worded it. */
  engine?: string;
  /** The target file did not exist when this was proposed. */
  createsFile?: boolean;
};

/** What any amendment may have besides its proposal. One that is revived keeps its last review. */
interface Course {
  id: string;
  proposedAt: string;
  proposedCycle?: number;
  /** Who had it proposed although the safety check objected, and to what. */
  overruled?: {
    by: string;
    hazard: string;
  };
  issueNumber?: number;
  prNumber?: number;
  /** The account that opened the issue or PR. */
  openedBy?: string;
  url?: string;
  /** When it reached GitHub, if it was proposed in a checkout well before. The reminder and expiry count from then. */
  offered?: {
    at: string;
    cycle: number;
  };
  remindedAt?: string;
  /** Our answer to each command that changed this amendment, by comment id, so that none is carried out twice. */
  answers?: Record<string, string>;
  /** Why a command on a locked thread was refused, by comment id. With no reply to show for it, it would be tried again. */
  declined?: Record<string, string>;
  reviewedBy?: string;
  reviewedAt?: string;
  reviewedCycle?: number;
  reviewNotes?: string;
  /** The text as first proposed, if a reviewer changed it. */
  originalText?: string;
  /** Merged by a bot. */
  unreviewed?: boolean;
  /** A person reworded the applied rule, or took its tag off. */
  editedByHand?: "reworded" | "untagged";
  /** The id that it had until another rule turned out to have it too. */
  formerId?: string;
}

/** One variant of a union. The fields that only others have can still be read, and are undefined. */
type Variant<All, Own> = Own & Partial<Record<Exclude<keyof All, keyof Own>, undefined>>;

interface Ended {
  status: Exclude<AmendmentStatus, "pending">;
  appliedCycle?: number;
  merge?: MergeMark;
  /** The latest verdict, with the counts at the time it changed. */
  effect?: Judgement;
  /** Rejected for good. */
  never?: boolean;
  /** A lesson that was turned down while it was only watched. It was never proposed, so no figure counts it. */
  dismissed?: boolean;
  supersededBy?: string;
  /** Its PR was merged without its change, which counts as a rejection. */
  mergedNothing?: boolean;
}

interface Waiting {
  status: "pending";
  approval?: Approval;
}

interface FileOrigin {
  file: string;
  line: number;
  /** The last commit that held the entry, if it is no longer in the files. */
  commit?: string;
}

interface WebOrigin {
  url: string;
  author?: string;
}

declare const STATEMENT_KINDS: readonly ["worked", "improve", "lesson"];

declare const PATTERN_TYPES: readonly [
  "cross_role",
  "outcome_shift",
  "repeated_mistake",
  "consistent_success",
  "recurring_lesson",
];

interface Objection {
  reason: SkipReason;
  detail: string;
  /** With `similar`, the line to compare it with. */
  similar?: SimilarLine;
}

interface Metric {
  /** Null while it cannot be measured. */
  value: number | null;
  target: string;
  /** The value in words with what it rests on, or why there is none. */
  text: string;
  /** The two parts of `text`. Without a value there is no figure. */
  figure?: string;
  basis: string;
}

/** What became of a lesson after its rule was merged. */
interface Effect extends Reasoned {
  id: string;
  /** The episodes that brought the lesson back, and those that ended blocked or partial. */
  recurrences: Evidence[];
  setbacks: Evidence[];
  /** Null while the lesson has not come back. */
  cyclesUntilRecurrence: number | null;
  /** For a rule from reviews or failed runs. */
  pulls?: PullRecord;
}

/** The share of outcomes that were blocked or partial, and of statements that say what worked. */
declare const sharesOf: ({ before, after }: Judgement) => {
  setbackShare: {
    before: number | null;
    after: number | null;
  };
  workedShare: {
    before: number | null;
    after: number | null;
  };
};

type Origin = FileOrigin | WebOrigin | CommitOrigin;

/** When something was written down. */
interface Observed {
  /** The best that is known: a time, or only a day. */
  at?: string;
  /** The commit in which it entered history. */
  commit?: string;
  /** The time that a program stamped on it. */
  stamp?: string;
  /** The day that its writer gave it. Journals invent many of these. */
  day?: string;
}

/** The item of a validator's feedback that a reflection records. */
interface FeedbackFacts {
  feature: string;
  stage?: string;
  validator?: string;
  iteration?: number;
  status?: string;
  /** Shared by the records of the same failure, on any feature. */
  failure?: string;
}

/** What a review thread tells besides the reviewer's words. */
interface RemarkFacts {
  /** False for the text of a review that approved, which is mostly thanks. */
  asks: boolean;
  /** Undefined if nothing shows whether it was. */
  actedOn?: boolean;
  /**
   * Why it supports no proposal: more thumbs down than up, an answer and no sign that it was acted on, or an answer
   * that a model read as a refusal.
   */
  doubt?: "voted-down" | "answered" | "refused";
  /** The last answers to it, for a model alone. */
  replies?: {
    by: "reviewer" | "other";
    text: string;
  }[];
  /** It appeals to a playbook: the words that it quotes, or "" if it quotes none. */
  cites?: string;
  /** It names a playbook aside from what it asks. Too little to list one remark by, and enough to hold a lesson back. */
  appeals?: boolean;
  /** Words that it puts in quotation marks, which may be a playbook's though it names none. */
  quotes?: string;
  /** The last lines of the hunk, and what the reviewer would put there. */
  hunk?: string;
  suggestion?: string;
  /** It says next to nothing without its code, so only a model can learn from it. */
  wordless?: boolean;
}

type Verdict = (typeof VERDICTS)[number];

/** What stands among lessons and is none. */
type Aside = "plan" | "metrics" | "references" | "command" | "bookkeeping";

/** Why a line is blanked before the text is parsed. */
type Blanked = "too-long" | "comment" | "own-output" | "front-matter";

type NotEntries = "template" | "instructions" | "index" | "digest" | "own-output";

type Severity = (typeof SEVERITIES)[number];

type Category = KnownCategory | typeof UNKNOWN;

/** The four questions. What the item does not tell is left out. */
interface Analysis {
  expected?: string;
  actual?: string;
  why?: string;
  prevention?: string;
}

type Change =
  | Kind<"add_rule" | "add_best_practice" | "add_warning">
  | Kind<"modify_existing", Pick<ChangeFields, "currentText" | "currentSource" | "replacesIds">>
  | Kind<
      "modify_existing",
      {
        lines: LineChange;
      }
    >
  | Kind<
      "add_check",
      {
        check: Check;
        enforces: Enforced;
        lines: LineChange;
      }
    >
  | Kind<
      "remove_rule",
      {
        revertsId: string;
      } & Pick<ChangeFields, "currentText" | "lines" | "check">
    >;

/** A place, a commit, or a place at a commit, with a line about it. */
interface Citation {
  text: string;
  file?: string;
  line?: number;
  commit?: string;
  /** For what is in no commit, such as a failed run. */
  url?: string;
}

/**
 * The pull requests that a rule is judged by, kept because GitHub's window moves on and runs expire. Each list holds
 * numbers, oldest first, with spaces between.
 */
interface PullRecord {
  source: string;
  /** For a failed run: the advice of the check, in our words, whatever a person makes of the rule. */
  check?: string;
  before: string;
  after: string;
  /** Those on which the lesson was raised, and those on which something else was. */
  raised: string;
  others: string;
}

type AmendmentStatus = (typeof STATUSES)[number];

/** What had been written when a rule was merged. It keeps before and after apart when logs or history change. */
interface MergeMark {
  at: string;
  /** The commit that the logs were read at, and the file that got the rule. */
  head?: string;
  file: string;
  /** The episodes that later ones are compared with, oldest first: a reflection's id, and the episode's outcome. */
  baseline: Record<string, Outcome | null>;
  /** The start of each known reflection's fingerprint, with spaces between. */
  known: string;
}

interface Judgement {
  verdict: Verdict;
  before: Tally;
  after: Tally;
  /** The model that found the recurrences, if words did not. */
  matchedBy?: string;
  /** The checks whose violations were counted. The tallies are then of commits. */
  checks?: string[];
}

/** A person's yes that still waits for a merge. */
interface Approval {
  by: string;
  at: string;
  /** It asks us to merge the PR, and each run tries until GitHub does. */
  merge?: boolean;
  /** The commit that was approved, where a person had edited the PR. */
  head?: string;
}

type SkipReason =
  | "low-confidence"
  | "stale"
  | "missing-files"
  | "reversed"
  | "needs-wording"
  | "not-worth-a-rule"
  | "not-followed"
  | "unconfirmed"
  | "failed-checks"
  | "already-pending"
  | "already-applied"
  | "rejected-for-good"
  | "cooldown"
  | "no-new-evidence"
  | "inverts-rejection"
  | "duplicate"
  | "contradiction"
  | "similar"
  | "empty-advice"
  | "unsafe"
  | "no-playbook"
  | "pending-cap"
  | "role-cap"
  | "budget"
  | "cannot-apply";

/** A line that is close to a lesson, though code cannot tell whether it says the same. */
interface SimilarLine {
  file: string;
  /** Absent for a proposal, which is not in its file yet. */
  line?: number;
  text: string;
  amendmentId?: string;
  /** Set if it is not known that its file applies where the lesson was learned. Empty if it is read only on request. */
  globs?: string[];
}

interface Reasoned extends Judgement {
  explanation: string;
  /** How many more episodes could settle it, if any number could. */
  moreNeeded: number | null;
}

interface CommitOrigin {
  commit: string;
}

declare const VERDICTS: readonly ["too-early", "harmful", "working", "ignored", "unclear"];

declare const SEVERITIES: readonly ["blocking", "significant", "minor"];

type KnownCategory = keyof typeof CAUSES;

/** With no model, the category of an item whose words point to none. */
declare const UNKNOWN = "Unknown";

type Kind<Type extends AmendmentType, Own = unknown> = Variant<
  ChangeFields,
  {
    amendmentType: Type;
  } & Own
>;

interface ChangeFields {
  amendmentType: AmendmentType;
  currentText?: string;
  /** The hand-written lines that a rule takes the place of, exactly, so that a rollback can put them back. */
  currentSource?: string;
  /** The amendments whose rules this one takes the place of. */
  replacesIds?: string[];
  /** The amendment that this one undoes. */
  revertsId?: string;
  /** A change that makes no rule: it has no tag and gets no verdict. A removal has the one that it undoes. */
  lines?: LineChange;
  /** The check that is added, or that a removal takes out. `lines` show it as it was proposed. */
  check?: Check;
  enforces?: Enforced;
}

/**
 * Lines that are replaced, removed, or added at the end of a data file. A new file starts with `opening`. `removals`
 * follow the replacements, where a reviewer took lines out before the merge.
 */
type LineChange =
  | {
      replace: Replacement[];
      removals?: LineRemoval[];
    }
  | LineRemoval
  | {
      append: string[];
      opening?: string[];
    };

/** The written rule that a check holds agents to. */
interface Enforced {
  file: string;
  /** Its own words. The check's `rule` also has what governs them, where they need that. */
  text: string;
  /** The amendment that added it, unless a person wrote it. */
  amendmentId?: string;
}

declare const STATUSES: readonly ["pending", "approved", "rejected", "superseded", "expired", "rolled_back"];

/** What the roles concerned wrote on one side of a rule's merge. */
interface Tally {
  /** Episodes, whatever the name says. */
  reflections: number;
  /** Those in which the lesson was learned again. */
  recurrences: number;
  /** Those that hold another mistake or lesson. */
  others: number;
  /** Those with an outcome, and those of them that were blocked or partial. */
  rated: number;
  setbacks: number;
  statements: number;
  worked: number;
}

/** Where cues tie, the earlier category wins. */
declare const CAUSES: {
  "Scope Creep": {
    pattern: string;
    cues: RegExp;
    check: string;
    question: string;
  };
  Misunderstanding: {
    pattern: string;
    cues: RegExp;
    check: string;
    question: string;
  };
  "Integration Blind Spot": {
    pattern: string;
    cues: RegExp;
    check: string;
    question: string;
  };
  "Technical Gap": {
    pattern: string;
    cues: RegExp;
    check: string;
    question: string;
  };
  "Quality Shortcut": {
    pattern: string;
    cues: RegExp;
    check: string;
    question: string;
  };
  "Incomplete Analysis": {
    pattern: string;
    cues: RegExp;
    check: string;
    question: string;
  };
};

type AmendmentType = (typeof AMENDMENT_TYPES)[number];

/** A whole line, without its ending. `nth` tells it from others that read like `from` or `to`. */
interface Replacement {
  from: string;
  to: string;
  nth: number;
}

/** A line that no other reads like. Its neighbours tell where it stood. */
interface LineRemoval extends Neighbours {
  remove: string;
}

declare const AMENDMENT_TYPES: readonly [
  "add_rule",
  "add_best_practice",
  "add_warning",
  "modify_existing",
  "remove_rule",
  "add_check",
];

/** Hashes of the lines around one, the nearest first. */
interface Neighbours {
  above: string[];
  below: string[];
}

export {
  runCli,
  runAction,
  approveAmendment,
  listAmendments,
  rejectAmendment,
  rollbackAmendment,
  showAmendment,
  audit,
  check,
  detect,
  reflections,
  explainLog,
  reflectOnFeedback,
  guide,
  init,
  reflect,
  replay,
  report,
  proposeAmendments,
  retro,
  review,
  amendmentStatus,
  reflectOnTask,
  InputError,
  RunError,
  AmendmentList,
  AuditResult,
  CheckOptions,
  CheckResult,
  Check,
  Violation,
  Finding,
  DetectOptions,
  DetectResult,
  ReflectionsResult,
  ExplainOptions,
  Explanation,
  OpenAIOptions,
  Options,
  CopilotOptions,
  FeedbackInput,
  TaskInput,
  SuggestedSetting,
  FeedbackOptions,
  FeedbackResult,
  GuideOptions,
  GuideResult,
  TaskOptions,
  TaskResult,
  ReflectOptions,
  ProposeOptions,
  RetroOptions,
  ReportResult,
  Amendment,
  Stats,
  Logger,
  Evidence,
  Pattern,
  Usage,
  RunResult,
  Status,
  Reflection,
  AgentName,
  AgentSetup,
  InitResult,
  ReplayResult,
};
