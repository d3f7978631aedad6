export const id = 507;
export const ids = [507];
export const modules = {

/***/ 42507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reflectWith: () => (/* binding */ reflectWith)
/* harmony export */ });
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75633);
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49354);
/* harmony import */ var htmlparser2__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64962);
/* harmony import */ var _domain_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21841);
/* harmony import */ var _text_clean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79583);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98488);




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
async function reflectWith(chat, task, facts) {
    const parse = (answer) => parseReflection(answer, facts);
    return (await chat.ask({ instructions: INSTRUCTIONS, data: task, parse, retries: 1 })) ?? facts;
}
function parseReflection(answer, facts) {
    const [start, end] = [answer.indexOf("<reflection"), answer.lastIndexOf("</reflection>")];
    if (start < 0 || end < start)
        throw new Error("it is not the XML that was asked for");
    const document = (0,htmlparser2__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .Tp)(answer.slice(start, end), { xmlMode: true });
    const elements = (list, item) => htmlparser2__WEBPACK_IMPORTED_MODULE_2__/* .getElementsByTagName */ .yB(item, htmlparser2__WEBPACK_IMPORTED_MODULE_2__/* .getElementsByTagName */ .yB(list, document)).slice(0, 20);
    const textOf = (element) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)((0,_text_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(htmlparser2__WEBPACK_IMPORTED_MODULE_4__/* .textContent */ .P_(element)), 500);
    const texts = (list, item) => elements(list, item)
        .map(textOf)
        .filter((text) => /\p{L}/u.test(text));
    const isAgent = (id) => facts.agentsInvolved.includes(id);
    const reasons = (list) => elements(list, "agent")
        .map((element) => [element.attribs.id ?? "", textOf(element)])
        .filter(([id]) => isAgent(id));
    const updates = elements("expertise_updates", "update").flatMap(({ attribs: { agent_id: agent = "", topic = "", confidence_delta: delta } }) => {
        const size = Math.max(-LARGEST_DELTA, Math.min(LARGEST_DELTA, parseFloat(delta ?? "")));
        return isAgent(agent) && topic && !Number.isNaN(size)
            ? [{ agent, entry: [(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .truncate */ .xv)((0,_text_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X5)(topic).toLowerCase(), 100), size] }]
            : [];
    });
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
    const byAgent = [...(0,_domain_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(updates, ({ agent }) => agent)].map(([agent, own]) => [agent, Object.fromEntries(own.map(({ entry }) => entry))]);
    return {
        ...facts,
        ...found,
        expertiseUpdates: updates.length ? Object.fromEntries(byAgent) : facts.expertiseUpdates,
        analysis: "model",
    };
}


/***/ })

};
