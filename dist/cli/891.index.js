"use strict";
exports.id = 891;
exports.ids = [891];
exports.modules = {

/***/ 891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  importTables: () => (/* binding */ importTables)
});

// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/host/disk-tree.ts
var disk_tree = __webpack_require__(6994);
// EXTERNAL MODULE: ./src/host/write.ts
var write = __webpack_require__(8513);
// EXTERNAL MODULE: ./src/project/search.ts
var search = __webpack_require__(7033);
// EXTERNAL MODULE: ./src/project/selection.ts
var project_selection = __webpack_require__(1267);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __webpack_require__(5324);
// EXTERNAL MODULE: ./src/tables/names.ts
var tables_names = __webpack_require__(1889);
// EXTERNAL MODULE: ./src/tables/test.ts
var tables_test = __webpack_require__(4821);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/host/tree.ts
var host_tree = __webpack_require__(456);
// EXTERNAL MODULE: ./src/outputs/blocks.ts + 1 modules
var blocks = __webpack_require__(7182);
// EXTERNAL MODULE: ./src/outputs/format.ts
var format = __webpack_require__(723);
// EXTERNAL MODULE: ./src/outputs/markers.ts
var markers = __webpack_require__(9797);
// EXTERNAL MODULE: ./src/tables/paddle.ts
var paddle = __webpack_require__(2505);
;// CONCATENATED MODULE: ./src/tables/import/keep.ts
// Marks the blocks that no row can stand for.







/** The keys of the sub-folders that CMake can add. */
function existingFolders(tree, folder) {
    const names = [...tree.list(folder)].filter(([name, kind]) => kind === 'folder' && tree.list((0,host_tree/* child */.jf)(folder, name)).has(search/* PADDLE_OUTPUT */.lh));
    return new Set(names.map(([name]) => (0,paddle/* subdirectoryFrame */.R2)(name).key));
}
/** Hand-written blocks, the tests of these names, and the frames that CTest would miss. */
function blocksToKeep(tree, source, { blocks }, names) {
    const hasNoRow = ({ item }) => !item || (!(item instanceof format/* Frame */.wI) && names.has(item.name));
    const existing = existingFolders(tree, external_node_path_.posix.dirname(source.file));
    const wanted = new Set(source.items.map((item) => (0,format/* keyOfItem */.ky)(source.format, item)));
    const lastCode = blocks.findLastIndex(({ item }) => !item);
    // Generate would drop an excluded folder, and move any other past code that may set what it reads.
    const isAtRisk = ({ key }, index) => existing.has(key) && !source.isHeld(key) && (!wanted.has(key) || index < lastCode);
    return blocks.filter((block, index) => block.item instanceof format/* Frame */.wI ? isAtRisk(block.item, index) : !block.kept && hasNoRow(block));
}
/** The output with a keep comment above each such block, and with a header if it has none. */
function markToKeep(tree, source, output, names) {
    const { file, text, start, lineEnd } = output.source;
    const parts = [text.slice(0, start)];
    const edits = [];
    if (output.state === 'foreign') {
        parts.push((0,markers/* headerFor */.Di)(external_node_path_.posix.basename(source.file), lineEnd), lineEnd);
        edits.push('added the header');
    }
    let position = start;
    for (const block of blocksToKeep(tree, source, output, names)) {
        const indent = /(?<![ \t])[ \t]*$/.exec(block.lead)?.[0] ?? '';
        parts.push(text.slice(position, block.start), markers/* KEEP_COMMENT */.gU, lineEnd, indent);
        edits.push(`marked ${(0,blocks/* keysOfBlock */.bB)(source.format, block)[0] ?? 'a block'} to be kept`);
        position = block.start;
    }
    return { path: file, before: text, after: parts.join('') + text.slice(position), edits };
}

