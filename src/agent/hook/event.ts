import { isRecord } from "../../domain/collections.js";
import { InputError } from "../../domain/errors.js";
import { personsWordsIn } from "./prompt.js";

export type EventName = "UserPromptSubmit" | "PostToolUse" | "PostToolUseFailure" | "Stop" | "Compaction";

export interface HookEvent {
  name: EventName;
  /** What lessons may bear on: the prompt, or what a command printed that failed or may have. */
  text?: string;
  /** False for a prompt that may be the harness's own. */
  isPersons: boolean;
  /** What the shell tool ran. */
  command?: string;
  cwd?: string;
  /** The same for a subagent, which works on the same files. */
  session?: string;
  /** Differs for each context window: a subagent has not seen what its parent was told. */
  conversation?: string;
  isCopilot: boolean;
  isCursor: boolean;
}

const NAMES = new Map<unknown, EventName>([
  ["UserPromptSubmit", "UserPromptSubmit"],
  ["PostToolUse", "PostToolUse"],
  ["PostToolUseFailure", "PostToolUseFailure"],
  ["Stop", "Stop"],
  ["SessionStart", "Compaction"],
  ["PreCompact", "Compaction"],
  // Cursor's.
  ["preCompact", "Compaction"],
  ["postToolUseFailure", "PostToolUseFailure"],
  ["beforeSubmitPrompt", "UserPromptSubmit"],
  ["afterShellExecution", "PostToolUse"],
  ["stop", "Stop"],
]);

type Fields = Record<string, unknown>;

/** Codex gives no exit status, and what these print is the text of files, errors and all. */
const ONLY_READS = /^\s*(?:cd \S+ && )?(?:cat|sed|nl|head|tail|rg|grep|git (?:diff|show|log|grep|blame))\b/;

const textIn = (value: unknown) => (typeof value === "string" && value ? value : undefined);

/** An event of Claude Code, Codex, Copilot or Cursor. Undefined if it is none that we answer. */
export function parseEvent(json: string): HookEvent | undefined {
  const fields = fieldsIn(json);
  const name = NAMES.get(fields.hook_event_name);
  if (name === undefined || (name === "Stop" && !mayGoOn(fields))) return undefined;
  if (fields.hook_event_name === "SessionStart" && fields.source !== "compact") return undefined;
  const isPrompt = name === "UserPromptSubmit";
  const text = isPrompt ? personsWordsIn(textIn(fields.prompt) ?? "", fields.source) : failureIn(fields, name);
  // Cursor also runs the hooks in Claude's settings, so the event's name does not tell.
  const isCursor = "conversation_id" in fields;
  const session = textIn(fields.conversation_id) ?? textIn(fields.session_id) ?? textIn(fields.transcript_path);
  return {
    name,
    // Cursor would drop any other lesson.
    text: isCursor && name !== "PostToolUseFailure" ? undefined : text,
    isPersons: isPrompt && text !== undefined,
    command: commandIn(fields),
    cwd: textIn(fields.cwd) ?? onlyRootIn(fields),
    session,
    conversation: session && `${session} ${textIn(fields.agent_id) ?? ""}`,
    // It takes on the others' names for events and fields, but only it stamps them.
    isCopilot: "timestamp" in fields,
    isCursor,
  };
}

/** Not if a hook has already sent the agent back, or if a person or an error ended its turn. */
const mayGoOn = ({ stop_hook_active, loop_count, status = "completed" }: Fields) =>
  !stop_hook_active && !loop_count && status === "completed";

/** Of several, Cursor starts a project's hook in that project's. */
const onlyRootIn = ({ workspace_roots: roots }: Fields) =>
  Array.isArray(roots) && roots.length === 1 ? textIn(roots[0]) : undefined;

const shellHasRun = ({ tool_name, is_interrupt, failure_type }: Fields) =>
  /^(?:bash|powershell|shell)$/i.test(textIn(tool_name) ?? "") && !is_interrupt && failure_type !== "permission_denied";

function commandIn(fields: Fields): string | undefined {
  if (fields.hook_event_name === "afterShellExecution") return textIn(fields.command);
  return shellHasRun(fields) && isRecord(fields.tool_input) ? textIn(fields.tool_input.command) : undefined;
}

function fieldsIn(json: string): Fields {
  try {
    const value: unknown = JSON.parse(json.trim());
    if (isRecord(value)) return value;
  } catch {
    // Reported below.
  }
  const example = '{"hook_event_name": "UserPromptSubmit", "prompt": "Add a migration"}';
  throw new InputError(`Standard input holds no hook event. Give one JSON object, such as ${example}`);
}

function failureIn(fields: Fields, name: EventName): string | undefined {
  if (!shellHasRun(fields)) return undefined;
  if (name === "PostToolUseFailure") return textIn(fields.error) ?? textIn(fields.error_message);

  const response = isRecord(fields.tool_result) ? fields.tool_result.text_result_for_llm : fields.tool_response;
  if (isRecord(response)) {
    // Claude Code sends this event only after a success, and so with no status.
    const printed = [response.stdout, response.stderr, response.output].flatMap((each) => textIn(each) ?? []);
    return (response.exit_code ?? response.exitCode) ? printed.join("\n") : undefined;
  }
  const output = textIn(response);
  const status = output && exitStatusIn(output);
  if (status === undefined) return ONLY_READS.test(commandIn(fields) ?? "") ? undefined : output;
  return status === "0" ? undefined : output;
}

const exitStatusIn = (output: string) =>
  /exit code (-?\d+)>\s*$/.exec(output.slice(-100))?.[1] ??
  /^(?:Exit code:?|Process exited with code) (-?\d+)$/m.exec(output.slice(0, 200))?.[1];

/** The answer that adds `additionalContext` to the conversation. Copilot looks for it only at the top. */
export function answerTo({ name, isCopilot, isCursor }: HookEvent, additionalContext: string): object {
  if (isCursor) return { additional_context: additionalContext };
  const answer = { hookSpecificOutput: { hookEventName: name, additionalContext } };
  return isCopilot ? { ...answer, additionalContext } : answer;
}

/** The answer that sends an agent back to work. */
export const answerToStop = ({ isCursor }: HookEvent, reason: string): object =>
  isCursor ? { followup_message: reason } : { decision: "block", reason };
