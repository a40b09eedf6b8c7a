"use strict";
exports.id = 952;
exports.ids = [952];
exports.modules = {

/***/ 5952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   onHeadLines: () => (/* binding */ onHeadLines)
/* harmony export */ });
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7743);
/* harmony import */ var _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(578);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1299);
/* harmony import */ var _report_line_diff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3028);




/** A finding on a line that only the base branch has keeps its file, but has no line. */
function onHeadLines(diagnostics, merge, head) {
    const mapperFor = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoized */ .x)((file) => {
        const [inMerge = '', inHead = ''] = [merge, head].map((tree) => {
            const text = tree.read(file, _diagnostics_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.outputBytes);
            // A checkout on Windows has other line ends than the commit.
            return text instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO ? '' : text?.replace(/\r\n?/g, '\n');
        });
        if (inMerge === inHead)
            return (line) => line;
        const numbers = (0,_report_line_diff_js__WEBPACK_IMPORTED_MODULE_3__/* .lineNumbersIn */ .e)(inMerge, inHead);
        return (line) => numbers.get(line);
    });
    return diagnostics.map((diagnostic) => {
        if (!diagnostic.file || !diagnostic.line)
            return diagnostic;
        const line = mapperFor(diagnostic.file)(diagnostic.line);
        return line ? { ...diagnostic, line } : { ...diagnostic, line, column: undefined };
    });
}


/***/ }),

/***/ 3028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ diffLines),
/* harmony export */   e: () => (/* binding */ lineNumbersIn)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7551);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1299);
// A line diff that stays fast when everything has changed. Lines that each side has exactly once
// anchor it, as in patience diff, and the library compares only the stretches between them.


/** A stretch that needs more edits than this is shown as replaced whole. */
const MOST_EDITS = 200;
function splitLines(text) {
    return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function anchors(before, after) {
    const positionsOf = (lines) => {
        const positions = new Map();
        lines.forEach((line, index) => positions.set(line, positions.has(line) ? -1 : index));
        return positions;
    };
    const inAfter = positionsOf(after);
    const pairs = [];
    for (const [line, index] of positionsOf(before)) {
        const other = inAfter.get(line) ?? -1;
        if (index >= 0 && other >= 0)
            pairs.push([index, other]);
    }
    return (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .longestRising */ .Nh)(pairs, ([, other]) => other);
}
function* signed(sign, lines) {
    for (const text of lines)
        yield { sign, text };
}
function* diffStretch(before, after) {
    const isTrivial = before.length === 0 || after.length === 0;
    const parts = isTrivial ? undefined : (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(before, after, { maxEditLength: MOST_EDITS });
    if (parts) {
        for (const { added, removed, value } of parts) {
            yield* signed(added ? '+' : removed ? '-' : ' ', value);
        }
    }
    else {
        yield* signed('-', before);
        yield* signed('+', after);
    }
}
function* diffLines(beforeText, afterText) {
    const [before, after] = [splitLines(beforeText), splitLines(afterText)];
    const shortest = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < shortest && before[head] === after[head])
        head++;
    while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail))
        tail++;
    const old = before.slice(head, before.length - tail);
    const fresh = after.slice(head, after.length - tail);
    yield* signed(' ', before.slice(0, head));
    let [from, to] = [0, 0];
    for (const [index, other] of anchors(old, fresh)) {
        yield* diffStretch(old.slice(from, index), fresh.slice(to, other));
        yield { sign: ' ', text: old[index] ?? '' };
        from = index + 1;
        to = other + 1;
    }
    yield* diffStretch(old.slice(from), fresh.slice(to));
    yield* signed(' ', before.slice(before.length - tail));
}
/** For each line of `beforeText` that `afterText` has too, its number there. */
function lineNumbersIn(beforeText, afterText) {
    const numbers = new Map();
    let [before, after] = [0, 0];
    for (const { sign } of diffLines(beforeText, afterText)) {
        if (sign !== '+')
            before++;
        if (sign !== '-')
            after++;
        if (sign === ' ')
            numbers.set(before, after);
    }
    return numbers;
}


/***/ })

};
;