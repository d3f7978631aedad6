import { DomUtils, parseDocument } from "htmlparser2";
import { groupBy } from "../../domain/collections.js";
import type { Chat } from "../../models/chat.js";
import { cleanText } from "../../text/clean.js";
import { truncate } from "../../text/format.js";
import type { Task } from "./input.js";
import type { TaskReflection } from "./result.js";

const INSTRUCTIONS = `The data is the record of a task that several agents worked on. Reflect on it: who contributed and who
struggled, and why; where coordination failed; what led to success or failure; what to change for similar tasks; what is
worth remembering. Say only what the record supports. Answer in this XML alone, repeating or omitting inner elements:
<reflection>
<successful_patterns><pattern>…</pattern></successful_patterns>
<failure_patterns><pattern>…</pattern></failure_patterns>
<effective_agents><agent id="…">the reason</agent></effective_agents>
<ineffective_agents><agent id="…">the reason</agent></ineffective_agents>
<coordination_issues><issue>…</issue></coordination_issues>
<suggested_changes><change>an instruction</change></suggested_changes>
<expertise_updates><update agent_id="…" topic="…" confidence_delta="+0.1"/></expertise_updates>
<new_insights><insight>…</insight></new_insights>
</reflection>`;

/** One task moves an agent's expertise by this much at most. */
const LARGEST_DELTA = 0.3;

/** The model's reflection. Settings still come from the facts, since they are applied without a person reading them. */
export async function reflectWith(chat: Chat, task: Task, facts: TaskReflection): Promise<TaskReflection> {
  const parse = (answer: string) => parseReflection(answer, facts);
  return (await chat.ask({ instructions: INSTRUCTIONS, data: task, parse, retries: 1 })) ?? facts;
}

function parseReflection(answer: string, facts: TaskReflection): TaskReflection {
  const [start, end] = [answer.indexOf("<reflection"), answer.lastIndexOf("</reflection>")];
  if (start < 0 || end < start) throw new Error("it is not the XML that was asked for");
  const document = parseDocument(answer.slice(start, end), { xmlMode: true });
  const elements = (list: string, item: string) =>
    DomUtils.getElementsByTagName(item, DomUtils.getElementsByTagName(list, document)).slice(0, 20);
  const textOf = (element: Parameters<typeof DomUtils.textContent>[0]) =>
    truncate(cleanText(DomUtils.textContent(element)), 500);
  const texts = (list: string, item: string) =>
    elements(list, item)
      .map(textOf)
      .filter((text) => /\p{L}/u.test(text));
  const isAgent = (id: string) => facts.agentsInvolved.includes(id);
  const reasons = (list: string) =>
    elements(list, "agent")
      .map((element): [string, string] => [element.attribs.id ?? "", textOf(element)])
      .filter(([id]) => isAgent(id));
  const updates = elements("expertise_updates", "update").flatMap(
    ({ attribs: { agent_id: agent = "", topic = "", confidence_delta: delta } }) => {
      const size = Math.max(-LARGEST_DELTA, Math.min(LARGEST_DELTA, parseFloat(delta ?? "")));
      return isAgent(agent) && topic && !Number.isNaN(size)
        ? [{ agent, entry: [truncate(cleanText(topic).toLowerCase(), 100), size] as const }]
        : [];
    },
  );
  const found = {
    successfulPatterns: texts("successful_patterns", "pattern"),
    failurePatterns: texts("failure_patterns", "pattern"),
    effectiveAgents: reasons("effective_agents"),
    ineffectiveAgents: reasons("ineffective_agents"),
    coordinationIssues: texts("coordination_issues", "issue"),
    suggestedChanges: texts("suggested_changes", "change"),
    newInsights: texts("new_insights", "insight"),
  };
  if (!updates.length && Object.values(found).every((list) => !list.length))
    throw new Error("it says nothing about this task");
  const byAgent = [...groupBy(updates, ({ agent }) => agent)].map(
    ([agent, own]) => [agent, Object.fromEntries(own.map(({ entry }) => entry))] as const,
  );
  return {
    ...facts,
    ...found,
    expertiseUpdates: updates.length ? Object.fromEntries(byAgent) : facts.expertiseUpdates,
    analysis: "model",
  };
}
