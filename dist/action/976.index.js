"use strict";
exports.id = 976;
exports.ids = [976];
exports.modules = {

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


/***/ }),

/***/ 8976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   patchExcerpt: () => (/* binding */ patchExcerpt)
/* harmony export */ });
/* unused harmony export patchLines */
/* harmony import */ var _line_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3028);

const CONTEXT = 3;
function* printHunk(lines, oldEnd, newEnd) {
    const range = (end, without) => {
        const count = lines.filter(({ sign }) => sign !== without).length;
        return `${count === 0 ? end : end - count + 1},${count}`;
    };
    yield `@@ -${range(oldEnd, '+')} +${range(newEnd, '-')} @@\n`;
    for (const { sign, text } of lines) {
        yield text.endsWith('\n') ? sign + text : `${sign}${text}\n\\ No newline at end of file\n`;
    }
}
function* hunks({ before = '', after }) {
    let lines = [];
    let [oldLine, newLine, unchanged] = [0, 0, 0];
    let isOpen = false;
    const close = () => {
        const surplus = Math.max(0, unchanged - CONTEXT);
        return printHunk(lines.slice(0, lines.length - surplus), oldLine - surplus, newLine - surplus);
    };
    for (const line of (0,_line_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .diffLines */ .P)(before, after)) {
        lines.push(line);
        if (line.sign !== '+')
            oldLine++;
        if (line.sign !== '-')
            newLine++;
        unchanged = line.sign === ' ' ? unchanged + 1 : 0;
        isOpen ||= line.sign !== ' ';
        if (isOpen && unchanged > 2 * CONTEXT) {
            yield* close();
            isOpen = false;
        }
        if (!isOpen && lines.length > CONTEXT)
            lines = lines.slice(-CONTEXT);
    }
    if (isOpen)
        yield* close();
}
/** Git reads a path with odd characters in C's quotes, and one with spaces up to a tab. */
function pathLine(mark, path) {
    if (/["\\\t\n]/.test(path))
        return `${mark} ${JSON.stringify(path)}\n`;
    return `${mark} ${path}${path.includes(' ') ? '\t' : ''}\n`;
}
/** The lines of a patch that `git apply` takes. They are computed as they are asked for. */
function* patchLines(changes) {
    for (const change of changes) {
        yield pathLine('---', change.before === undefined ? '/dev/null' : `a/${change.path}`);
        yield pathLine('+++', `b/${change.path}`);
        yield* hunks(change);
    }
}
/** The start of the patch, at most `limit` long by `sizeOf`, and whether that is all of it. */
function patchExcerpt(changes, limit, sizeOf) {
    const lines = [];
    for (const line of patchLines(changes)) {
        limit -= sizeOf(line);
        if (limit < 0)
            return { lines, isWhole: false };
        lines.push(line.replace(/\r?\n$/, ''));
    }
    return { lines, isWhole: true };
}


/***/ })

};
;