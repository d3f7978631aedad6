const NOTHING =
  /^(?:none|n\/?a|nil|null|undefined|nothing|no|tbd|tba|todo|not applicable|unknown|same as above|see above)$/;
const NOTHING_MUCH =
  /^(?:none|nothing|no (?:new |major |significant |particular )?(?:issues?|learnings?|lessons?|improvements?|entries|problems?|changes?))(?: (?:yet|new|much|major|significant|notable|specific|needed|found|noted|identified|recorded|really|here|today|so far|in particular|of note|to (?:add|report|improve|note)|(?:for )?this (?:cycle|time|iteration|session|story|run)))*$/;
const DISMISSAL = /^(?:none|n\/a|nothing(?: \w+){0,3}) ?(?:[—–(]|- )/;
const BLANK_TO_FILL =
  /^(?:\[[^\]]*\]|<[^>]*>|\{+[^}]*\}+|add (?:new |your )?(?:lessons?|entries|learnings) (?:here|below|as .*)|(?:lessons|entries) will (?:be added|appear).*|no \w+ (?:recorded|logged|captured) yet.*)$/;

/** "None", "N/A — went smoothly", "[what you learned]": a field that was filled in with nothing. */
export function isPlaceholder(text: string): boolean {
  if (!/\p{L}/u.test(text)) return true;
  if (text.length > 200) return false;
  const bare = text
    .toLowerCase()
    .replace(/^[\s*_("`]+|[\s*_)".!…`]+$/g, "")
    .trim();
  const instructs = /\b(?:but|should|must|always|never|next time)\b/.test(bare);
  return (
    NOTHING.test(bare) || NOTHING_MUCH.test(bare) || BLANK_TO_FILL.test(bare) || (DISMISSAL.test(bare) && !instructs)
  );
}