// EXTERNAL MODULE: ./src/cmake/call.ts
var call = __webpack_require__(1991);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __webpack_require__(1299);
// EXTERNAL MODULE: ./src/outputs/drift.ts
var drift = __webpack_require__(4157);
// EXTERNAL MODULE: ./src/tables/columns.ts + 1 modules
var columns = __webpack_require__(5516);
// EXTERNAL MODULE: ./src/tables/row.ts
var row = __webpack_require__(3637);
;// CONCATENATED MODULE: ./src/tables/import/rows.ts
// Finds the row that produces each block.






function cellsOf({ grammar, layout }, test) {
    return layout.columns.map((column) => column ? grammar.cell(test, column) || (column === 'launcher' ? columns/* PYTHON_LAUNCHER */.MB : '') : '');
}
/** The test of these cells, if they have no fault and produce the block that says `found`. */
function producing(table, cells, found) {
    const { grammar, layout } = table;
    const test = (0,tables_test/* blankTest */.pA)(grammar.style, -1);
    if ((0,row/* parseRow */.W0)(test, grammar.types, layout.columns, cells).length > 0)
        return undefined;
    if (test.num_port > 0)
        test.port = found.port || tables_test/* UNASSIGNED */.IU;
    return grammar.areAlike(test, found) && table.checkFiles(test).length === 0 ? test : undefined;
}
/** The old row, with the block's value in each cell that differs or has a fault. */
function corrected(table, { record, test: old }, found) {
    const { grammar, layout } = table;
    const asItIs = producing(table, record.cells, found);
    if (asItIs)
        return { record, cells: record.cells, test: asItIs, edit: undefined };
    const faults = (0,row/* parseRow */.W0)((0,tables_test/* blankTest */.pA)(grammar.style, -1), grammar.types, layout.columns, record.cells);
    const wrong = new Set([
        ...grammar.differingColumns(old, found),
        ...faults.map(({ column }) => column),
    ]);
    const fresh = cellsOf(table, found);
    const cells = layout.columns.map((column, at) => (column && wrong.has(column) ? fresh : record.cells)[at] ?? '');
    const differences = layout.columns
        .map((column, at) => ({
        field: column ?? '',
        found: record.cells[at] ?? '',
        wanted: cells[at] ?? '',
    }))
        .filter((each) => each.found !== each.wanted);
    const test = producing(table, cells, found);
    return (test && { record, cells, test, edit: `changed ${test.name}: ${(0,drift/* describeChange */.uQ)(differences)}` });
}
function added(table, found) {
    const cells = cellsOf(table, found);
    const test = producing(table, cells, found);
    return test && { record: undefined, cells, test, edit: `added ${test.name}` };
}
/** For what each block says: its old row, corrected if need be, else a new row, else nothing. */
function rowsFor(table, blocks, old) {
    const apartFromPort = (test) => (0,call/* fingerprint */.Rj)(table.grammar.callsOf({ ...test, port: test.port && 1 }));
    const alike = (0,collections/* groupBy */.$z)(old.toReversed(), ({ test }) => apartFromPort(test));
    const exact = blocks.map((found) => alike.get(apartFromPort(found))?.pop());
    const taken = new Set(exact);
    const byName = (0,collections/* groupBy */.$z)(old.filter((row) => !taken.has(row)).reverse(), ({ test }) => test.name);
    return blocks.map((found, index) => {
        const row = exact[index] ?? byName.get(found.name)?.pop();
        return ((row && corrected(table, row, table.grammar.seenFrom(row.test, found))) ?? added(table, found));
    });
}

// EXTERNAL MODULE: ./src/outputs/order.ts
var order = __webpack_require__(1494);
// EXTERNAL MODULE: ./src/tables/csv.ts
var csv = __webpack_require__(5913);
;// CONCATENATED MODULE: ./src/tables/import/table-text.ts
// Edits the text of a table. Rows that do not change keep their bytes.


