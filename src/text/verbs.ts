/** Verbs that open an instruction to a coding agent. */
const VERBS = new Set(
  `cut force-push guess hard-code hit lose miss overlook rush spend underestimate waste abort accept access account accumulate add address adjust adopt aggregate align allocate allow announce annotate append
  apply approve archive ask assert assess assign associate assume attach audit automate avoid await back backfill base batch
  be begin benchmark bind block bound break bring build bump bundle bypass cache calculate call cancel cap capture cast
  catch centralize change check choose cite clamp clarify clean clear clone close collect combine comment commit
  communicate compare compile complete compute configure confirm connect consider consolidate constrain construct consult
  convert coordinate copy count cover create cross-check cross-reference debounce debug decide declare decode decouple
  deduplicate default defer define delay delegate delete demonstrate deploy derive describe design destroy detect
  disable discard dispatch display dispose distinguish do document double-check download draft drain drop edit
  eliminate embed emit enable encode end enforce engage ensure escalate escape establish estimate evaluate exclude execute
  exit expand expect explain exploit export expose extend extract factor fail fall favor favour fetch file fill filter find
  finish fix flag flatten flush focus fold follow force format forward frame free freeze gate gather generate get give go
  grep group guard handle harden hardcode have hide highlight hoist hold identify ignore implement import improve include
  increase index initialize initialise inject inline insert inspect install instantiate integrate intercept introduce
  invalidate investigate invoke isolate iterate join keep kill label launch lazy-load lean leave let leverage limit link lint
  list listen load lock log look lower maintain make manage map mark mask match measure memoize mention merge migrate minimize
  mirror mock model modify monitor mount move mutate name nest normalize note notify offer offload omit open optimize order
  override overwrite paginate pair parallelize parameterize parse pass patch pause perform persist pick pin pipe place plan point poll
  populate post pre-allocate pre-calculate pre-compute preallocate precalculate precompute prefer prefix prepare prepend prescribe present
  preserve prevent print prioritize probe process profile prompt propagate protect provide prune publish pull push put
  query queue quote raise re-check re-export re-read re-run reach read rebase rebuild recompute record redact redirect reduce refactor
  reference refresh regenerate register reinstall reject release reload rely remind remove rename render reorder repeat replace
  report reproduce request require rerun research reserve reset resolve respect respond restart restore restrict retain retry
  return reuse revert review rewrite roll rotate round route run sanitize save scale scan schedule scope search secure seed select send
  separate serialize serve set share shift ship show sign simplify skip sort spawn specify split squash stage standardize start
  state stay stick stop store stream strip structure stub submit substitute summarize supply support suppress surface swap switch sync
  synchronize synthesize tag take target tell terminate test think throttle throw tie toggle touch trace track transform translate
  treat triage trigger trim truncate trust try tune turn type unify unwrap update upgrade upload use utilize validate vectorize
  adapt amend anchor assemble attempt authenticate authorize backport balance borrow branch bubble budget carry chain chunk
  coalesce collapse compose compress concatenate correct decompose dedupe demand deny deprecate dereference deserialize detach determine
  diagnose divide dry-run dump duplicate enumerate examine exercise explore feed forbid fork gauge hand hash hook infer inherit
  instrument interpret learn lift locate mimic multiply narrow observe obtain opt organize pad pre-filter predict preload prime produce
  promote prove purge reconcile recover recreate refer refuse regard reinitialize relax remember reorganize rephrase replay replicate
  resist resume revalidate revisit revoke sample say settle shorten shut slice snapshot solve spell stash stringify
  subtract suspect tear tighten tokenize unblock undo uninstall unmount unregister unset unsubscribe vary weigh whitelist widen yield
  verify version wait walk warn watch wire work wrap write`.split(/\s+/),
);

const IRREGULAR = new Map(
  `ran:run wrote:write written:write made:make kept:keep built:build rebuilt:rebuild took:take taken:take gave:give given:give
  did:do done:do got:get found:find caught:catch sent:send left:leave held:hold began:begin broke:break broken:break
  chose:choose chosen:choose hid:hide hidden:hide told:tell thought:think brought:bring bound:bind froze:freeze frozen:freeze
  threw:throw thrown:throw shown:show reran:rerun rewrote:rewrite rewritten:rewrite overridden:override been:be being:be
  spent:spend lost:lose cut:cut hit:hit run:run set:set reset:reset put:put split:split read:read cast:cast let:let`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

export const isVerb = (word: string): boolean =>
  VERBS.has(word.toLowerCase()) ||
  VERBS.has(word.toLowerCase().replace(/^(?:re|pre)-|ise$/, (part) => (part === "ise" ? "ize" : "")));

/** The plain form of a verb that ends in `-ed` or `-ing`, or of an irregular past. */
export function baseOf(word: string, ending: "ed" | "ing"): string | undefined {
  const lower = word.toLowerCase();
  if (IRREGULAR.has(lower) && lower.endsWith("ing") === (ending === "ing")) return IRREGULAR.get(lower);
  if (!lower.endsWith(ending)) return undefined;
  const root = lower.slice(0, -ending.length);
  return [`${root}e`, root, root.replace(/(.)\1$/, "$1"), root.replace(/i$/, "y")].find(isVerb);
}

/** Verbs that software people use as nouns at least as often. */
const OFTEN_NOUNS = new Set(
  `branch budget chain chunk dump fork hand hash hook sample slice snapshot whitelist
  access account address archive assert audit back base batch benchmark block break build bump bundle cache call cap capture cast
  change check clone comment commit copy count cover debug default delay deploy design dispatch display document download
  draft drop edit end exit export factor fetch file filter fix flag focus format frame gate group guard handle import index
  insert install issue label launch limit link lint list load lock log map mark mask match measure merge mock model monitor mount
  move name note offer order override pair pass patch pin pipe place plan point poll post probe process profile prompt
  pull push query queue quote read record redirect reference refresh release render report request research reset restart
  restore retry return review route run scale scan schedule scope search seed set shift sign sort split stage start state
  stop store stream structure stub support surface switch sync tag target test toggle trace track transform trigger turn type
  update upgrade upload version wait watch work write`.split(/\s+/),
);

export const isOftenNoun = (word: string): boolean => OFTEN_NOUNS.has(word.toLowerCase());
