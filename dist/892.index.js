export const id = 892;
export const ids = [892];
export const modules = {

/***/ 95892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   startModel: () => (/* binding */ startModel)
/* harmony export */ });
/* harmony import */ var onnxruntime_web__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88650);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _huggingface_tokenizers__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87554);
/* harmony import */ var _files_package_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41271);
/* harmony import */ var _embedder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38380);







/** The length that the model was trained on. */
const MOST_TOKENS = 128;
/** Runs a sentence-embedding model in WebAssembly: the mean of its token vectors, as a unit vector. */
async function startModel(files) {
    onnxruntime_web__WEBPACK_IMPORTED_MODULE_0__/* .env */ ._K.wasm.wasmPaths = `${(0,node_url__WEBPACK_IMPORTED_MODULE_3__.pathToFileURL)((0,_files_package_js__WEBPACK_IMPORTED_MODULE_5__/* .packageRoot */ .Zl)()).href}/dist/runtime/`;
    onnxruntime_web__WEBPACK_IMPORTED_MODULE_0__/* .env */ ._K.wasm.numThreads = Math.min(4, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)());
    onnxruntime_web__WEBPACK_IMPORTED_MODULE_0__/* .env */ ._K.logLevel = "error";
    const session = await openSession(files.graph);
    const tokenizer = new _huggingface_tokenizers__WEBPACK_IMPORTED_MODULE_4__/* .Tokenizer */ ._F(JSON.parse(files.tokenizer.toString()), {});
    return async (text) => {
        const all = tokenizer.encode(text.slice(0, 10 * MOST_TOKENS)).ids;
        const ids = all.length > MOST_TOKENS ? [...all.slice(0, MOST_TOKENS - 1), ...all.slice(-1)] : all;
        const inputs = {
            input_ids: ids,
            attention_mask: ids.map(() => 1),
            token_type_ids: ids.map(() => 0),
        };
        const tensorOf = (name) => new onnxruntime_web__WEBPACK_IMPORTED_MODULE_0__/* .Tensor */ .qY("int64", BigInt64Array.from(inputs[name] ?? [], BigInt), [1, ids.length]);
        const outputs = await session.run(Object.fromEntries(session.inputNames.map((name) => [name, tensorOf(name)])));
        const output = outputs[session.outputNames[0] ?? ""];
        if (!(output?.data instanceof Float32Array))
            throw new Error("the model gives no vectors");
        const { data, dims } = output;
        const total = new Float32Array(dims.at(-1) ?? 0);
        for (let at = 0; at < data.length; at++)
            total[at % total.length] = (total[at % total.length] ?? 0) + (data[at] ?? 0);
        return (0,_embedder_js__WEBPACK_IMPORTED_MODULE_6__/* .toUnit */ .k)(total);
    };
}
/** The runtime starts its threads first. If it then fails, they wait for it for ever, and keep the process alive. */
async function openSession(graph) {
    const threads = [];
    const note = (thread) => threads.push(thread);
    process.on("worker", note);
    try {
        return await onnxruntime_web__WEBPACK_IMPORTED_MODULE_0__/* .InferenceSession */ .wV.create(graph);
    }
    catch (error) {
        // Node tells of a new thread only on the next tick.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setImmediate)();
        for (const thread of threads)
            thread.unref();
        throw error;
    }
    finally {
        process.off("worker", note);
    }
}


/***/ })

};
