"use strict";
exports.id = 760;
exports.ids = [760];
exports.modules = {

/***/ 629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2876);

/** Runs a program to its end, without a shell and without echoing anything. */
async function run(program, args, { cwd, variables = process.env, input } = {}) {
    const stdout = [];
    const stderr = [];
    try {
        const status = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .exec */ .m)(`"${program}"`, [...args], {
            cwd,
            env: variables,
            input: input === undefined ? undefined : Buffer.from(input),
            silent: true,
            ignoreReturnCode: true,
            listeners: {
                stdout: (chunk) => stdout.push(chunk),
                stderr: (chunk) => stderr.push(chunk),
            },
        });
        return { status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
    }
    catch {
        return { status: undefined, stdout: Buffer.alloc(0), stderr: `${program} cannot be started` };
    }
}


/***/ }),

/***/ 1760:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTests: () => (/* binding */ runTests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __webpack_require__(7743);
;// CONCATENATED MODULE: ./src/ctest/arguments.ts
// The user's `ctest-args`, and what they mean for our own.

const REFUSED = [
    [
        /^(?:-I|--tests-information|--rerun-failed|-U$|--union)/,
        'it would override the choice of tests for the shard',
    ],
    [/^(?:--test-dir|--preset)/, 'build-dir names the build'],
    [/^(?:-N$|--show-only|--print-labels|--build-and-test|--help|--version)/, 'it runs no tests'],
    [
        /^(?:-[DMST]$|-SP$|--(?:dashboard|script|test-model|test-action))/,
        'cmake-rig drives the dashboard mode itself',
    ],
];
const FILE_FLAGS = /^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
/** CTest runs in a folder of ours, so `resolve` makes the user's paths absolute. */
function readArguments(typed, resolve) {
    for (const [pattern, cause] of REFUSED) {
        const flag = typed.find((word) => pattern.test(word));
        if (flag)
            return new invalid/* Invalid */.WO(`${flag} cannot be used, as ${cause}`);
    }
    const words = typed
        .flatMap((word) => {
        const [, flag = '', value = ''] = /^([^=]+)=(.*)$/.exec(word) ?? [];
        return FILE_FLAGS.test(flag) ? [flag, value] : word;
    })
        .map((word, index, all) => (FILE_FLAGS.test(all[index - 1] ?? '') ? resolve(word) : word));
    const junit = words.indexOf('--output-junit');
    return {
        passed: junit < 0 ? words : words.toSpliced(junit, 2),
        hasParallel: words.some((word) => /^(?:-j|--parallel)/.test(word)),
        hasSpec: words.includes('--resource-spec-file'),
        junitFile: junit < 0 ? undefined : words[junit + 1],
    };
}

// EXTERNAL MODULE: ./node_modules/sax/lib/sax.js
var sax = __webpack_require__(2560);
var sax_default = /*#__PURE__*/__webpack_require__.n(sax);
;// CONCATENATED MODULE: ./src/ctest/xml.ts


/** Every element of that name, with what it contains. */
function findElements(xml, name) {
    const found = [];
    const open = [];
    const parser = sax_default().parser(true);
    parser.onopentag = (tag) => {
        if (open.length === 0 && tag.name !== name)
            return;
        const element = {
            name: tag.name,
            attributes: tag.attributes,
            children: [],
            text: '',
        };
        const siblings = open.at(-1)?.children ?? found;
        siblings.push(element);
        open.push(element);
    };
    parser.onclosetag = () => open.pop();
    parser.ontext = parser.oncdata = (text) => {
        const element = open.at(-1);
        if (element)
            element.text += text;
    };
    parser.onerror = (failure) => {
        throw failure;
    };
    try {
        parser.write(xml).close();
        return found;
    }
    catch (thrown) {
        return new invalid/* Invalid */.WO(`it is not XML (${thrown.message.split('\n', 2).join(', ')})`);
    }
}
function childNamed(element, name) {
    return element?.children.find((child) => child.name === name);
}
function escapeXml(text) {
    return text
        .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
        .replace(/(?![\t\n\r])\p{Cc}|\p{Cs}/gu, '\ufffd');
}

;// CONCATENATED MODULE: ./src/ctest/junit.ts


const LONGEST_OUTPUT = 100_000;
function printCase({ name, outcome, reason, seconds, output }) {
    const verdict = { passed: undefined, failed: 'failure', skipped: 'skipped' }[outcome];
    return [
        `  <testcase name="${escapeXml(name)}" classname="${escapeXml(name)}" time="${seconds}">`,
        ...(verdict ? [`    <${verdict} message="${escapeXml(reason)}"/>`] : []),
        `    <system-out>${escapeXml(output.slice(-LONGEST_OUTPUT))}</system-out>`,
        '  </testcase>\n',
    ].join('\n');
}
function printJunit(suite, results) {
    const count = (outcome) => results.filter((each) => each.outcome === outcome).length;
    const seconds = results.reduce((sum, each) => sum + each.seconds, 0).toFixed(3);
    const totals = `tests="${results.length}" failures="${count('failed')}" skipped="${count('skipped')}" time="${seconds}"`;
    return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuite name="${escapeXml(suite)}" ${totals}>\n${results.map(printCase).join('')}</testsuite>\n`;
}
/** How long each test that ran took, from our JUnit files, CTest's or another tool's. */
function durationsIn(xml) {
    const cases = findElements(xml, 'testcase');
    if (cases instanceof invalid/* Invalid */.WO)
        return cases;
    return cases.flatMap((each) => {
        const { name, time, status } = each.attributes;
        const ran = !childNamed(each, 'skipped') && status !== 'disabled' && status !== 'notrun';
        return name && ran && Number.isFinite(Number(time)) ? [[name, Number(time)]] : [];
    });
}

// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __webpack_require__(5324);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __webpack_require__(1299);
;// CONCATENATED MODULE: ./src/ctest/schedule.ts
// How the tests of a shard share the GPUs.


/** Whether the GPUs are ours to hand out, and not the user's or the build's. */
function managesGpus(tests, { hasSpec }) {
    const wantsGpus = tests.some(({ gpus, isDisabled }) => gpus > 0 && !isDisabled);
    return wantsGpus && !hasSpec && !tests.some(({ hasOwnResources }) => hasOwnResources);
}
function schedule(tests, { gpus, specFile }, user, weigh) {
    if (!managesGpus(tests, user)) {
        return { args: user.hasParallel ? [] : ['-j', '1'], properties: [], mostGpus: Infinity };
    }
    const propertiesOf = (test) => {
        // A test that declares no GPUs may use them all.
        if (test.gpus === 0)
            return user.hasParallel ? {} : { RUN_SERIAL: 'ON' };
        // CTest starts the costliest first.
        return { COST: weigh(test) };
    };
    return {
        args: ['--resource-spec-file', specFile, ...(user.hasParallel ? [] : ['-j', String(gpus)])],
        properties: tests.flatMap((test) => {
            const properties = propertiesOf(test);
            return Object.keys(properties).length > 0 ? [[test.name, properties]] : [];
        }),
        mostGpus: gpus,
    };
}
/** Why tests cannot run, by name. CTest would add a fixture that is too large back for its users. */
function skipsFor(tests, mostGpus) {
    const tooLarge = tests.filter(({ gpus }) => gpus > mostGpus);
    const skips = new Map(tooLarge.map(({ name, gpus }) => [name, `needs ${(0,wording/* counted */.hS)(gpus, 'GPU')}`]));
    const uses = (0,collections/* groupBy */.$z)(tests.flatMap((test) => test.requires.map((fixture) => ({ fixture, test }))), ({ fixture }) => fixture);
    const lost = new Set(tooLarge.flatMap(({ provides }) => provides));
    for (const fixture of lost) {
        for (const { test } of uses.get(fixture) ?? []) {
            if (!skips.has(test.name))
                skips.set(test.name, `needs the fixture ${fixture}`);
            for (const further of test.provides)
                lost.add(further);
        }
    }
    return skips;
}

;// CONCATENATED MODULE: ./src/ctest/shards.ts
// Splits tests into shards. Every shard computes the split for itself, so it depends on nothing but
// the listing and the timings.

/** Starting a test takes time too, and tests that weigh nothing would all land in one shard. */
const LIGHTEST = 0.01;
function median(values) {
    return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 1;
}
/** By timings if there are any for these tests, else by timeouts. The two scales do not mix. */
function weigher(tests, timings) {
    const isTimed = tests.some(({ name }) => timings.has(name));
    const known = (test) => isTimed ? timings.get(test.name) : test.timeout;
    const typical = median(tests.flatMap((test) => known(test) ?? []));
    return (test) => Math.max(LIGHTEST, known(test) ?? typical);
}
/** Names the set that each test is in, when dependencies and fixtures join sets. */
function tiedSets(tests) {
    const parents = new Map();
    const rootOf = (key) => {
        const passed = [];
        for (let parent = parents.get(key); parent !== undefined; parent = parents.get(key)) {
            passed.push(key);
            key = parent;
        }
        for (const each of passed)
            parents.set(each, key);
        return key;
    };
    const present = new Set(tests.map(({ name }) => name));
    for (const { name, depends, provides, requires } of tests) {
        // A dependency that is filtered out ties nobody.
        const others = depends.filter((other) => present.has(other)).map((other) => `test ${other}`);
        for (const tie of [
            ...others,
            ...[...provides, ...requires].map((fixture) => `fixture ${fixture}`),
        ]) {
            const [a, b] = [rootOf(`test ${name}`), rootOf(tie)];
            if (a !== b)
                parents.set(a, b);
        }
    }
    return ({ name }) => rootOf(`test ${name}`);
}
/** The heaviest set first, each into the lightest shard so far. */
function splitIntoShards(tests, count, weigh, setOf) {
    const sets = [...(0,collections/* groupBy */.$z)(tests, setOf).values()]
        .map((members) => ({ members, weight: members.reduce((sum, test) => sum + weigh(test), 0) }))
        .sort((a, b) => b.weight - a.weight);
    const shards = Array.from({ length: count }, () => ({ sets: [], weight: 0 }));
    for (const { members, weight } of sets) {
        const lightest = shards.reduce((best, shard) => (shard.weight < best.weight ? shard : best));
        lightest.sets.push(members);
        lightest.weight += weight;
    }
    return shards.map((shard) => shard.sets.flat());
}

;// CONCATENATED MODULE: ./src/ctest/run-shard.ts





/** CTest's own verdict is checked too, so that tests which never ran cannot pass. */
function unexplained(ending, results, expected) {
    if (results.some(({ outcome }) => outcome === 'failed'))
        return [];
    const isQuiet = 'status' in ending &&
        (ending.status === 0 || results.every(({ outcome }) => outcome === 'skipped'));
    if (isQuiet && results.length >= expected)
        return [];
    const how = 'status' in ending
        ? `status ${ending.status}`
        : 'signal' in ending
            ? ending.signal
            : ending.failure;
    return [
        (0,diagnostic/* error */.z3)('bad-build', `ctest ended with ${how}, after ${results.length} of ${(0,wording/* counted */.hS)(expected, 'test')}.`),
    ];
}
async function runShard({ stage, user, selected, complete }, shard, timings, resources, onOutput) {
    const [weigh, setOf] = [weigher(selected, timings), tiedSets(complete)];
    const own = new Set(splitIntoShards(selected, shard.count, weigh, setOf)[shard.index - 1]);
    const sets = new Set([...own].map(setOf));
    const running = complete.filter((test) => sets.has(setOf(test)));
    const plan = schedule(running, resources, user, weigh);
    const skips = skipsFor(running, plan.mostGpus);
    const skipped = [...skips].map(([name, reason]) => ({
        name,
        outcome: 'skipped',
        reason,
        seconds: 0,
        output: '',
    }));
    const names = (0,wording/* listed */.KE)(skipped.map(({ name, reason }) => `${name} (${reason})`), 100);
    const warnings = names
        ? [
            (0,diagnostic/* warning */.$e)('test-skipped', `This runner has ${(0,wording/* counted */.hS)(resources.gpus, 'GPU')}. Skipped: ${names}.`),
        ]
        : [];
    for (const test of own)
        if (skips.has(test.name))
            own.delete(test);
    if (own.size === 0)
        return { results: skipped, diagnostics: warnings };
    const positions = selected.flatMap((test, index) => (own.has(test) ? index + 1 : []));
    const ran = await stage.run(positions, plan.properties, [...plan.args, ...user.passed], onOutput);
    const results = ran.results instanceof invalid/* Invalid */.WO ? [] : ran.results;
    return {
        results: [...results, ...skipped],
        diagnostics: [...warnings, ...unexplained(ran.ending, results, own.size)],
    };
}

// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(3285);
// EXTERNAL MODULE: ./src/host/machine.ts + 1 modules
var machine = __webpack_require__(3167);
// EXTERNAL MODULE: ./src/cmake/arguments.ts
var cmake_arguments = __webpack_require__(4923);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(481);
;// CONCATENATED MODULE: ./src/host/foreground.ts
// @actions/exec can neither share the terminal with a program nor pass signals on to it.




const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'];
/** Runs a program in our stead: it gets the signals that we get. */
function runInForeground(program, args, { cwd, variables, onOutput }) {
    const stdio = onOutput ? ['ignore', 'pipe', 'pipe'] : 'inherit';
    const child = (0,files/* orRefusal */.kr)(() => (0,external_node_child_process_.spawn)(program, args, { cwd, env: variables, stdio }));
    if (child instanceof invalid/* Invalid */.WO)
        return Promise.resolve({ failure: child.reason });
    return new Promise((resolve) => {
        const passOn = (signal) => {
            // A terminal sends Ctrl-C to the program itself, and a second one often means "quit hard".
            if (signal !== 'SIGINT' || !process.stdin.isTTY)
                child.kill(signal);
        };
        const end = (ending) => {
            for (const signal of SIGNALS)
                process.off(signal, passOn);
            resolve(ending);
        };
        for (const signal of SIGNALS)
            process.on(signal, passOn);
        for (const input of [child.stdout, child.stderr]) {
            if (input) {
                (0,external_node_readline_.createInterface)({ input, crlfDelay: Infinity }).on('line', (line) => onOutput?.(`${line}\n`));
            }
        }
        child.on('error', (failure) => {
            end({ failure: failure.code ?? failure.message });
        });
        child.on('close', (status, signal) => {
            end(signal ? { signal } : { status: status ?? 1 });
        });
    });
}

// EXTERNAL MODULE: ./src/host/programs.ts
var programs = __webpack_require__(629);
// EXTERNAL MODULE: ./src/host/scratch.ts + 1 modules
var scratch = __webpack_require__(4321);
;// CONCATENATED MODULE: ./src/ctest/listing.ts
// The tests of a build, from `ctest --show-only=json-v1`.

function backtraceOf({ backtraceGraph: graph }, start) {
    const frames = [];
    for (let node = graph?.nodes[start ?? -1]; node; node = graph?.nodes[node.parent ?? -1]) {
        frames.push({ file: graph?.files[node.file] ?? '', line: node.line });
    }
    return frames;
}
function parseListing(output) {
    let listing;
    try {
        // A project's CTest scripts may print before the JSON does.
        listing = JSON.parse(output.slice(Math.max(0, output.search(/^\{/m))));
    }
    catch {
        return new invalid/* Invalid */.WO('ctest did not list the tests as JSON');
    }
    return (listing.tests ?? []).map(({ name, backtrace, properties = [] }) => {
        const values = new Map(properties.map((property) => [property.name, property.value]));
        const names = (property) => values.get(property) ?? [];
        const groups = values.get('RESOURCE_GROUPS') ?? [];
        const wants = groups.flatMap(({ requirements }) => requirements);
        const gpus = wants.filter((each) => each['.type'] === 'gpus' && each.slots === 1).length;
        return {
            name,
            timeout: Number(values.get('TIMEOUT')) || undefined,
            gpus,
            isDisabled: values.get('DISABLED') === true,
            hasOwnResources: gpus < wants.length || values.has('GENERATED_RESOURCE_SPEC_FILE'),
            depends: names('DEPENDS'),
            provides: [...names('FIXTURES_SETUP'), ...names('FIXTURES_CLEANUP')],
            requires: names('FIXTURES_REQUIRED'),
            directory: values.get('WORKING_DIRECTORY'),
            backtrace: backtraceOf(listing, backtrace),
        };
    });
}

;// CONCATENATED MODULE: ./src/ctest/results.ts
// Results from CTest's own Test.xml, which every version writes. JUnit output came only in 3.21.


function toResult(test) {
    const results = childNamed(test, 'Results');
    const measured = (name) => childNamed(results?.children.find(({ attributes }) => attributes.name === name), 'Value')?.text ?? '';
    const [status, completion, exit] = [
        test.attributes.Status,
        measured('Completion Status'),
        measured('Exit Code'),
    ];
    // "Not run" also covers a missing program and a failed fixture, which are failures.
    const isSkipped = status === 'notrun' && /^(?:Disabled|SKIP_)/.test(completion);
    const failure = measured('Fail Reason') || (exit === 'Failed' ? `exit status ${measured('Exit Value')}` : exit);
    return {
        name: childNamed(test, 'Name')?.text ?? '',
        directory: childNamed(test, 'Path')?.text,
        outcome: status === 'passed' ? 'passed' : isSkipped ? 'skipped' : 'failed',
        reason: status === 'passed' ? '' : failure || completion,
        seconds: Number(measured('Execution Time')),
        output: childNamed(childNamed(results, 'Measurement'), 'Value')?.text ?? '',
    };
}
function parseResults(xml) {
    const tests = findElements(xml, 'Test');
    // The file starts with a list of bare <Test> names.
    return tests instanceof invalid/* Invalid */.WO
        ? tests
        : tests.filter(({ attributes }) => attributes.Status).map(toResult);
}
/** The end of a test's output, short enough for an annotation. CTest spells out colour codes. */
function endOf(output) {
    const end = output
        .slice(-6000)
        .replace(/\[NON-XML-CHAR-0x1B\]\[[\d;]*m/g, '')
        .trimEnd();
    return end.slice(-3000).split('\n').slice(-40).join('\n');
}

;// CONCATENATED MODULE: ./src/ctest/stage.ts
// CTest runs in a small folder of ours that includes the build. There tests can be given more
// properties without touching the build, and shards of one build do not share their logs.









const SELECTION_FILE = 'selection.txt';
const LARGEST_OUTPUT = 4 * 1024 * 1024;
// Versions before 3.24 ignore the last flag, and keep the start of a longer output.
const REPORTING = [
    '-T',
    'Test',
    '--no-compress-output',
    '--output-on-failure',
    '--test-output-size-failed',
    String(LARGEST_OUTPUT),
    '--test-output-truncation',
    'head',
];
const cmakePath = (file) => (0,cmake_arguments/* quoteLiteral */.ce)((0,files/* withSlashes */.sq)(file));
class Stage {
    ctest;
    build;
    folder;
    variables;
    constructor(ctest, build, folder, variables) {
        this.ctest = ctest;
        this.build = build;
        this.folder = folder;
        this.variables = variables;
    }
    /** Starts afresh, with the build's own CTest settings. */
    prepare() {
        const inBuild = (name) => external_node_path_default().join(this.build, name);
        const settings = files/* files */.aq.read(inBuild('CTestConfiguration.ini')) ??
            files/* files */.aq.read(inBuild('DartConfiguration.tcl')) ??
            '';
        return (0,files/* orRefusal */.kr)(() => {
            (0,scratch/* removeFolder */.v$)(this.folder);
            (0,scratch/* writeFiles */.hV)(this.folder, {
                'CTestTestfile.cmake': this.testFile([]),
                'CTestCustom.cmake': this.customFile((hook) => `unset(${hook})`),
                'DartConfiguration.tcl': `${settings}\nBuildDirectory: ${(0,files/* withSlashes */.sq)(this.folder)}\n`,
            });
            return undefined;
        });
    }
    async list(args) {
        const options = { cwd: this.folder, variables: this.variables };
        const { status, stdout, stderr } = await (0,programs/* run */.e)(this.ctest, ['--show-only=json-v1', ...args], options);
        const complaint = stderr.trim().replace(/\s+/g, ' ').replace(/\.$/, '');
        return status === 0
            ? parseListing(stdout.toString())
            : new invalid/* Invalid */.WO(`ctest cannot list the tests: ${complaint}`);
    }
    /** Runs the tests at these positions of the listing, counted from 1. */
    async run(positions, properties, args, onOutput) {
        const refusal = (0,files/* orRefusal */.kr)(() => {
            const cmake = external_node_path_default().join(external_node_path_default().dirname(this.ctest), 'cmake');
            const inBuild = (0,files/* withSlashes */.sq)(`"${cmake}" -E chdir "${this.build}" `);
            // A file, since a long list of numbers is more than a command line takes.
            const selection = `0,0,0,${positions.join(',')}\n`;
            (0,scratch/* writeFiles */.hV)(this.folder, {
                'CTestTestfile.cmake': this.testFile(properties),
                [SELECTION_FILE]: selection,
                'CTestCustom.cmake': this.customFile((hook) => `list(TRANSFORM ${hook} PREPEND ${(0,cmake_arguments/* quoteLiteral */.ce)(inBuild)})`),
            });
        });
        if (refusal instanceof invalid/* Invalid */.WO)
            return { ending: { failure: refusal.reason }, results: refusal };
        const all = [...REPORTING, '-I', external_node_path_default().join(this.folder, SELECTION_FILE), ...args];
        const ending = await runInForeground(this.ctest, all, {
            cwd: this.folder,
            variables: this.variables,
            onOutput,
        });
        const [tag = ''] = (files/* files */.aq.read(external_node_path_default().join(this.folder, 'Testing', 'TAG')) ?? '').split(/\r?\n/);
        const xml = files/* files */.aq.read(external_node_path_default().join(this.folder, 'Testing', tag, 'Test.xml'));
        return {
            ending,
            results: xml === undefined ? new invalid/* Invalid */.WO('ctest wrote no results') : parseResults(xml),
        };
    }
    /** The build's own customisation. Its hooks are off for a listing, and run in the build folder. */
    customFile(adjust) {
        const include = `include(${cmakePath(external_node_path_default().join(this.build, 'CTestCustom.cmake'))} OPTIONAL)`;
        return [include, ...['CTEST_CUSTOM_PRE_TEST', 'CTEST_CUSTOM_POST_TEST'].map(adjust), ''].join('\n');
    }
    testFile(properties) {
        const calls = properties.map(([name, values]) => {
            const pairs = Object.entries(values).map(([key, value]) => `${key} "${value}"`);
            return `set_tests_properties(${(0,cmake_arguments/* quoteLiteral */.ce)(name)} PROPERTIES ${pairs.join(' ')})\n`;
        });
        return `subdirs(${cmakePath(this.build)})\n${calls.join('')}`;
    }
}

;// CONCATENATED MODULE: ./src/ctest/suite.ts





async function openSuite(build, shardName, user, variables) {
    if (!files/* files */.aq.isFolder(build)) {
        return new invalid/* Invalid */.WO('the folder does not exist. Configure and build first');
    }
    if (!files/* files */.aq.isFile(external_node_path_default().join(build, 'CTestTestfile.cmake'))) {
        return new invalid/* Invalid */.WO('it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()');
    }
    const ctest = (0,machine/* which */.K7)({ ...(0,machine/* thisMachine */.g8)(build), variables }, 'ctest');
    if (!ctest)
        return new invalid/* Invalid */.WO('ctest is not on PATH. Install CMake 3.20 or later');
    const stage = new Stage(ctest, build, external_node_path_default().join(build, 'Testing', 'cmake-rig', shardName), variables);
    const refusal = stage.prepare();
    if (refusal)
        return refusal;
    const complete = await stage.list(user.passed);
    if (complete instanceof invalid/* Invalid */.WO)
        return complete;
    // Never at the same time: a listing may write files, as GoogleTest's discovery does.
    const hasFixtures = complete.some(({ requires }) => requires.length > 0);
    const selected = hasFixtures ? await stage.list([...user.passed, '-FA', '.*']) : complete;
    if (selected instanceof invalid/* Invalid */.WO)
        return selected;
    if (selected.length > 0)
        return { stage, user, selected, complete };
    return new invalid/* Invalid */.WO(`it has no tests${user.passed.length > 0 ? ' that ctest-args selects' : ''}`);
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/ctest/timings.ts







/** Links can make folders loop. */
const DEEPEST = 6;
function filesBelow(folder, depth) {
    return files/* files */.aq.list(folder).flatMap((name) => {
        const each = external_node_path_default().join(folder, name);
        return !files/* files */.aq.isFolder(each) ? each : depth > 0 ? filesBelow(each, depth - 1) : [];
    });
}
function filesFor(cwd, typed) {
    const whole = external_node_path_default().resolve(cwd, typed);
    if (files/* files */.aq.isFile(whole))
        return [whole];
    const scan = picomatch_default().scan((0,files/* withSlashes */.sq)(typed));
    const { base, glob } = files/* files */.aq.isFolder(whole) ? { base: typed, glob: '**/*.xml' } : scan;
    if (!glob)
        return [];
    const folder = external_node_path_default().resolve(cwd, base);
    const matches = picomatch_default()(glob, { dot: true });
    const depth = glob.includes('**') ? DEEPEST : glob.split('/').length - 1;
    return filesBelow(folder, depth).filter((file) => matches((0,files/* withSlashes */.sq)(external_node_path_default().relative(folder, file))));
}
/** The same for the reports of all shards of one run, which differ in a number. */
function runOf(file) {
    return external_node_path_default().join(external_node_path_default().dirname(file), external_node_path_default().basename(file).replace(/(?<!-of-|\d)\d+/g, '#'));
}
/**
 * A test that several files have gets its longest time, whatever their order. `report` is where this
 * shard will write: files that this run's shards write would give each shard another split.
 */
function readTimings(cwd, typed, report) {
    const timings = new Map();
    const diagnostics = [];
    for (const pattern of typed) {
        const found = filesFor(cwd, pattern);
        const earlier = found.filter((file) => report === undefined || runOf(file) !== runOf(report));
        if (found.length === 0) {
            diagnostics.push((0,diagnostic/* notice */.lm)('bad-timings', `timings: ${(0,wording/* quoted */.TL)(pattern)} names no file, as is usual on a first run.`));
        }
        else if (earlier.length < found.length) {
            const message = `timings: ${(0,wording/* quoted */.TL)(pattern)} has reports that the shards of this run overwrite, so those are left out.`;
            diagnostics.push((0,diagnostic/* warning */.$e)('bad-timings', message, { hint: 'Copy them to another folder first.' }));
        }
        for (const file of earlier) {
            const durations = durationsIn(files/* files */.aq.read(file) ?? '');
            if (durations instanceof invalid/* Invalid */.WO) {
                diagnostics.push((0,diagnostic/* warning */.$e)('bad-timings', durations.about(`timings: ${file} is left out`)));
            }
            else {
                for (const [name, seconds] of durations) {
                    timings.set(name, Math.max(seconds, timings.get(name) ?? 0));
                }
            }
        }
    }
    return { timings, diagnostics };
}

// EXTERNAL MODULE: ./src/environment/cmake-files.ts
var cmake_files = __webpack_require__(8532);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(8850);
;// CONCATENATED MODULE: ./src/report/test-run.ts


const SLOWEST_SHOWN = 10;
function failedTest({ name, reason, output }, place) {
    return (0,diagnostic/* error */.z3)('test-failed', `${name} failed: ${reason.replace(/\.$/, '')}.`, {
        ...place,
        test: name,
        output: endOf(output),
    });
}
function resultListings(results) {
    const withReasons = (title, outcome) => ({
        title,
        columns: ['Test', 'Why'],
        rows: results
            .filter((each) => each.outcome === outcome)
            .map(({ name, reason }) => [name, reason]),
    });
    const slowest = results
        .filter(({ outcome }) => outcome !== 'skipped')
        .sort((a, b) => b.seconds - a.seconds)
        .slice(0, SLOWEST_SHOWN);
    return [
        withReasons('Failed tests', 'failed'),
        withReasons('Skipped tests', 'skipped'),
        {
            title: 'Slowest tests',
            columns: ['Test', 'Seconds'],
            rows: slowest.map(({ name, seconds }) => [name, seconds.toFixed(2)]),
        },
    ].filter(({ rows }) => rows.length > 0);
}
function resultTally(results) {
    return ['passed', 'failed', 'skipped']
        .map((outcome) => `${results.filter((each) => each.outcome === outcome).length} ${outcome}`)
        .join(', ');
}

// EXTERNAL MODULE: ./src/tasks/env.ts + 19 modules
var env = __webpack_require__(5684);
// EXTERNAL MODULE: ./src/project/project.ts + 1 modules
var project_project = __webpack_require__(7727);
// EXTERNAL MODULE: ./src/project/search.ts
var search = __webpack_require__(7033);
// EXTERNAL MODULE: ./src/tables/source.ts
var source = __webpack_require__(8940);
// EXTERNAL MODULE: ./src/tables/table.ts + 4 modules
var table = __webpack_require__(8051);
;// CONCATENATED MODULE: ./src/tasks/locate-test.ts





/** Finds a test's row, or else the line of CMake that adds it. */
function testLocator(project) {
    const rowsByName = (0,collections/* lazy */.RZ)(() => {
        const all = new source/* Tables */.cN(project);
        const tables = (0,search/* search */.$P)(project.tree).tables.flatMap((file) => all.get(file) ?? []);
        return (0,collections/* groupBy */.$z)((0,table/* rowsOf */.R)(tables), ({ test }) => test.name);
    });
    return ({ name, backtrace }) => {
        const calls = backtrace
            .map(({ file, line }) => ({ file: (0,project_project/* fromRoot */.tc)(project, file), line }))
            .filter(({ file, line }) => line !== undefined && !file.startsWith('..'));
        const rows = rowsByName().get(name) ?? [];
        // A build that was configured from another copy of the sources has no call in this one.
        const row = rows.find(({ table }) => calls.length === 0 || calls.some(({ file }) => file === table.outputFile));
        return row ? row.table.placeOf(row.test) : calls[0];
    };
}

;// CONCATENATED MODULE: ./src/tasks/test.ts


















function refused(diagnostic) {
    return { report: (0,report/* reportOf */.EI)({ diagnostics: [diagnostic] }) };
}
function testVariables({ environment }) {
    const variables = (0,env/* variablesFor */.j)(environment);
    const uuids = environment.target.gpus.map(({ uuid = '' }) => uuid);
    // MIG instances have no index, so without a mask the launcher could not tell them apart.
    const needsMask = variables.CUDA_VISIBLE_DEVICES === undefined && uuids.some((uuid) => uuid.startsWith('MIG-'));
    return needsMask ? { ...variables, CUDA_VISIBLE_DEVICES: uuids.join(',') } : variables;
}
function noGpu({ complete }) {
    const names = (0,wording/* listed */.KE)(complete.filter(({ gpus }) => gpus > 0).map(({ name }) => name), 5);
    const hint = 'Run on a machine that has one, or leave those tests out with ctest-args or their arch.';
    return (0,diagnostic/* error */.z3)('too-few-gpus', `No GPU is visible, but these tests need one: ${names}.`, { hint });
}
function failures(project, { complete }, results) {
    const locate = testLocator(project);
    const byName = (0,collections/* groupBy */.$z)(complete, ({ name }) => name);
    return results
        .filter(({ outcome }) => outcome === 'failed')
        .map((result) => {
        const namesakes = byName.get(result.name) ?? [];
        const test = namesakes.find(({ directory }) => directory === result.directory) ?? namesakes[0];
        return failedTest(result, test && locate(test));
    });
}
function writeJunit(file, xml) {
    const refusal = (0,files/* orRefusal */.kr)(() => {
        (0,scratch/* writeFiles */.hV)(external_node_path_default().dirname(file), { [external_node_path_default().basename(file)]: xml });
    });
    return refusal instanceof invalid/* Invalid */.WO ? [(0,diagnostic/* error */.z3)('write-failed', refusal.about('junit-file'))] : [];
}
/** Runs one shard under the real CTest. `onOutput` gets its progress as it comes. */
async function runTests(project, ready, onOutput) {
    const { cwd, settings } = project;
    const { shard, 'build-dir': typed } = settings;
    const build = external_node_path_default().resolve(cwd, typed);
    const shardName = `shard-${shard.index}-of-${shard.count}`;
    const user = readArguments(settings['ctest-args'], (file) => external_node_path_default().resolve(build, file));
    if (user instanceof invalid/* Invalid */.WO)
        return refused((0,diagnostic/* error */.z3)('bad-usage', user.about('ctest-args')));
    const suite = await openSuite(build, shardName, user, testVariables(ready));
    if (suite instanceof invalid/* Invalid */.WO) {
        return refused((0,diagnostic/* error */.z3)('bad-build', suite.about(`build-dir ${(0,wording/* quoted */.TL)(typed)}`)));
    }
    const resources = {
        gpus: ready.environment.target.gpus.length,
        specFile: external_node_path_default().join(ready.folder, cmake_files/* SPEC_FILE */.$7),
    };
    if (resources.gpus === 0 && managesGpus(suite.complete, user))
        return refused(noGpu(suite));
    const junitFile = external_node_path_default().resolve(cwd, settings['junit-file'] ?? user.junitFile ?? external_node_path_default().join(build, 'junit', `${shardName}.xml`));
    const earlier = readTimings(cwd, settings.timings, shard.count > 1 ? junitFile : undefined);
    const { results, ...run } = await runShard(suite, shard, earlier.timings, resources, onOutput);
    const diagnostics = [
        ...earlier.diagnostics,
        ...run.diagnostics,
        ...failures(project, suite, results),
        ...writeJunit(junitFile, printJunit(shardName, results)),
    ];
    const scope = shard.count > 1 ? `Shard ${shard.index} of ${shard.count}` : 'Tests';
    const notes = [`${scope}: ${resultTally(results)}.`, `JUnit report: ${junitFile}`];
    return { report: (0,report/* reportOf */.EI)({ diagnostics, notes, listings: resultListings(results) }), junitFile };
}


/***/ })

};
;