function printRow(table, { record, cells }) {
    const { delimiter } = table.layout;
    if (!record)
        return cells.map((cell) => (0,csv/* printCell */.m)(cell, delimiter)).join(delimiter);
    const raw = table.source.text.slice(record.start, record.end);
    if (cells.every((cell, index) => cell === record.cells[index]))
        return raw;
    return (0,csv/* rawCells */.Uc)(raw, delimiter)
        .map((old, index) => {
        const cell = cells[index] ?? '';
        return cell === record.cells[index] ? old : (0,csv/* printCell */.m)(cell, delimiter);
    })
        .join(delimiter);
}
/** The table with exactly these rows, in this order. Its other rows become comments. */
function rewriteTable(table, records, rows) {
    const { text, start, lineEnd } = table.source;
    const rowOf = new Map(rows.map((row) => [row.record, row]));
    const lineOf = new Map();
    const current = [];
    // Comments above the header, or at the top of a table that has none, belong to no row.
    const { headerStart } = table.layout;
    const top = headerStart >= 0 ? headerStart : (records.find((each) => table.isRow(each))?.start ?? Infinity);
    let above = '';
    for (const record of records) {
        const raw = text.slice(record.start, record.end);
        const end = text.slice(record.end, record.stop) || lineEnd;
        const row = rowOf.get(record);
        if (row) {
            const line = { text: above + printRow(table, row) + end };
            lineOf.set(row, line);
            current.push(line);
            above = '';
        }
        else if (table.isRow(record)) {
            current.push({ text: `${above}# ${raw.replace(/\r\n?|\n/g, '$&# ')}${end}` });
            above = '';
        }
        else if (record.start > top)
            above += raw + end;
        else
            current.push({ text: raw + end });
    }
    const wanted = rows.map((row) => lineOf.get(row) ?? { text: printRow(table, row) + lineEnd });
    const moving = (0,order/* outOfOrder */.wC)(current, wanted);
    const lines = (0,order/* insertMissing */.An)(current.filter((line) => !moving.has(line)), wanted);
    const result = text.slice(0, start) + lines.map((line) => line.text).join('') + above;
    return result === text + lineEnd ? text : result;
}

;// CONCATENATED MODULE: ./src/tables/import/import-table.ts
// Makes a table say what its output says.







function refusal({ grammar, outputFile }, output, blocks) {
    const place = { file: outputFile, line: 1 };
    if (output.hasConflict) {
        const hint = 'Run `cmake-rig generate` to rebuild it, or resolve the conflict by hand.';
        return (0,diagnostic/* error */.z3)('bad-cmake', `${grammar.outputName} has a merge conflict.`, { ...place, hint });
    }
    const onlyOther = blocks.filter(({ style }) => style !== grammar.style);
    const other = onlyOther[0]?.style;
    if (!other)
        return undefined;
    const onlyThis = blocks.filter((found) => !grammar.areAlike({ ...found, style: other }, found));
    if (onlyOther.length <= onlyThis.length)
        return undefined;
    const message = `${grammar.outputName} has ${(0,wording/* counted */.hS)(onlyOther.length, 'block')} that only the ${other} dialect writes, and ${onlyThis.length} that only ${grammar.style} does.`;
    return (0,diagnostic/* error */.z3)('wrong-dialect', message, {
        ...place,
        hint: `Set "dialect: ${other}" in cmake-rig.yml, and import again.`,
    });
}
/** The names that have a block which no row can stand for. All their blocks are kept. */
function namesToKeep(output, blocks, rows) {
    const names = new Set(output.blocks.flatMap(({ keys }) => keys));
    const namesakes = new tables_names/* Namesakes */.xB();
    blocks.forEach(({ name }, index) => {
        const test = rows[index]?.test;
        if (!test || namesakes.add(test).some((rival) => (0,tables_names/* haveSameConditions */.pb)(rival, test))) {
            names.add(name);
        }
    });
    return names;
}
/** The changes to the table and to its output, or why there can be none. */
function importTable(table, tree, source, output) {
    if (output.state === 'empty')
        return [];
    const blocks = output.blocks.flatMap(({ item }) => (0,tables_test/* asTest */.x4)(item) ?? []);
    const refused = refusal(table, output, blocks);
    if (refused)
        return refused;
    const records = [...table.records()];
    const testAt = new Map(table.rows().map((test) => [test.offset, test]));
    const old = records.flatMap((record) => {
        const test = testAt.get(record.start);
        return test && table.isWellFormed(record) ? { record, test } : [];
    });
    const candidates = rowsFor(table, blocks, old);
    const keptNames = namesToKeep(output, blocks, candidates);
    const rows = candidates.flatMap((row) => (row && !keptNames.has(row.test.name) ? row : []));
    const continued = new Set(rows.map(({ record }) => record?.start));
    const dropped = [...testAt.values()].filter(({ offset }) => !continued.has(offset));
    const edits = [
        ...rows.flatMap(({ edit }) => edit ?? []),
        ...dropped.map(({ name }) => `made a comment of ${name || 'a row without a name'}`),
    ];
    const rewritten = {
        path: table.file,
        before: table.source.text,
        after: rewriteTable(table, records, rows),
        edits: edits.length > 0 ? edits : ['put the rows in the order of the blocks'],
    };
    return [rewritten, markToKeep(tree, source, output, keptNames)].filter(({ before, after }) => before !== after);
}

