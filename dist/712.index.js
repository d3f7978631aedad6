export const id = 712;
export const ids = [712];
export const modules = {

/***/ 15712:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ remarksIn)
});

// EXTERNAL MODULE: ./src/domain/pull-request.ts
var pull_request = __webpack_require__(12901);
// EXTERNAL MODULE: ./src/settings/schema.ts
var schema = __webpack_require__(88826);
// EXTERNAL MODULE: ./src/text/clean.ts + 1 modules
var clean = __webpack_require__(79583);
// EXTERNAL MODULE: ./src/text/format.ts
var format = __webpack_require__(98488);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/sources/reviews/hedges.ts
var hedges = __webpack_require__(11684);
// EXTERNAL MODULE: ./src/text/private.ts
var text_private = __webpack_require__(35416);
// EXTERNAL MODULE: ./src/text/tokens.ts + 1 modules
var tokens = __webpack_require__(15274);
// EXTERNAL MODULE: ./src/domain/collections.ts
var collections = __webpack_require__(21841);
;// CONCATENATED MODULE: ./src/sources/reviews/boilerplate.ts


const LEAST_REPEATS = 3;
/** The share of a reviewer's comments that a footer stands under, and that a header stands over. */
const LEAST_SHARE = { footer: 0.25, header: 0.9 };
/** Takes out of each comment what its author puts into many, so that no bot needs to be known by name. */
function withoutBoilerplate(comments) {
    const unlabelled = comments.map((comment) => without(comment, (each) => isLabel(each, comment)));
    const templates = new Map([...(0,collections/* groupBy */.$z)(unlabelled, ({ author }) => author)].map(([author, own]) => [author, templatesIn(own)]));
    return unlabelled.map((comment) => without(comment, (each) => templates.get(comment.author)?.has(templateOf(each)) === true));
}
/** What is all of a comment is its remark. */
function without(comment, isBoilerplate) {
    const paragraphs = comment.paragraphs.filter((each) => !isBoilerplate(each));
    return paragraphs.length ? { ...comment, paragraphs } : comment;
}
const isShort = (text) => text.split(" ").length <= 4 && !/[.?!:：。`]$/.test(text);
/** How a bot grades a finding: "_Potential issue_ | _Major_", "[eslint]", or "**High Severity**" beside a title. */
function isLabel(paragraph, { isBot, paragraphs }) {
    const { text, type, isTitle, next } = paragraph;
    const tags = text.split(/[|·•]/).map((tag) => tag.trim());
    if (type !== "paragraph" || next === "item" || !tags.every(isShort))
        return false;
    if (tags.every((tag) => /^_.+_$|^\[.+\]$/.test(tag)))
        return isBot || tags.length > 1;
    const isBesideTitle = paragraphs.some((other) => other.type === "heading" || (other.isTitle && !isShort(other.text)));
    return isBot && isTitle && isBesideTitle;
}
/** Numbers vary in a template: lines, commits, scores. */
const templateOf = ({ text }) => (0,tokens/* essenceOf */.Wy)(text.replace(/\b(?=[a-f]*\d)[\da-f]+\b/g, ""));
/**
 * A request that is pasted often is the very signal, so to be repeated is not enough. A footer follows remarks that
 * differ, and is never a comment by itself. Only a bot has a header: a person who always opens alike is asking again.
 */
function isTemplate(uses, comments) {
    if (uses.some(({ comment }) => comment.paragraphs.length === 1))
        return false;
    const remarksBeside = (some) => (0,collections/* unique */.Am)(some.flatMap(({ paragraph, comment }) => comment.paragraphs
        .filter((each) => each !== paragraph)
        .slice(0, 1)
        .map(templateOf))).length;
    const below = uses.filter(({ paragraph, comment }) => comment.paragraphs[0] !== paragraph);
    // A bot's line in which only numbers change, such as a commit's id, is a form that it fills in, however seldom.
    const isForm = (0,collections/* unique */.Am)(below.flatMap(({ paragraph, comment }) => (comment.isBot ? (0,tokens/* essenceOf */.Wy)(paragraph.text) : []))).length >=
        LEAST_REPEATS;
    const isFooter = remarksBeside(below) >= LEAST_REPEATS && (isForm || below.length >= LEAST_SHARE.footer * comments);
    const isHeader = uses.every(({ comment }) => comment.isBot) &&
        remarksBeside(uses) >= 2 * LEAST_REPEATS &&
        uses.length >= LEAST_SHARE.header * comments;
    return isFooter || isHeader;
}
/** A list and its lead-in are never taken apart: the items may mean the opposite without it. */
function templatesIn(comments) {
    const uses = comments.flatMap((comment) => (0,collections/* uniqueBy */.pD)(comment.paragraphs, templateOf).map((paragraph) => ({ paragraph, comment })));
    const isOfList = ({ paragraph }) => paragraph.next === "item" || paragraph.depth > 0;
    return new Set([...(0,collections/* groupBy */.$z)(uses, ({ paragraph }) => templateOf(paragraph))].flatMap(([template, own]) => !own.some(isOfList) && isTemplate(own, comments.length) ? template : []));
}

// EXTERNAL MODULE: ./src/playbooks/names.ts
var names = __webpack_require__(15584);
// EXTERNAL MODULE: ./src/text/code-spans.ts
var code_spans = __webpack_require__(41150);
;// CONCATENATED MODULE: ./src/sources/reviews/citations.ts




const isPlaybook = (path) => (0,names/* instructsAtRoot */.hq)(path) || (0,names/* packageOf */.wg)(path) !== undefined;
const namesPlaybook = (text) => (text.match(/[\w./-]{0,200}\w/g) ?? []).some(isPlaybook);
/** "Update AGENTS.md" has the file for its subject. An appeal stands apart: in brackets, before a comma, or later on. */
function appealsToPlaybook(text, opensRemark) {
    if (!opensRemark)
        return namesPlaybook(text);
    const [opening = "", ...rest] = text.split(/[,;:.?!] | \(| [—–-] /);
    const isPreface = rest.length > 0 && opening.split(" ").length <= 2;
    return rest.some(namesPlaybook) || (isPreface && namesPlaybook(opening));
}
/** Quotes inside a call, as in t.Run("name"), belong to the quotation. */
const QUOTED = /(?<!\()["“„«「]((?:\("[^"]*"\)|[^"“”„«»「」])+)["”“»」]/dg;
/** Anything shorter is a name or a value. */
const SHORTEST_RULE = 16;
function quotationIn(text) {
    return [...(0,code_spans/* maskCode */.Q5)(text).matchAll(QUOTED)]
        .map(({ indices }) => text.slice(...(indices?.[1] ?? [0, 0])).trim())
        .find((words) => words.length >= SHORTEST_RULE);
}
const isMostlyQuoted = (text) => 2 * (quotationIn(text)?.length ?? 0) > text.length;
/** A few plain words, and perhaps the files that a rule is for, before the rule: "By the house rules, `*.go`: ". */
const OPENING = /^(\p{L}+(?: \p{L}+){1,5})(?:[,:]? `[^`\s]+`[,:]|[,:]) (?=\S)/u;
const LEAST_RULES = 3;
/** The openings with which a bot follows its findings with several quotations that differ. */
function formulasIn(comments) {
    const quoting = comments
        .flatMap(({ isBot, paragraphs }) => (isBot ? paragraphs.slice(1) : []))
        .filter(({ text }) => isMostlyQuoted(text));
    return [...(0,collections/* groupBy */.$z)(quoting, ({ text }) => OPENING.exec(text)?.[1])].flatMap(([opening, own]) => opening && (0,collections/* unique */.Am)(own.map(({ text }) => quotationIn(text))).length >= LEAST_RULES ? opening : []);
}
function withFormulaApart(paragraph, formulas) {
    const [formula = "", opening = ""] = OPENING.exec(paragraph.text) ?? [];
    return formulas.includes(opening)
        ? { ...paragraph, formula: formula.slice(0, -2), text: paragraph.text.slice(formula.length) }
        : paragraph;
}
/** A formula ends in what the bot calls its rules. One word alone could be about anything. */
function namesRulesOf(formula, text) {
    const name = (0,tokens/* tokensOf */.k8)(formula).slice(-2);
    return name.length === 2 && ` ${(0,tokens/* tokensOf */.k8)(text).join(" ")} `.includes(` ${name.join(" ")} `);
}
/**
 * Learns from each bot's own comments how it cites, and sets those words apart from the rule that they bring in. Left
 * in, they would make all remarks that cite alike, whatever they ask for.
 */
function withFormulas(comments) {
    const byAuthor = new Map([...(0,collections/* groupBy */.$z)(comments, ({ author }) => author)].map(([by, own]) => [by, formulasIn(own)]));
    return comments.map((comment) => {
        const formulas = byAuthor.get(comment.author) ?? [];
        return {
            ...comment,
            paragraphs: comment.paragraphs.map((each, at) => (at > 0 ? withFormulaApart(each, formulas) : each)),
            namesRules: formulas.some((formula) => comment.paragraphs.some(({ text }) => namesRulesOf(formula, text))),
        };
    });
}
/**
 * A remark cites a rule if it quotes beside a playbook's name, or if GitHub says that a playbook prompted it. A bot
 * also cites by following its finding with a paragraph that is mostly a quotation, or by naming its rules.
 */
function citationIn(paragraphs, { first, promptedBy = [] }, namesRules) {
    const quotationOf = ({ text }) => quotationIn(text);
    const citing = paragraphs.filter(({ text, formula }, at) => formula !== undefined || namesPlaybook(text) || (first.author?.isBot && at > 0 && isMostlyQuoted(text)));
    const cited = citing.map(quotationOf).find(Boolean) ?? paragraphs.find(({ formula }) => formula)?.text;
    return {
        cites: cited ?? (namesRules || promptedBy.some(isPlaybook) ? "" : undefined),
        quotes: paragraphs.map(quotationOf).find(Boolean),
        appeals: paragraphs.some(({ text }, at) => appealsToPlaybook(text, at === 0)) || undefined,
    };
}

// EXTERNAL MODULE: ./src/text/markdown.ts + 8 modules
var markdown = __webpack_require__(23250);
;// CONCATENATED MODULE: ./src/sources/reviews/markup.ts



const HIDING = /<!--|-->|<details\b[^<>]{0,100}>|<\/details>/gi;
/** Without comments and collapsed blocks, which nest. One that is never closed hides the rest, as it does on GitHub. */
function withoutHidden(body) {
    const visible = [];
    let [from, depth, inComment] = [0, 0, false];
    for (const { 0: mark, index } of body.matchAll(HIDING)) {
        if (body[index - 1] === "`")
            continue;
        if (!depth && !inComment)
            visible.push(body.slice(from, index));
        from = index + mark.length;
        if (inComment || mark === "<!--")
            inComment = mark !== "-->";
        else if (mark !== "-->")
            depth = Math.max(0, depth + (mark.startsWith("</") ? -1 : 1));
    }
    return [...visible, depth || inComment ? "" : body.slice(from)].join("\n");
}
const IMAGE = /!\[[^\]]{0,200}\]\([^()]{0,2000}\)|<(?:img|source) [^<>]{0,2000}>/gi;
/** Buttons and small print, with what they say. */
const ASIDE = /<(a|sub|sup)\b[^<>]{0,4000}>[^<]{0,500}<\/\1>/gi;
/** A tag that is closed is markup. One that is not is an element or a type that someone is speaking of. */
const TAG = /<\/?([a-z][a-z\d]{0,9})\b[^<>]{0,500}>/gi;
const LINK = /\[([^[\]]{0,300})\]\(https?:[^()\s]{1,4000}\)/g;
const ADDRESS = /<?(https?:\/\/[^\s<>]{0,4000}[^\s<>.,;:!?)])>?/g;
const AT_NAME = /(?<![\w/])@[a-z\d][\w-]{0,38}(?![\w/-]|\.\w|\()/gi;
/** Addresses and `@names` are kept as code, so that a quote of them stays whole and inert. */
function plainProse(prose, closed) {
    return prose.replace(TAG, (tag, name) => (closed.has(name) ? "" : tag)).replace(ADDRESS, "`$1`");
}
function plain(markdown) {
    // A link's text may hold code, so links go before the text is cut into spans.
    const unlinked = markdown
        .replace(IMAGE, "")
        .replace(/<\/?picture>/gi, "")
        .replace(LINK, "$1")
        .replace(ASIDE, "")
        .replace(ASIDE, "")
        .trim();
    const closed = new Set([...unlinked.matchAll(/<\/(\w{1,10})>/g)].map(([, name]) => name));
    const bare = (0,code_spans/* mapProse */.kP)(unlinked, (prose) => plainProse(prose, closed));
    return (0,clean/* oneLine */.TN)((0,code_spans/* mapProse */.kP)(bare, (prose) => prose.replace(AT_NAME, "`$&`")));
}
const SUGGESTION = /^ {0,3}(`{3,})suggestion[^\n]*\n([^]*?)^ {0,3}\1/m;
/** Beside a slash, the stars are a glob's. */
const BOLD = /^\*\*(?!\/)((?:(?!\*\*).)+)(?<!\/)\*\*$/;
/** Only a login that is known is taken for someone who is spoken to: `@Override` can open a sentence too. */
const withoutAddressee = (text, logins) => text.replace(/^\s*@([\w-]+)[,:]?\s+/, (mention, login) => logins.includes(login.toLowerCase()) ? "" : mention);
const hasWords = (text) => /\p{L}/u.test(text.replace(ADDRESS, ""));
function paragraphsIn({ type, depth, text: markdown }, next) {
    // A title is often set off by no more than a line break.
    const [first = "", ...rest] = markdown.split(/\n|<br ?\/?>/i);
    const mayBeTitle = type === "heading" || depth === 0;
    const parts = mayBeTitle && BOLD.test(plain(first)) ? [first, rest.join("\n")] : [[first, ...rest].join("\n")];
    const texts = parts.map(plain).filter(hasWords);
    return texts.map((text, at) => {
        const bold = mayBeTitle ? BOLD.exec(text)?.[1]?.trim() : undefined;
        return {
            type,
            depth: type === "heading" ? 0 : depth,
            text: bold ?? text,
            isTitle: type === "heading" || bold !== undefined,
            next: at === texts.length - 1 ? next?.type : "paragraph",
        };
    });
}
/** What a reader sees of a comment at first: its own prose, without quotations, code blocks, tables and images. */
function visibleText(body, participants) {
    const text = body.replaceAll("\r\n", "\n");
    const blocks = (0,markdown/* blocksOf */.S)(withoutAddressee(withoutHidden(text), participants), "log");
    return {
        paragraphs: blocks.flatMap((block, at) => !block.quoted && ["heading", "paragraph", "item"].includes(block.type) ? paragraphsIn(block, blocks[at + 1]) : []),
        suggestion: SUGGESTION.exec(text)?.[2],
    };
}

;// CONCATENATED MODULE: ./src/sources/reviews/fate.ts



/** A person may add to their own remark. In a file, Copilot's reviewer and its coding agent share one login. */
const isAnswer = ({ author }, remark) => author?.login !== remark.author?.login || author?.isBot === true;
/**
 * What GitHub shows of a remark's fate. Only a model reads the replies, since "Done" and a refusal come in any words. To be resolved
 * with no reason shows nothing: people resolve what they refuse too.
 */
function fateOf(thread) {
    const { first, replies, resolution, isOutdated, hasUnreadReplies, thumbs } = thread;
    if (thumbs && thumbs.down > thumbs.up)
        return { doubt: "voted-down" };
    if (resolution === "addressed" || isOutdated)
        return { actedOn: true };
    return hasUnreadReplies || replies.some((reply) => isAnswer(reply, first)) ? { doubt: "answered" } : {};
}
const MOST_REPLIES = 3;
const LONGEST_REPLY = { read: 65_536, shown: 240 };
/** The end of the discussion, without what it quotes or hides. Undefined if nobody answered. */
function repliesIn({ first, replies }) {
    if (!replies.some((reply) => isAnswer(reply, first)))
        return undefined;
    const said = replies.flatMap((reply) => {
        const { paragraphs } = visibleText((0,clean/* redact */.E$)(reply.body.slice(0, LONGEST_REPLY.read)), []);
        const text = (0,format/* truncate */.xv)((0,clean/* cleanText */.X5)(paragraphs.map((each) => each.text).join(" ")), LONGEST_REPLY.shown);
        return text ? { by: isAnswer(reply, first) ? "other" : "reviewer", text } : [];
    });
    return said.length ? said.slice(-MOST_REPLIES) : undefined;
}

// EXTERNAL MODULE: ./src/text/leads.ts
var text_leads = __webpack_require__(69024);
;// CONCATENATED MODULE: ./src/sources/reviews/statements.ts




const LONGEST = 1200;
const MOST_STATEMENTS = 40;
const LEFT_OUT = { type: "code", text: "", depth: 0, isTitle: false };
const kept = (text) => (0,format/* truncate */.xv)((0,clean/* cleanText */.X5)(text), LONGEST);
const statementOf = ({ text, leads, label }, advice, passage = 0) => ({
    kind: "improve",
    text: kept(text),
    leads: leads?.length ? leads.map(kept) : undefined,
    label: label && kept(label),
    line: 0,
    passage,
    advice,
});
/** Each paragraph and list item whole, with the heading, lead-in and parent items that govern it. */
function passagesIn(paragraphs) {
    // A colon before a code block or a table leads into that, and not into the paragraph after it.
    const leads = (0,text_leads/* leadsOf */.Bo)(paragraphs.flatMap((each) => (each.next === "code" || each.next === "row" ? [each, LEFT_OUT] : [each])));
    const leading = new Set([...leads.values()].flat());
    const passages = [];
    let heading = [];
    for (const [at, paragraph] of paragraphs.entries()) {
        if (paragraph.isTitle && at < paragraphs.length - 1)
            heading = [paragraph];
        else if (!leading.has(paragraph) && passages.length < MOST_STATEMENTS) {
            const above = [...new Set([...heading, ...(leads.get(paragraph) ?? [])])].map(({ text }) => text);
            passages.push({ text: paragraph.text, leads: above, label: paragraph.formula });
        }
    }
    return passages;
}
/** "Never do:" and "Suggestion" only lead into what follows. */
const standsAsTitle = ({ isTitle, next, text }) => isTitle && next !== "item" && !(0,text_leads/* endsInColon */.rW)(text) && (0,tokens/* tokensOf */.k8)(text).length > 1;
/**
 * A thread is about one thing: a title says what is asked, and the rest why. The text of a whole review is about
 * many, so each of its paragraphs is a passage of its own.
 */
function statementsIn(paragraphs, isSummary) {
    if (isSummary)
        return passagesIn(paragraphs).map((said, at) => statementOf(said, true, at));
    const [first, ...rest] = paragraphs;
    if (first && standsAsTitle(first))
        return [statementOf(first, true), ...passagesIn(rest).map((said) => statementOf(said))];
    return passagesIn(paragraphs).map((said) => statementOf(said, said.label === undefined || undefined));
}

// EXTERNAL MODULE: ./src/sources/reviews/thread.ts
var reviews_thread = __webpack_require__(29190);
;// CONCATENATED MODULE: ./src/sources/reviews/trust.ts

/** Whose remarks count: those of people who can push and of installed apps, unless the settings say otherwise. */
function isTrusted({ author }, { only, also, ignore, bots }) {
    if (!author)
        return false;
    const isIn = (logins) => logins.some((login) => (0,reviews_thread/* plainLogin */.qM)(login) === author.login);
    if (isIn(ignore))
        return false;
    if (isIn(also))
        return true;
    return (!only.length || isIn(only)) && (author.isBot ? bots : author.canWrite);
}
/** The threads that a trusted reviewer began on someone else's work, without what passers-by replied. */
function trustedThreads(threads, settings) {
    return (threads
        .filter(({ first, pullAuthor }) => isTrusted(first, settings) && first.author?.login !== pullAuthor)
        // A bot's summary retells the pull request.
        .filter(({ first, isSummary }) => !(isSummary && first.author?.isBot))
        .map((thread) => ({
        ...thread,
        replies: thread.replies.filter((reply) => thread.pullAuthor === undefined ||
            (reply.author?.login ?? reviews_thread/* GHOST */.SE) === thread.pullAuthor ||
            isTrusted(reply, settings)),
    })));
}

;// CONCATENATED MODULE: ./src/sources/reviews/remarks.ts















const remarks_LONGEST = { body: 65_536, code: 240 };
const HUNK_LINES = 4;
/** What trusted reviewers asked for and nobody dismissed, oldest first. `order` and `cycle` are yet to be given. */
function remarksIn(threads, settings) {
    const comments = trustedThreads(threads, settings).map((thread) => {
        const { body, author } = thread.first;
        const participants = [thread.pullAuthor, ...thread.replies.map((reply) => reply.author?.login)];
        const visible = visibleText((0,clean/* redact */.E$)(body.slice(0, remarks_LONGEST.body)), participants.flatMap((login) => login ?? []));
        return { thread, author: author?.login ?? "", isBot: author?.isBot === true, ...visible };
    });
    return withFormulas(withoutBoilerplate(comments))
        .flatMap((comment) => reflectionOf(comment) ?? [])
        .sort((a, b) => Date.parse(a.observed.at ?? "") - Date.parse(b.observed.at ?? ""));
}
function reflectionOf({ thread, author, paragraphs, suggestion, namesRules }) {
    if (thread.resolution === "dismissed")
        return undefined;
    const said = statementsIn(paragraphs, thread.isSummary === true);
    const code = excerpt(suggestion);
    const wordless = (0,hedges/* withoutHedges */.p)(paragraphs.flatMap(({ text }) => (0,tokens/* tokensOf */.k8)(text))).length < 2;
    // A model can learn from "Why?" beside its code, but the text of a review has none.
    if (!code && (!said.length || (wordless && thread.isSummary)))
        return undefined;
    const remark = {
        asks: thread.approves !== true,
        ...fateOf(thread),
        replies: repliesIn(thread),
        ...citationIn(paragraphs, thread, namesRules === true),
        hunk: excerpt((0,text_private/* withoutPrivate */.ME)(thread.hunk ?? "")
            .split("\n")
            .slice(-HUNK_LINES)
            .join("\n")),
        suggestion: code,
        wordless: wordless || undefined,
    };
    const { url, at } = thread.first;
    // From the comment's own id, which stays when the repository is renamed or the comment is edited.
    const id = (0,hash/* shortHash */.B)(`review ${url.slice(url.lastIndexOf("#") + 1)}`);
    return {
        id,
        fingerprint: id,
        ...reviews_thread/* ORIGIN */.VT,
        format: schema/* REVIEWS_FORMAT */.Gc,
        leadsTellSubject: true,
        episode: (0,pull_request/* episodeOfPull */.g)(thread.pull),
        pull: thread.pull,
        order: 0,
        cycle: 0,
        outcome: null,
        origin: { url, author: (0,clean/* cleanText */.X5)(author) },
        observed: { at, stamp: at },
        paths: thread.path === undefined ? [] : [(0,clean/* cleanText */.X5)(thread.path)],
        statements: said.length ? said : [statementOf({ text: "A suggested change, with no words." })],
        remark,
    };
}
const excerpt = (code) => code?.trim()
    ? (0,format/* truncate */.xv)((0,clean/* redact */.E$)(code)
        .replace(/[^\S\n]+/g, " ")
        .trim(), remarks_LONGEST.code)
    : undefined;


/***/ })

};
