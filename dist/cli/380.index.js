"use strict";
exports.id = 380;
exports.ids = [380];
exports.modules = {

/***/ 2380:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  printMatrix: () => (/* binding */ printMatrix)
});

// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __webpack_require__(7743);
;// CONCATENATED MODULE: ./src/ctest/matrix.ts
// The jobs of a workflow matrix: each runner with each shard.

/** GitHub's limit for one matrix. */
const MOST_JOBS = 256;
const KEYS = ['runs-on', 'container', 'cmake-args'];
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** The labels of a `runs-on` value, or undefined if it is none. */
function labelsOf(runsOn) {
    const isGroup = isObject(runsOn) && Object.keys(runsOn).every((key) => key === 'group' || key === 'labels');
    const labels = (isGroup ? Object.values(runsOn) : [runsOn]).flat();
    const isLabel = (label) => typeof label === 'string' && label.trim() !== '';
    return labels.length > 0 && labels.every(isLabel) ? labels : undefined;
}
function readRunner(item) {
    const fields = isObject(item) && !labelsOf(item) ? item : { 'runs-on': item };
    const unknown = Object.keys(fields).find((key) => !KEYS.includes(key));
    if (unknown !== undefined)
        return (0,invalid/* unknownKey */.a)(unknown, KEYS);
    const { 'runs-on': runsOn, container = '', 'cmake-args': args = '' } = fields;
    if (!labelsOf(runsOn)) {
        return new invalid/* Invalid */.WO('runs-on must be a label, a list of labels, or a group with labels');
    }
    if (typeof container !== 'string' && !(isObject(container) && container.image)) {
        return new invalid/* Invalid */.WO('container must be an image, or an object that has one');
    }
    if (typeof args !== 'string')
        return new invalid/* Invalid */.WO('cmake-args must be one string');
    return { 'runs-on': runsOn, container, 'cmake-args': args };
}
function planJobs(runners, shards) {
    let items;
    try {
        items = JSON.parse(runners);
    }
    catch (thrown) {
        return new invalid/* Invalid */.WO(`it is not valid JSON, such as ["gpu-runner"] (${thrown.message})`);
    }
    if (!Array.isArray(items))
        return new invalid/* Invalid */.WO('it must be a JSON list, such as ["gpu-runner"]');
    if (items.length * shards > MOST_JOBS) {
        return new invalid/* Invalid */.WO(`${items.length} runners times ${shards} shards is more than GitHub's limit of ${MOST_JOBS} jobs`);
    }
    const jobs = [];
    for (const [index, item] of items.entries()) {
        const runner = readRunner(item);
        if (runner instanceof invalid/* Invalid */.WO) {
            return new invalid/* Invalid */.WO(`in item ${index + 1}, ${runner.reason}`, runner.suggestion);
        }
        const labels = labelsOf(runner['runs-on'])?.join(', ') ?? '';
        for (let shard = 1; shard <= shards; shard++) {
            jobs.push({
                ...runner,
                runner: index + 1,
                shard,
                name: `${labels}, shard ${shard} of ${shards}`,
            });
        }
    }
    return jobs;
}

// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/host/output.ts
var output = __webpack_require__(7921);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/cli/print.ts + 2 modules
var print = __webpack_require__(1376);
;// CONCATENATED MODULE: ./src/cli/matrix.ts






/** On one line, ready to be a step's output. */
async function printMatrix(flags) {
    const jobs = planJobs(flags.runners, flags.shards);
    if (jobs instanceof invalid/* Invalid */.WO) {
        return (0,print/* printReport */.Y_)((0,report/* reportOf */.EI)({ diagnostics: [(0,diagnostic/* error */.z3)('bad-usage', jobs.about('runners'))] }), flags);
    }
    output/* stdout */.Uo.write(`${JSON.stringify(jobs)}\n`);
    return 0;
}


/***/ })

};
;