// EXTERNAL MODULE: ./src/tables/source.ts
var tables_source = __webpack_require__(8940);
// EXTERNAL MODULE: ./src/tables/table.ts + 3 modules
var tables_table = __webpack_require__(5976);
// EXTERNAL MODULE: ./src/tasks/regenerate.ts + 8 modules
var regenerate = __webpack_require__(894);
;// CONCATENATED MODULE: ./src/tasks/import.ts










const HOOK_NOTE = "Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discards kept blocks: " +
    'replace its pre-commit hook in the same commit.';
/** What check says now, with what generate will repair as notices. */
async function whatRemains(project) {
    const fresh = { ...project, tree: (0,disk_tree/* diskTree */.c)(project.root) };
    const { report } = await (0,regenerate/* check */.z6)(fresh);
    const diagnostics = report.diagnostics.map((finding) => (0,diagnostic/* isError */.bJ)(finding) && finding.repairable ? { ...finding, severity: 'notice' } : finding);
    const notes = report.pending.length > 0 ? ['Next, run `cmake-rig generate`.'] : [];
    return (0,report_report/* reportOf */.EI)({ diagnostics, notes, stale: report.stale });
}
/** Makes each selected table say what its output says. */
async function importTables(project) {
    const found = (0,search/* search */.$P)(project.tree);
    const selection = await (0,project_selection/* select */.Lt)(project);
    const tables = new tables_source/* Tables */.cN(project);
    const problems = (0,regenerate/* coverageErrors */.oR)(project, { found, selection });
    const surroundings = {
        project,
        isExcluded: selection.isExcluded,
        isCreated: () => false,
        base: () => Promise.resolve(undefined),
    };
    const rewrites = [];
    let touchesPaddle = false;
    for (const file of found.tables.filter((each) => selection.isSelected(each))) {
        const table = tables.read(file);
        if (!(table instanceof tables_table/* Table */.X)) {
            problems.push(...table);
            continue;
        }
        const source = (0,tables_source/* tableSource */.wm)(table, surroundings);
        const output = (0,tables_source/* outputOf */.jH)(table, project, source);
        const result = 'blocks' in output ? importTable(table, project.tree, source, output) : output;
        if (!Array.isArray(result))
            problems.push(result);
        else {
            rewrites.push(...result);
            touchesPaddle ||= result.length > 0 && table.layout.kind === 'paddle';
        }
    }
    if (problems.length > 0) {
        return (0,report_report/* reportOf */.EI)({ diagnostics: problems, notes: ['Nothing was written.'] });
    }
    const failure = (0,write/* writeAll */.f4)(project.root, rewrites);
    if (failure)
        return (0,report_report/* reportOf */.EI)({ diagnostics: [failure] });
    const remaining = await whatRemains(project);
    const notes = [
        ...(rewrites.length === 0 ? ['There is nothing to import.'] : []),
        ...(touchesPaddle ? [HOOK_NOTE] : []),
        ...remaining.notes,
    ];
    return { ...remaining, notes, written: rewrites };
}


/***/ })

};
;