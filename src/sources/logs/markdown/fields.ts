import { memoize } from "../../../domain/collections.js";

/** What a label, a heading or a column says its text is. `status` is the report around a lesson. */
export type Field = "lesson" | "advice" | "problem" | "worked" | "status";

const NAMES: Record<Field, string> = {
  advice: `(suggested |recommended |corrective |preventive |next )?(actions?|fix(es)?|solutions?|resolution|remedy)( pattern| applied)?|(new |the |prevention )?rules?( going forward| for next time)?|prevention|
    (what to )?do instead|instead|how to (avoid|apply|prevent|fix)( it)?|correction|correct( approach| pattern| way)?|right|good|dos?|next time|workaround|recommendations?|mitigation|guardrail|instruction|
    行动|措施|解决|解决方案|修复|规则|正确做法|対策|解決策|アクション|ルール|조치|해결|규칙|acción|solución|regla|ação|solução|regra|aktion|lösung|regel|règle|решение|правило|действие`,
  lesson: `(key |critical |main |technical |important )?(learnings?|lessons?|insights?|takeaways?|principles?|patterns?|gotchas?|pitfalls?|discover(y|ies)|findings?|observations?)( learned| learnt| discovered| encountered| established| for .*)?|
    what (i|we|was) learned|learned|why( it matters)?|reason|rationale|(key )?(behaviou?ral )?notes?|notes? for .*|tips?|caveats?|
    学习|学习要点|经验|教训|经验教训|心得|学び|学習|教訓|知見|교훈|배운 점|학습|aprendizajes?( para .*)?|lecci(ón|ones)|aprendizados?( para .*)?|liç(ão|ões)|erkenntnis(se)?|lektion|apprentissages?|leçons?|выводы?|уроки?`,
  problem: `(the )?(mistakes?|problems?|issue|errors?|bug|failure( mode)?|symptoms?|vulnerability|anti-?pattern)( made)?|(root )?cause|what (went wrong|happened|failed|to improve|did ?n.t work)|wrong|bad|don.?ts?|do not|never|avoid|
    问题|错误|原因|問題|失敗|문제|원인|실수|problema|erro|causa|fehler|ursache|problème|erreur|проблема|ошибка|причина`,
  worked: `what (worked|went well)|worked|success(es)?|wins?`,
  status: `dates?|logged|time(stamp)?|created|updated|last updated|source|status|priority|severity|area|category|tags?|type|id|no|owner|author|agent|session|thread|branch|commits?|pr|story|task|phase|scope|
    (related |key )?files?( changed| modified| created| touched| affected)?|metadata|see also|related|references?|links?|evidence|examples?|impact|results?|outcome|key outcome|verification|verified|validation|
    context|trigger|when|where|environment|reproducible|build|tests?( status| results?| integration| coverage| added| written)?|coverage|quality( checks| gates)?|
    implementation( details)?|implemented|what( was| i)? (implemented|done|did|built|changed)|what|changes( made)?|completed|work done|deliverables?|cross-(team|update|agent)( .*)?|test impact|commit message|background|decisions? (logged|merged|filed)|requested by|next( steps?)?|
    日期|日付|状态|날짜|fecha|data|datum|дата`,
};
const FIELDS = Object.entries(NAMES).map(
  ([field, names]) => [field as Field, new RegExp(`^(?:${names.replace(/\n\s*/g, "")})$`, "u")] as const,
);

/** Case, emoji, emphasis and asides do not count. */
export const plainName = (label: string): string =>
  label
    .slice(0, 200)
    .toLowerCase()
    .replace(/\([^()]*\)/g, "")
    .replace(/[^\p{L}\p{N}'’ -]+/gu, " ")
    .replace(/\s+/g, " ")
    .trim();

export const fieldNamed = memoize((label: string): Field | undefined => {
  // Of "Fix / Rule" and "Patterns & Gotchas", the first name decides.
  const [whole, first] = [plainName(label), plainName(label.split(/[/&]| and /)[0] ?? "")];
  return (FIELDS.find(([, names]) => names.test(whole)) ?? FIELDS.find(([, names]) => names.test(first)))?.[0];
});

/** Whether a field is a part of a lesson. */
export const teaches = (field: Field | undefined): boolean => field !== undefined && field !== "status";

export const DATE_LABEL = /^(?:date|logged|time(?:stamp)?|created)$/i;
