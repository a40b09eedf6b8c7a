"use strict";
exports.id = 684;
exports.ids = [684];
exports.modules = {

/***/ 7288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ limitTo),
/* harmony export */   DU: () => (/* binding */ parseCudaArch),
/* harmony export */   FF: () => (/* binding */ forCMake),
/* harmony export */   I2: () => (/* binding */ sortArchs),
/* harmony export */   Sn: () => (/* binding */ archsOfOldToolkit),
/* harmony export */   TR: () => (/* binding */ parseRequest),
/* harmony export */   wS: () => (/* binding */ forTorch)
/* harmony export */ });
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7743);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5324);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1299);
// Architectures, in the spelling of each consumer.



const CUDA_ARCH = /^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/i;
const AMD_ARCH = /^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;
function parseCudaArch(text) {
    const [, major, minor = '', variant = '', suffix = ''] = CUDA_ARCH.exec(text.toLowerCase()) ?? [];
    const number = Number(`${major ?? ''}${minor}`);
    if (number < 30)
        return undefined;
    return {
        number,
        variant,
        code: suffix === '+ptx' ? '' : suffix,
        hasPtx: suffix !== '' && suffix !== '-real',
    };
}
function forCMake({ number, variant, code }) {
    return `${number}${variant}${code}`;
}
/** PyTorch knows the `a` variants but not the `f` ones. */
function forTorch({ number, variant, hasPtx }) {
    return `${Math.floor(number / 10)}.${number % 10}${variant === 'a' ? 'a' : ''}${hasPtx ? '+PTX' : ''}`;
}
/** Sorted by generation, without repeats: 90 before 100, and gfx942 before gfx1030. */
function sortArchs(archs) {
    const rank = (arch) => {
        const [, digits = '', rest = ''] = /^(gfx[\da-f]+|[\d.]+)(.*)/.exec(arch) ?? [];
        return `${digits.padStart(8, ' ')}${rest}`;
    };
    return (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(archs).sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
}
/** The `gpu-archs` input: whose architectures they are, each as it was meant. */
function parseRequest(typed) {
    const archs = (0,_diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAll */ .bg)(typed, (text) => {
        const arch = text.toLowerCase();
        if (AMD_ARCH.test(arch) || parseCudaArch(arch))
            return arch;
        return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)} is not an architecture such as 80, 9.0a, 8.6+PTX or gfx942`);
    });
    if (archs instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO)
        return archs;
    const vendors = (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(archs.map((arch) => (AMD_ARCH.test(arch) ? 'amd' : 'nvidia')));
    const [vendor] = vendors;
    return vendor && vendors.length === 1
        ? { vendor, archs }
        : new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO('it mixes NVIDIA and AMD architectures');
}
/** For toolkits too old to be asked (before 11.1): each architecture's first version and last major. */
const OLD_TOOLKITS = [
    [30, 0, 10], [35, 0, 11], [37, 0, 11], [50, 0, 12], [52, 0, 12], [53, 0, 12],
    [60, 8, 12], [61, 8, 12], [62, 8, 12], [70, 9, 12], [72, 9, 12], [75, 10, 13], [80, 11, 13],
]; // prettier-ignore
function archsOfOldToolkit(version) {
    if (!(Number.parseFloat(version) < 11.1))
        return undefined;
    const major = Number.parseInt(version, 10);
    return OLD_TOOLKITS.filter(([, since, until]) => since <= major && major <= until).map(([arch]) => arch);
}
/** The arch if the toolkit can compile it, else the newest older one with PTX, else nothing. */
function limitTo(supported, arch) {
    if (supported.includes(arch.number))
        return arch;
    const number = Math.max(...supported.filter((each) => each < arch.number));
    return number > 0 ? { number, variant: '', code: '', hasPtx: true } : undefined;
}


/***/ }),

/***/ 8532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ SPEC_FILE),
/* harmony export */   JJ: () => (/* binding */ initialCache),
/* harmony export */   Sk: () => (/* binding */ CACHE_FILE),
/* harmony export */   sS: () => (/* binding */ resourceSpec)
/* harmony export */ });
/* harmony import */ var _cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4923);
/* harmony import */ var _options_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(351);
/* harmony import */ var _project_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3515);
// The two files that hand the environment to CMake and CTest.



const CACHE_FILE = 'cache.cmake';
const SPEC_FILE = 'gpus.json';
/** Without FORCE, a build folder that is used again would keep another machine's values. */
function cacheEntry(name, type, value) {
    return `set(${name} ${(0,_cmake_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteLiteral */ .ce)(value)} CACHE ${type} "Set by cmake-rig" FORCE)\n`;
}
/** For `cmake -C`. The architectures are the final ones, after every edit. */
function initialCache({ vendor }, exports, config) {
    const { cuda, rocm } = (0,_project_config_js__WEBPACK_IMPORTED_MODULE_2__/* .vendorSwitches */ .Jb)(config);
    const on = new Set({ nvidia: ['WITH_GPU', ...cuda], amd: ['WITH_ROCM', ...rocm], none: [] }[vendor]);
    const switches = new Set(['WITH_GPU', 'WITH_ROCM', ...cuda, ...rocm]);
    const hipArchs = (0,_options_types_js__WEBPACK_IMPORTED_MODULE_1__/* .splitList */ .ry)(exports.get('PYTORCH_ROCM_ARCH') ?? '', /[; ]/).join(';');
    const lists = {
        CMAKE_CUDA_ARCHITECTURES: exports.get('CUDAARCHS'),
        CMAKE_HIP_ARCHITECTURES: hipArchs,
        GPU_TARGETS: hipArchs,
    };
    return [
        ...[...switches].map((name) => cacheEntry(name, 'BOOL', on.has(name) ? 'ON' : 'OFF')),
        ...Object.entries(lists).flatMap(([name, value]) => value ? cacheEntry(name, 'STRING', value) : []),
    ].join('');
}
/** For `ctest --resource-spec-file`. An id is a position among the visible GPUs. */
function resourceSpec({ gpus }) {
    const local = [{ gpus: gpus.map((_, index) => ({ id: String(index), slots: 1 })) }];
    return `${JSON.stringify({ version: { major: 1, minor: 0 }, local }, undefined, 2)}\n`;
}


/***/ }),

/***/ 8390:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ew: () => (/* binding */ canonicalName),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   TP: () => (/* binding */ RECORD_VARIABLE),
/* harmony export */   hS: () => (/* binding */ withoutDetected),
/* harmony export */   iC: () => (/* binding */ Exports)
/* harmony export */ });
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1299);
/* harmony import */ var _host_machine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3167);


/** Remembers what was detected, so that a later run, perhaps on another node, detects it afresh. */
const RECORD_VARIABLE = 'CMAKE_RIG_DETECTED';
/** The entries of a list, without repeats and without the empty ones. */
function entriesOf(value, delimiter) {
    return (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)((value ?? '').split(delimiter)).filter(Boolean);
}
/** On Windows names have no case, so one spelling is chosen. */
function canonicalName({ platform }, name) {
    return platform === 'win32' ? name.toUpperCase() : name;
}
/** The variables less what an earlier run detected and nobody has changed since. */
function withoutDetected(machine) {
    const variables = new Map(Object.entries(machine.variables).map(([name, value]) => [canonicalName(machine, name), value]));
    const { delimiter } = (0,_host_machine_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(machine);
    for (const [recorded, value] of new URLSearchParams(variables.get(RECORD_VARIABLE))) {
        const name = canonicalName(machine, recorded);
        if (name === 'PATH') {
            variables.set(name, entriesOf(variables.get(name), delimiter)
                .filter((entry) => entry !== value)
                .join(delimiter));
        }
        else if (variables.get(name) === value)
            variables.delete(name);
    }
    variables.delete(RECORD_VARIABLE);
    return Object.fromEntries(variables);
}
/** The variables to hand on, built up in the order in which later ones win. */
class Exports {
    machine;
    inherited;
    byName = new Map();
    detected = new URLSearchParams();
    preserved;
    constructor(
    /** With the job's own variables. */
    machine, 
    /** As they are, with what an earlier run detected. */
    inherited, preserve) {
        this.machine = machine;
        this.inherited = inherited;
        this.preserved = new Set(preserve.map((name) => canonicalName(machine, name)));
    }
    /** The value that later steps would have, as things stand. */
    get(name) {
        const key = canonicalName(this.machine, name);
        // An earlier run's entry stays on PATH, where the user may have put others before it.
        const isAsInherited = this.preserved.has(key) || key === 'PATH';
        return (this.byName.get(key)?.value ??
            (isAsInherited ? this.inherited[name] : undefined) ??
            this.machine.variables[key]);
    }
    /** Sets a value that was asked for. */
    set(name, value, source, shown) {
        const key = canonicalName(this.machine, name);
        if (this.preserved.has(key))
            return;
        this.byName.set(key, { name, value, source, shown });
        if (key !== 'PATH')
            this.detected.delete(name);
    }
    /** Sets a detected value, unless the job has its own. */
    offer(name, value, source) {
        if (!value || this.get(name) || this.preserved.has(canonicalName(this.machine, name)))
            return;
        this.set(name, value, source, value);
        this.detected.set(name, value);
    }
    prepend(name, folder, source) {
        const { delimiter } = (0,_host_machine_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(this.machine);
        const entries = entriesOf(this.get(name), delimiter);
        const earlier = this.byName.get(name);
        const shown = `${folder}${delimiter}${earlier?.shown ?? '…'}`;
        this.set(name, (0,_host_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([folder, ...entries]).join(delimiter), earlier ? `${source}; ${earlier.source}` : source, shown);
    }
    /** Makes a detected program the one that PATH finds. */
    offerOnPath(folder, program, source) {
        const { machine } = this;
        const paths = (0,_host_machine_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsOf */ .wG)(machine);
        const has = (entry, name) => machine.files.isProgram(paths.join(entry, (0,_host_machine_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(machine, name)));
        const entries = entriesOf(this.get('PATH'), paths.delimiter);
        // Moving a folder such as conda's to the front would also change which Python runs.
        const staysPut = entries.find((entry) => has(entry, program)) === folder || has(folder, 'python3');
        if (entries.includes(folder) && staysPut)
            return;
        this.prepend('PATH', folder, source);
        if (!entries.includes(folder) && !this.preserved.has('PATH')) {
            this.detected.append('PATH', folder);
        }
    }
    list() {
        // A workflow cannot unset a variable, so what earlier runs detected stays on record.
        const record = new URLSearchParams(this.detected);
        for (const [name, value] of new URLSearchParams(this.inherited[RECORD_VARIABLE])) {
            if (name === 'PATH'
                ? !record.has(name, value)
                : !this.byName.has(canonicalName(this.machine, name))) {
                record.append(name, value);
            }
        }
        const isNeeded = record.size > 0 || this.inherited[RECORD_VARIABLE] !== undefined;
        const extra = {
            name: RECORD_VARIABLE,
            value: record.toString(),
            source: 'cmake-rig',
            shown: undefined,
        };
        return [...this.byName.values(), ...(isNeeded ? [extra] : [])];
    }
    /** What an earlier run detected and this one does not. */
    outdated() {
        return Object.keys(this.inherited).filter((name) => name !== RECORD_VARIABLE && this.get(name) === undefined);
    }
}


/***/ }),

/***/ 3167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Kp: () => (/* binding */ findProgram),
  wG: () => (/* binding */ pathsOf),
  kX: () => (/* binding */ programName),
  g8: () => (/* binding */ thisMachine),
  K7: () => (/* binding */ which)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(3285);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __webpack_require__(7743);
;// CONCATENATED MODULE: ./src/host/probe.ts
// @actions/exec cannot stop a program, and a probe of a sick driver may never end.



/** Enough for nvidia-smi to wake eight cards that are not in persistence mode. */
const TIME_LIMIT_SECONDS = 20;
const MOST_CHARACTERS = 4_000_000;
const HAS_GROUPS = process.platform !== 'win32';
/** Asks a program a question, without a shell and within a time limit. */
function probe(program, args, { cwd, variables, seconds = TIME_LIMIT_SECONDS }) {
    const child = (0,files/* orRefusal */.kr)(() => (0,external_node_child_process_.spawn)(program, args, {
        cwd,
        env: variables,
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: HAS_GROUPS,
    }));
    if (child instanceof invalid/* Invalid */.WO) {
        return Promise.resolve({ status: undefined, stdout: '', stderr: child.reason });
    }
    return new Promise((resolve) => {
        const output = { stdout: '', stderr: '' };
        const giveUp = (reason) => {
            clearTimeout(timer);
            // The whole group goes, since a wrapper script leaves its work to children.
            const { pid } = child;
            if (pid !== undefined)
                (0,files/* attempt */.CD)(() => process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL'));
            child.stdout.destroy();
            child.stderr.destroy();
            child.unref();
            resolve({ status: undefined, stdout: '', stderr: reason });
        };
        const timer = setTimeout(giveUp, seconds * 1000, `it did not answer within ${seconds} seconds`);
        for (const stream of ['stdout', 'stderr']) {
            child[stream].setEncoding('utf8').on('data', (text) => {
                output[stream] += text;
                if (output[stream].length > MOST_CHARACTERS)
                    giveUp('it does not stop printing');
            });
        }
        child.on('error', (failure) => {
            giveUp(`it cannot be started (${failure.code ?? failure.message})`);
        });
        child.on('close', (status, signal) => {
            clearTimeout(timer);
            resolve(status === null
                ? { status: undefined, stdout: '', stderr: `it died of ${signal ?? 'a signal'}` }
                : { status, ...output });
        });
    });
}

;// CONCATENATED MODULE: ./src/host/machine.ts



function thisMachine(cwd) {
    return {
        platform: process.platform,
        cwd,
        variables: process.env,
        files: files/* files */.aq,
        probe: (program, args, variables) => probe(program, args, { cwd, variables }),
    };
}
function pathsOf({ platform }) {
    return platform === 'win32' ? (external_node_path_default()).win32 : (external_node_path_default()).posix;
}
function programName({ platform }, name) {
    return platform === 'win32' && !/\.exe$/i.test(name) ? `${name}.exe` : name;
}
/** The program of that name on PATH. Relative entries are passed over: they lead into the checkout. */
function which(machine, name) {
    const paths = pathsOf(machine);
    // A plain object does not ignore case, as Windows does.
    return (machine.variables.PATH ?? machine.variables.Path ?? '')
        .split(paths.delimiter)
        .filter((folder) => paths.isAbsolute(folder))
        .map((folder) => paths.join(folder, programName(machine, name)))
        .find((file) => machine.files.isProgram(file));
}
/** A program as the user names it: by a path from the working directory, or by its name. */
function findProgram(machine, typed) {
    const paths = pathsOf(machine);
    if (paths.basename(typed) === typed)
        return which(machine, typed);
    const file = paths.resolve(machine.cwd, typed);
    return [file, programName(machine, file)].find((each) => machine.files.isProgram(each));
}


/***/ }),

/***/ 2915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ environmentListings),
/* harmony export */   NE: () => (/* binding */ describeEnvironment),
/* harmony export */   xS: () => (/* binding */ archList)
/* harmony export */ });
/* unused harmony export printShell */
/* harmony import */ var _environment_archs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7288);
/* harmony import */ var _environment_exports_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8390);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5324);
/* harmony import */ var _host_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1299);
/* harmony import */ var _options_shell_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8376);
// A resolved environment for people and for programs. Only `printShell` shows every value.





/** Such as `80;90` or `gfx90a;gfx942`. */
function archList({ target }) {
    const archs = target.archs.map((arch) => {
        const cuda = (0,_environment_archs_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCudaArch */ .DU)(arch);
        return cuda ? (0,_environment_archs_js__WEBPACK_IMPORTED_MODULE_0__/* .forCMake */ .FF)(cuda) : arch;
    });
    return (0,_environment_archs_js__WEBPACK_IMPORTED_MODULE_0__/* .sortArchs */ .I2)(archs).join(';');
}
function reported({ exports }) {
    return exports.filter(({ name }) => name !== _environment_exports_js__WEBPACK_IMPORTED_MODULE_1__/* .RECORD_VARIABLE */ .TP);
}
/** The `environment` output: what was resolved, and where each value came from. */
function describeEnvironment(environment) {
    const { target, cuda, rocm, cluster } = environment;
    const { vendor, gpus, source, driver } = target;
    const variables = reported(environment).map((each) => [
        each.name,
        { value: each.shown, source: each.source },
    ]);
    return {
        gpu: {
            vendor,
            count: gpus.length,
            archs: archList(environment),
            driver,
            devices: gpus,
            source: vendor === 'none' ? undefined : source,
        },
        cuda,
        rocm,
        cluster,
        variables: Object.fromEntries(variables),
    };
}
function environmentListings(environment) {
    const { target, cuda, rocm, cluster } = environment;
    const gpus = [...(0,_host_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .countBy */ .Tr)(target.gpus.map(({ name }) => name))].map(([name, count]) => `${count} × ${name}`);
    const hosts = cluster.hosts.length > 0
        ? `, ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(cluster.hosts.length, 'host')}: ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(cluster.hosts, 4)}`
        : '';
    const toolkits = Object.entries({ CUDA: cuda, ROCm: rocm }).flatMap(([name, toolkit]) => toolkit
        ? [[name, `${toolkit.version ?? 'unknown version'} in ${toolkit.root}`, toolkit.source]]
        : []);
    const rows = [
        ['GPUs', gpus.join(', ') || 'none', gpus.length > 0 ? target.source : ''],
        ...toolkits,
        ['Cluster', cluster.kind + hosts, ''],
        ...reported(environment).map(({ name, shown, source }) => [
            name,
            shown ?? '(not shown)',
            source,
        ]),
    ];
    return [{ title: 'Environment', columns: ['What', 'Value', 'From'], rows }];
}
/** For `eval` in a POSIX shell. */
function printShell({ exports, outdated }) {
    return [
        ...outdated.map((name) => `unset ${shellQuote(name)}\n`),
        ...exports.map(({ name, value }) => `export ${name}=${shellQuote(value)}\n`),
    ].join('');
}


/***/ }),

/***/ 5684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepareEnvironment: () => (/* binding */ prepareEnvironment),
  j: () => (/* binding */ variablesFor)
});

// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __webpack_require__(7743);
// EXTERNAL MODULE: ./src/environment/exports.ts
var environment_exports = __webpack_require__(8390);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __webpack_require__(1299);
// EXTERNAL MODULE: ./src/host/machine.ts + 1 modules
var host_machine = __webpack_require__(3167);
// EXTERNAL MODULE: ./src/host/variables.ts
var host_variables = __webpack_require__(8095);
// EXTERNAL MODULE: ./src/diagnostics/limits.ts
var limits = __webpack_require__(578);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __webpack_require__(5324);
;// CONCATENATED MODULE: ./src/environment/hostlist.ts
// Slurm's host lists, such as `gpu[01-04,07],login`.



const TOO_MANY = new invalid/* Invalid */.WO(`it names more than the limit of ${limits/* LIMITS */.b.hosts} hosts`);
const LONGEST_NAME = 1024;
function parseRange(text) {
    const [, low, high = low] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(text) ?? [];
    const count = Number(high) - Number(low) + 1;
    return low && count > 0
        ? { first: Number(low), count, width: low.length }
        : new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(text)} is not a number or a rising range`);
}
function parsePattern(pattern) {
    if (pattern.replace(/\[[^\]]*\]/g, '0').length > LONGEST_NAME) {
        return new invalid/* Invalid */.WO(`a name is longer than ${LONGEST_NAME} characters`);
    }
    return (0,invalid/* parseAll */.bg)(pattern.match(/\[[^\]]*\]|[^[]+/g) ?? [], (part) => part.startsWith('[') ? (0,invalid/* parseAll */.bg)(part.slice(1, -1).split(','), parseRange) : part);
}
function sizeOf(part) {
    return typeof part === 'string' ? 1 : part.reduce((sum, { count }) => sum + count, 0);
}
function choicesOf(part) {
    if (typeof part === 'string')
        return [part];
    return part.flatMap(({ first, count, width }) => Array.from({ length: count }, (_, index) => String(first + index).padStart(width, '0')));
}
/** In Slurm's order: the last group changes fastest, and among the others the first does. */
function expand(parts) {
    const last = parts.findLastIndex((part) => typeof part !== 'string');
    return parts
        .map(choicesOf)
        .reduce((hosts, choices, index) => index === last
        ? hosts.flatMap((host) => choices.map((choice) => host + choice))
        : choices.flatMap((choice) => hosts.map((host) => host + choice)), ['']);
}
function expandHostlist(list) {
    if (/[[\]]/.test(list.replace(/\[[^[\]]*\]/g, ''))) {
        return new invalid/* Invalid */.WO('its brackets are not in pairs, or are nested');
    }
    const patterns = (0,invalid/* parseAll */.bg)(list.match(/(?:[^\s,[]+|\[[^\]]*\])+/g) ?? [], parsePattern);
    if (patterns instanceof invalid/* Invalid */.WO)
        return patterns;
    const count = patterns.reduce((sum, parts) => sum + parts.reduce((size, part) => size * sizeOf(part), 1), 0);
    return count > limits/* LIMITS */.b.hosts ? TOO_MANY : patterns.flatMap(expand);
}

;// CONCATENATED MODULE: ./src/environment/cluster.ts




const BASIC = new Set([
    'NGC_JOB_ID',
    'NGC_ARRAY_SIZE',
    'NGC_GPUS_PER_NODE',
    'SLURM_JOB_ID',
    'SLURM_JOBID',
    'SLURM_JOB_USER',
    'SLURM_JOB_PARTITION',
    'SLURM_JOB_NAME',
    'SLURM_JOB_NODELIST',
    'SLURM_NNODES',
    'SLURM_LOG_DIR',
    'SLURMD_NODENAME',
]);
const FIRST_PORT = 15000;
/** PyTorch's own default, for a run that has no job id. */
const LOCAL_PORT = 29500;
function firstOf(survey, ...names) {
    return names.map((name) => survey.value(name)).find(Boolean);
}
/** Values such as SLURM_EXPORT_ENV can carry other variables, and a URL can carry a password. */
function shownVariables(variables, isWanted, hidden) {
    const entries = Object.entries(variables).map(([name, value = '']) => [name, value]);
    const secrets = entries.flatMap(([name, value]) => (0,host_variables/* looksSecret */.n0)(name) && value.length >= 6 ? value : []);
    const isSafe = (name, value) => !(0,host_variables/* looksSecret */.n0)(name) &&
        !hidden.includes(name) &&
        !/:\/\/[^/\s]*@/.test(value) &&
        !(value.includes('=') && (/EXPORT|ENV/.test(name) || (0,host_variables/* looksSecret */.n0)(value))) &&
        !secrets.some((secret) => value.includes(secret));
    const shown = entries.filter(([name, value]) => isWanted(name) && isSafe(name, value));
    return Object.fromEntries(shown.sort(([a], [b]) => (0,collections/* compareText */.n6)(a, b)));
}
function hostsOf(survey, names, isNeeded) {
    const name = names.find((each) => survey.value(each)) ?? '';
    const hosts = expandHostlist(survey.value(name) ?? '');
    if (!(hosts instanceof invalid/* Invalid */.WO))
        return hosts;
    const message = hosts.about(`${name} is not a host list`);
    if (isNeeded)
        survey.fail(message);
    else
        survey.doubt(message);
    return [];
}
/** `hidden` names the variables that the user edits, whose values are never shown. */
function findCluster(survey, settings, hidden) {
    const { variables } = survey.machine;
    const level = settings['cluster-info'];
    const kind = firstOf(survey, 'SLURM_JOB_ID', 'SLURM_JOBID')
        ? 'slurm'
        : survey.value('NGC_ARRAY_SIZE')
            ? 'ngc'
            : 'local';
    const hosts = kind === 'slurm'
        ? hostsOf(survey, ['SLURM_JOB_NODELIST', 'SLURM_NODELIST'], settings.rendezvous)
        : [];
    const isWanted = (name) => BASIC.has(name) || (level !== 'basic' && /^(?:SLURMD?|NGC)_/.test(name));
    const shown = shownVariables(variables, isWanted, hidden);
    const otherNames = level === 'all'
        ? Object.keys(variables)
            .filter((name) => !(name in shown))
            .sort(collections/* compareText */.n6)
        : undefined;
    return { kind, hosts, variables: shown, otherNames };
}
/** What torch.distributed needs. Ranks belong to one process, so later steps must not inherit them. */
function exportRendezvous(survey, exports, { kind, hosts }, withRanks) {
    const value = (...names) => firstOf(survey, ...names);
    const worldSize = Number(value('NGC_ARRAY_SIZE')) * Number(value('NGC_GPUS_PER_NODE'));
    const known = {
        slurm: () => ({
            // Rank 0 runs on the first node of the step, which need not be the job's first.
            address: hostsOf(survey, ['SLURM_STEP_NODELIST'], true)[0] ?? hosts[0],
            job: value('SLURM_JOB_ID', 'SLURM_JOBID'),
            size: value('SLURM_NTASKS', 'SLURM_NPROCS'),
            ranks: {
                RANK: value('SLURM_PROCID'),
                LOCAL_RANK: value('SLURM_LOCALID'),
                NODE_RANK: value('SLURM_NODEID'),
            },
        }),
        ngc: () => ({
            address: value('NGC_MASTER_ADDR'),
            job: value('NGC_JOB_ID'),
            size: worldSize > 0 ? String(worldSize) : undefined,
            ranks: { NODE_RANK: value('NGC_ARRAY_INDEX') },
        }),
        local: () => ({ address: '127.0.0.1', job: undefined, size: undefined, ranks: {} }),
    }[kind]();
    const digits = known.job?.replace(/\D/g, '').slice(-4);
    const source = `rendezvous: ${kind}`;
    exports.offer('MASTER_ADDR', known.address, source);
    exports.offer('MASTER_PORT', String(digits ? FIRST_PORT + Number(digits) : LOCAL_PORT), source);
    exports.offer('WORLD_SIZE', known.size, source);
    if (withRanks) {
        for (const [name, rank] of Object.entries(known.ranks)) {
            exports.offer(name, rank, source);
        }
    }
    if (!exports.get('MASTER_ADDR')) {
        survey.doubt(`rendezvous: this ${kind} job does not name its first host, so MASTER_ADDR is not set.`);
    }
}

// EXTERNAL MODULE: ./src/environment/cmake-files.ts
var cmake_files = __webpack_require__(8532);
// EXTERNAL MODULE: ./src/environment/archs.ts
var environment_archs = __webpack_require__(7288);
;// CONCATENATED MODULE: ./src/environment/folders.ts


const SYSTEM_FOLDER = /^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
/** Putting one of these first would hide what the user has put before it. */
function isSystemFolder({ files }, folder) {
    return SYSTEM_FOLDER.test(folder) || SYSTEM_FOLDER.test(files.realPath(folder));
}
function compareVersions(a, b) {
    const [first = [], second = []] = [a, b].map((text) => (text.match(/\d+/g) ?? []).map(Number));
    const index = first.findIndex((number, at) => number !== second[at]);
    return index < 0 ? first.length - second.length : (first[index] ?? 0) - (second[index] ?? -1);
}
/** The entries of a folder whose names match, as paths, the highest version first. */
function newestFirst(machine, parent, name) {
    return machine.files
        .list(parent)
        .filter((each) => name.test(each))
        .sort((a, b) => compareVersions(b, a))
        .map((each) => (0,host_machine/* pathsOf */.wG)(machine).join(parent, each));
}
/** The roots that the job's variables name. One that does not exist is an error. */
function inheritedRoots(survey, names) {
    const paths = (0,host_machine/* pathsOf */.wG)(survey.machine);
    return names.flatMap((name) => {
        const root = survey.value(name);
        if (root === undefined)
            return [];
        if (paths.isAbsolute(root) && survey.machine.files.isFolder(root)) {
            return { root: paths.resolve(root), source: name };
        }
        const hint = root.includes(paths.delimiter)
            ? 'It names one folder, and is not a list.'
            : 'Correct it, or unset it.';
        survey.fail(`${name}=${(0,wording/* quoted */.TL)(root)} is not the full path of a folder that exists.`, hint);
        return [];
    });
}
/** The job's values win, so variables that disagree can only be pointed out. */
function warnOfRivals(survey, [chosen, ...others]) {
    const { files } = survey.machine;
    const rival = chosen && others.find(({ root }) => files.realPath(root) !== files.realPath(chosen.root));
    if (!rival)
        return;
    survey.doubt(`${chosen.source} and ${rival.source} name different toolkits, ${chosen.root} and ${rival.root}. The first is used for what the job leaves unset.`, 'Set only one of them.');
}

;// CONCATENATED MODULE: ./src/environment/cuda.ts
// Finds the CUDA toolkit, in the installer's, conda's, pip's, Debian's and Windows' layouts.




/** Debian's /usr/bin/nvcc runs the compiler here, but the headers and libraries are under /usr. */
const DEBIAN_PRIVATE = '/usr/lib/nvidia-cuda-toolkit';
/** nvcc finds its headers by its own path, so it must not be run through a link to the file. */
function realCompiler({ machine }, nvcc) {
    const paths = (0,host_machine/* pathsOf */.wG)(machine);
    const real = machine.files.realPath(nvcc);
    const isOwnFile = paths.dirname(real) === machine.files.realPath(paths.dirname(nvcc));
    // A link to ccache has to keep the name that it is called by.
    return isOwnFile || paths.basename(real) !== paths.basename(nvcc) ? nvcc : real;
}
function compilerIn(survey, root) {
    const { machine } = survey;
    const nvcc = (0,host_machine/* pathsOf */.wG)(machine).join(root, 'bin', (0,host_machine/* programName */.kX)(machine, 'nvcc'));
    return machine.files.isProgram(nvcc) ? realCompiler(survey, nvcc) : undefined;
}
/** A wrapper script hides the root, but nvcc tells it before it fails on a file that is not there. */
async function rootOf(survey, found) {
    const paths = (0,host_machine/* pathsOf */.wG)(survey.machine);
    const nvcc = realCompiler(survey, found);
    const { stdout, stderr } = await survey.probe(nvcc, '-v', '__cmake_rig__');
    const top = /^#\$ TOP=(.+?)\r?$/m.exec(`${stdout}\n${stderr}`)?.[1];
    // Under conda, TOP is <prefix>/targets/<platform>, where nvcc is only a link.
    const told = top && paths.resolve(top).replace(/[/\\]targets[/\\][^/\\]+$/, '');
    const isUsable = told && !told.startsWith(DEBIAN_PRIVATE) && compilerIn(survey, told);
    return isUsable ? told : paths.resolve(nvcc, '..', '..');
}
async function fromVariables(survey) {
    const roots = inheritedRoots(survey, ['CUDA_HOME', 'CUDAToolkit_ROOT']);
    const typed = survey.value('CUDACXX');
    if (typed) {
        // CMake lets flags follow the compiler, and the compiler may be clang.
        const compiler = (0,host_machine/* findProgram */.Kp)(survey.machine, typed) ??
            (0,host_machine/* findProgram */.Kp)(survey.machine, typed.split(' -', 1).join(''));
        if (!compiler) {
            survey.fail(`CUDACXX=${(0,wording/* quoted */.TL)(typed)} is not a program that exists.`, 'Correct it, or unset it.');
        }
        else if (/nvcc(?:\.exe)?$/i.test(compiler)) {
            roots.push({ root: await rootOf(survey, compiler), source: 'CUDACXX' });
        }
    }
    warnOfRivals(survey, roots);
    // Installers set CUDA_PATH for the whole machine, and both CMake and PyTorch rank it last.
    return [...roots, ...inheritedRoots(survey, ['CUDA_PATH'])][0];
}
async function discover(survey, wheels) {
    const { machine } = survey;
    const paths = (0,host_machine/* pathsOf */.wG)(machine);
    const onPath = (0,host_machine/* which */.K7)(machine, 'nvcc');
    if (onPath)
        return { root: await rootOf(survey, onPath), source: 'nvcc on PATH' };
    const conda = survey.value('CONDA_PREFIX');
    const programFiles = survey.value('PROGRAMFILES') ?? 'C:\\Program Files';
    const usual = machine.platform === 'win32'
        ? newestFirst(machine, paths.join(programFiles, 'NVIDIA GPU Computing Toolkit', 'CUDA'), /^v\d/)
        : ['/usr/local/cuda', ...newestFirst(machine, '/usr/local', /^cuda-\d/), '/opt/cuda'];
    return [
        ...(conda ? [conda, paths.join(conda, 'Library')] : []).map((root) => ({
            root,
            source: 'CONDA_PREFIX',
        })),
        ...(await wheels())
            .flatMap((nvidia) => newestFirst(machine, nvidia, /^cu\d+$/))
            .map((root) => ({ root, source: 'pip' })),
        ...usual.map((root) => ({ root, source: 'its usual folder' })),
    ].find(({ root }) => compilerIn(survey, root));
}
function versionFromFiles({ machine }, root) {
    const read = (name) => machine.files.read((0,host_machine/* pathsOf */.wG)(machine).join(root, name)) ?? '';
    return (/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(read('version.json'))?.[1] ??
        /CUDA Version ([\d.]+)/.exec(read('version.txt'))?.[1]);
}
async function askCompiler(survey, compiler) {
    const [about, list] = await Promise.all([
        survey.probe(compiler, '--version'),
        survey.probe(compiler, '--list-gpu-arch'),
    ]);
    const version = /\bV(\d+\.\d+[\d.]*)/.exec(about.stdout)?.[1];
    if (!version)
        survey.probeFailed(compiler, about);
    const listed = list.stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);
    return { version, archs: listed ?? (0,environment_archs/* archsOfOldToolkit */.Sn)(version ?? '') };
}
function layoutOf({ machine }, root) {
    const { files } = machine;
    const paths = (0,host_machine/* pathsOf */.wG)(machine);
    const bases = [root, ...newestFirst(machine, paths.join(root, 'targets'), /-linux$/)];
    const within = (folders, names) => folders.flatMap((folder) => names.map((name) => paths.join(folder, name)));
    // Conda's own lib has a link to the runtime too, among a whole second set of system libraries.
    const libraryFolders = machine.platform === 'win32'
        ? within([root], ['bin/x64', 'bin'])
        : [...within([root], ['lib64']), ...within(bases.toReversed(), ['lib'])];
    return {
        include: within(bases, ['include']).find((folder) => files.isFile(paths.join(folder, 'cuda_runtime.h'))),
        libraries: libraryFolders.find((folder) => files.list(folder).some((name) => /^(?:libcudart\.so|cudart64_)/.test(name))),
    };
}
/** `wheels` gives the `nvidia` folders of a Python's packages. */
async function findCuda(survey, wheels) {
    let found = (await fromVariables(survey)) ?? (await discover(survey, wheels));
    // CMake would find the nvcc on PATH by itself, and fail once it is told a root that has none.
    if (found && !compilerIn(survey, found.root) && (0,host_machine/* which */.K7)(survey.machine, 'nvcc')) {
        survey.doubt(`${found.source} names ${found.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);
        found = await discover(survey, wheels);
    }
    if (!found)
        return undefined;
    const compiler = compilerIn(survey, found.root);
    const answers = compiler ? await askCompiler(survey, compiler) : undefined;
    const version = answers?.version ?? versionFromFiles(survey, found.root);
    return { ...found, compiler, version, archs: answers?.archs, ...layoutOf(survey, found.root) };
}

;// CONCATENATED MODULE: ./src/environment/edits.ts
// The `variables` input. Its values may be secret, so no message shows one.





/** Linux cannot start a program that has a larger variable. */
const LARGEST_VARIABLE = 128 * 1024 - 1;
const FORMS = 'write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x';
function parseEdit(line) {
    const match = /^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(line);
    if (!match)
        return new invalid/* Invalid */.WO(`it is not an edit; ${FORMS}`);
    const [head, name = '', delimiter, operator] = match;
    const value = line.slice(head.length);
    if (!host_variables/* VARIABLE_NAME */.nN.test(name)) {
        // On a mistyped line, what stands before the first = may be part of the value.
        const shown = /^[\w .-]{1,40}$/.test(name) ? (0,wording/* quoted */.TL)(name) : 'what stands before the =';
        return new invalid/* Invalid */.WO(`${shown} is not a variable name; ${FORMS}`);
    }
    if ((0,host_variables/* isReserved */.Bs)(name))
        return new invalid/* Invalid */.WO(`${name} belongs to the runner, and cannot be set`);
    if (value.includes('\0'))
        return new invalid/* Invalid */.WO(`the value of ${name} has a NUL character`);
    return { name, operator: operator, delimiter, value };
}
/** The new value. Undefined leaves the variable as it is. */
function applyEdit(edit, current, platformDelimiter) {
    const { operator, value, delimiter = platformDelimiter } = edit;
    if (operator === '')
        return value;
    if (operator === '?')
        return current === undefined ? value : undefined;
    const [old, given] = [(0,environment_exports/* entriesOf */.Mc)(current, delimiter), (0,environment_exports/* entriesOf */.Mc)(value, delimiter)];
    if (current === undefined && (operator === '-' || given.length === 0))
        return undefined;
    if (operator === '^')
        return (0,collections/* unique */.Am)([...given, ...old]).join(delimiter);
    if (operator === '+')
        return (0,collections/* unique */.Am)([...old, ...given]).join(delimiter);
    const removed = new Set(given);
    return old.filter((entry) => !removed.has(entry)).join(delimiter);
}

// EXTERNAL MODULE: ./src/options/model.ts
var model = __webpack_require__(4903);
// EXTERNAL MODULE: ./src/options/types.ts
var types = __webpack_require__(351);
;// CONCATENATED MODULE: ./src/environment/flydsl.ts
// The options that FlyDSL reads from the environment.




const off = (description, variable) => (0,model/* option */.uK)(types/* boolean */.zM, false, description, { variable });
const FLYDSL = {
    groups: {
        compile: {
            options: {
                opt_level: (0,model/* option */.uK)((0,types/* integer */.nd)({ min: 0, max: 3 }), 2, 'How hard the compiler optimises.'),
                compile_only: off('Compile kernels but do not run them, which needs no GPU.', 'COMPILE_ONLY'),
                arch: (0,model/* option */.uK)(types/* string */.Yj, '', 'The GPU to compile for, such as gfx942. "auto" takes the one that is found.', { variable: 'ARCH' }),
                backend: (0,model/* option */.uK)(types/* string */.Yj, 'rocm', 'The compiler backend.'),
                llvm_dir: (0,model/* option */.uK)(types/* string */.Yj, '', 'An LLVM to use in place of the bundled one.'),
            },
        },
        debug: {
            options: {
                dump_asm: off('Write the assembly to a file.'),
                dump_ir: off('Write the IR to a file.', 'FLYDSL_DUMP_IR'),
                dump_dir: (0,model/* option */.uK)(types/* string */.Yj, '~/.flydsl/debug', 'Where dumps go.', {
                    variable: 'FLYDSL_DUMP_DIR',
                }),
                ast_diff: off('Show how rewriting changes the syntax tree.'),
                log_level: (0,model/* option */.uK)((0,types/* choice */.Yq)(['DEBUG', 'INFO', 'WARNING', 'ERROR']), 'WARNING', 'The least severe message to log.'),
                log_to_file: (0,model/* option */.uK)(types/* string */.Yj, '', 'A file to log to.'),
                log_to_console: off('Log to the console.'),
                print_origin_ir: off('Show the IR before the first pass.'),
                print_after_all: off('Show the IR after every MLIR pass.'),
                enable_debug_info: off('Put debug information into compiled code.'),
                enable_verifier: (0,model/* option */.uK)(types/* boolean */.zM, true, 'Run the IR verifier.'),
                show_stacktrace: off('Show the full stack trace of an error.'),
                max_loc_depth: (0,model/* option */.uK)((0,types/* integer */.nd)({ min: 1 }), 5, 'How many frames a source location keeps.'),
            },
        },
        runtime: {
            options: {
                kind: (0,model/* option */.uK)(types/* string */.Yj, 'rocm', 'The device runtime. It has to match the backend.'),
                cache_dir: (0,model/* option */.uK)(types/* string */.Yj, '~/.flydsl/cache', 'Where compiled kernels are kept.'),
                enable_cache: (0,model/* option */.uK)(types/* boolean */.zM, true, 'Keep compiled kernels.'),
                run_only: off('Run cached kernels, and compile none.'),
            },
        },
        autotune: {
            options: { config_dir: (0,model/* option */.uK)(types/* string */.Yj, '', 'Where tuned configurations are kept.') },
        },
    },
};
const GFX = /^(?:gfx[\da-f]+\S*)?$/;
/** FlyDSL is stricter than we are: it trims nothing, knows four words for true, and minds case. */
function misreading({ type, variable }, raw) {
    if (variable === 'ARCH')
        return GFX.test(raw) ? undefined : 'takes it for the GPU architecture';
    const value = type.parse(raw);
    if (type === types/* boolean */.zM) {
        const isTrue = /^(?:1|true|yes|on)$/i.test(raw);
        return raw === '' || value === isTrue ? undefined : 'reads it as false';
    }
    const isRejected = value instanceof invalid/* Invalid */.WO || (typeof value === 'string' && value !== raw);
    return isRejected ? `rejects it (it takes ${type.label})` : undefined;
}
/** The value of `flydsl.compile.arch`, with `auto` resolved. */
function resolveArch(typed, amdArchs) {
    if (typed.toLowerCase() !== 'auto')
        return typed;
    const [only] = amdArchs;
    if (only && amdArchs.length === 1)
        return only;
    return new invalid/* Invalid */.WO(`auto needs exactly one AMD architecture, but there ${only ? `are ${(0,wording/* listed */.KE)(amdArchs)}` : 'is none'}`);
}
/** Checks the environment that FlyDSL will see. Inherited values are pointed out, not rewritten. */
function checkFlyDsl(survey, exports) {
    const [backend, kind] = ['FLYDSL_COMPILE_BACKEND', 'FLYDSL_RUNTIME_KIND'].map((name) => exports.get(name) ?? 'rocm');
    if (backend?.toLowerCase() !== kind?.toLowerCase()) {
        survey.fail('flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).', 'Set both.');
    }
    for (const each of (0,model/* flatten */.Bq)({ groups: { flydsl: FLYDSL } })) {
        const raw = survey.machine.variables[each.variable];
        const fault = raw !== undefined && raw === exports.get(each.variable) ? misreading(each, raw) : undefined;
        if (fault) {
            survey.doubt(`The job has ${each.variable}=${(0,wording/* quoted */.TL)(raw ?? '')}, and FlyDSL ${fault}.`, `Set the option ${each.path}.`);
        }
    }
}

;// CONCATENATED MODULE: ./src/environment/libraries.ts
// The loader path. Nothing is added to it unasked, since it can break every later program.



const NOT_FOUND = {
    toolkit: 'no CUDA or ROCm toolkit with shared libraries was found',
    openmp: 'libomptarget.so was not found',
    torch: 'that Python has no torch',
};
function loaderVariable({ platform }) {
    return platform === 'win32'
        ? 'PATH'
        : platform === 'darwin'
            ? 'DYLD_LIBRARY_PATH'
            : 'LD_LIBRARY_PATH';
}
function openMpFolder(survey, { rocm }) {
    const { machine } = survey;
    const within = (root, ...folders) => root ? folders.map((folder) => (0,host_machine/* pathsOf */.wG)(machine).join(root, folder)) : [];
    return [
        ...within(survey.value('ROCmVersion_DIR'), 'llvm/lib', 'lib'),
        ...[rocm?.root ?? survey.value('ROCM_PATH'), '/opt/rocm'].flatMap((root) => within(root, 'llvm/lib', 'lib/llvm/lib')),
        ...newestFirst(machine, '/usr/lib', /^llvm-\d+$/).flatMap((root) => within(root, 'lib')),
    ].find((folder) => machine.files.isFile(`${folder}/libomptarget.so`));
}
function exportLibraries(survey, exports, wanted, toolkits, torch) {
    const foldersOf = {
        toolkit: () => [toolkits.cuda?.libraries, toolkits.rocm?.libraries],
        openmp: () => [openMpFolder(survey, toolkits)],
        torch: () => [torch?.libraries],
    };
    for (const library of wanted.toReversed()) {
        const folders = foldersOf[library]().filter((folder) => folder !== undefined);
        if (folders.length === 0) {
            survey.doubt(`library-path has ${library}, but ${NOT_FOUND[library]}.`);
        }
        for (const folder of folders.filter((each) => !isSystemFolder(survey.machine, each))) {
            exports.prepend(loaderVariable(survey.machine), folder, `library-path: ${library}`);
        }
    }
}
/** Inherited entries that are known to break GPU programs. They are the job's, so they stay. */
function warnOfLoaderPath(survey, exports, torch) {
    const remaining = (0,environment_exports/* entriesOf */.Mc)(exports.get('LD_LIBRARY_PATH'), ':');
    for (const entry of (0,environment_exports/* entriesOf */.Mc)(survey.value('LD_LIBRARY_PATH'), ':').filter((each) => remaining.includes(each))) {
        const version = /\/cuda-(\d+\.\d+)\//.exec(`${entry}/ ${survey.machine.files.realPath(entry)}/`)?.[1];
        if (/\/stubs\/?$/.test(entry)) {
            survey.doubt(`LD_LIBRARY_PATH has ${entry}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`, `Remove it with the edit LD_LIBRARY_PATH-=${entry}`);
        }
        else if (version && torch?.cudaVersion && compareVersions(version, torch.cudaVersion) < 0) {
            survey.doubt(`LD_LIBRARY_PATH has ${entry}, which is older than torch's CUDA ${torch.cudaVersion} and can break "import torch".`, `Remove it with the edit LD_LIBRARY_PATH-=${entry}`);
        }
    }
}

;// CONCATENATED MODULE: ./src/environment/masks.ts
// Device masks. The three runtimes differ: `0,0,1` is no GPU to CUDA, one to ROCr and two to HIP.
const MASK_VARIABLES = [
    'CUDA_VISIBLE_DEVICES',
    'HIP_VISIBLE_DEVICES',
    'ROCR_VISIBLE_DEVICES',
];
function byUuidPrefix(devices, prefix) {
    const matches = devices.filter(({ uuid }) => uuid?.toLowerCase().startsWith(prefix.toLowerCase()));
    return matches.length === 1 ? matches[0] : undefined;
}
/** The devices that the entries name, up to the first entry that names none. */
function named(mask, find) {
    const devices = [];
    for (const entry of mask.split(',')) {
        const device = find(entry);
        if (device === undefined)
            break;
        devices.push(device);
    }
    return devices;
}
function isByIndex(mask) {
    return !/^\s*(?:GPU|MIG)-/.test(mask);
}
/** `find` resolves a UUID, which may name a MIG instance and not a card. */
function cudaMask(mask, cards, find) {
    const byIndex = isByIndex(mask);
    const devices = named(mask, (entry) => {
        if (!byIndex)
            return isByIndex(entry) ? undefined : find(entry.trim());
        // Like the driver's strtoul, this reads `1gpu2` as 1.
        return cards[Number.parseInt(entry, 10)];
    });
    return new Set(devices).size === devices.length ? devices : [];
}
function rocrMask(mask, devices) {
    const seen = new Set();
    return named(mask, (typed) => {
        const entry = typed.trim();
        const device = /^\d+$/.test(entry)
            ? devices[Number(entry)]
            : /^GPU-./i.test(entry)
                ? byUuidPrefix(devices, entry)
                : undefined;
        if (!device || seen.has(device))
            return undefined;
        seen.add(device);
        return device;
    });
}
function hipMask(mask, devices) {
    const find = (entry) => entry.startsWith('GPU-')
        ? byUuidPrefix(devices, entry)
        : /^(?:0|[1-9]\d*)$/.test(entry)
            ? devices[Number(entry)]
            : undefined;
    return [...new Set(named(mask, find))];
}
/** Whether a mask is one of the usual ways to ask for no GPU. */
function meansNone(mask) {
    return /^(?:|-1|none|void|NoDevFiles)$/i.test(mask.trim());
}

;// CONCATENATED MODULE: ./src/environment/python.ts
// Where a Python has torch and NVIDIA's wheels. Importing torch would take over a second.

// `python -c` searches the working directory first, where a checkout may have a torch/ of its own.
const SCRIPT = `import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in ("torch", "nvidia"):
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;
function isPython(program) {
    return /(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(program);
}
async function findPackages(survey, python) {
    const { machine } = survey;
    const paths = (0,host_machine/* pathsOf */.wG)(machine);
    // An empty or relative entry would bring the working directory back.
    const trusted = survey
        .value('PYTHONPATH')
        ?.split(paths.delimiter)
        .filter((entry) => paths.isAbsolute(entry));
    const variables = {
        ...machine.variables,
        PYTHONPATH: trusted?.join(paths.delimiter),
        PYTHONIOENCODING: 'utf-8',
    };
    const answer = await machine.probe(python, ['-c', SCRIPT], variables);
    if (!/^cmake-rig done\r?$/m.test(answer.stdout)) {
        survey.probeFailed(python, answer);
        return undefined;
    }
    const foldersOf = (name) => answer.stdout.match(new RegExp(`(?<=^cmake-rig ${name} ).+`, 'gm')) ?? [];
    const torch = foldersOf('torch').find((folder) => machine.files.isFolder(paths.join(folder, 'lib')));
    const about = torch ? (machine.files.read(paths.join(torch, 'version.py')) ?? '') : '';
    const cudaVersion = /^cuda\b.*= *['"]([\d.]+)/m.exec(about)?.[1];
    return {
        torch: torch ? { libraries: paths.join(torch, 'lib'), cudaVersion } : undefined,
        nvidia: foldersOf('nvidia'),
    };
}

;// CONCATENATED MODULE: ./src/environment/typed-options.ts
// The `options` input: FlyDSL's options and the project's own.






/** The config comes with the pull request, so it must not steer a workflow's value into these. */
const STEERS_PROGRAMS = /^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
/** Every option that can be set, or what is wrong with the project's declarations. */
function knownOptions({ config, configFile }) {
    const options = [{ flydsl: FLYDSL }, config['option-groups']].flatMap((groups) => (0,model/* flatten */.Bq)({ groups }));
    const taken = new Set();
    const problems = options.flatMap(({ path, variable }) => {
        const twice = [path, variable].find((name) => taken.has(name));
        taken.add(path).add(variable);
        const isRefused = (0,host_variables/* isReserved */.Bs)(variable) || STEERS_PROGRAMS.test(variable);
        const cause = twice
            ? `${twice} is declared twice`
            : isRefused
                ? `${variable} controls other programs, so it cannot be an option`
                : '';
        return cause
            ? (0,diagnostic/* error */.z3)('bad-config', `option-groups: ${path}: ${cause}.`, { file: configFile })
            : [];
    });
    return { options, problems };
}
function parseSetting(line, options) {
    const refuse = (invalid, subject = 'options', hint) => (0,diagnostic/* error */.z3)('bad-usage', invalid.about(subject), { hint });
    const equals = line.indexOf('=');
    if (equals < 0)
        return refuse(new invalid/* Invalid */.WO(`${(0,wording/* quoted */.TL)(line)} is not name=value`));
    const name = line.slice(0, equals).trim();
    const option = options.find(({ path, variable }) => name === path || name === variable);
    if (!option) {
        const guess = (0,wording/* closest */.kp)(name, options.flatMap(({ path, variable }) => [path, variable]));
        return refuse(new invalid/* Invalid */.WO(`there is no option ${(0,wording/* quoted */.TL)(name)}`, guess), 'options', '`cmake-rig options` lists them.');
    }
    const value = option.type.parse(line.slice(equals + 1).trim());
    return value instanceof invalid/* Invalid */.WO
        ? refuse(value, `options: ${option.path}`)
        : { option, value: option.type.format(value) };
}
function parseSettings(lines, options) {
    const results = lines.map((line) => parseSetting(line, options));
    return {
        settings: results.filter((result) => 'option' in result),
        problems: results.filter((result) => 'severity' in result),
    };
}

;// CONCATENATED MODULE: ./src/environment/request.ts
// Everything that the user asks of `env`, checked before anything is probed.








function readRequest(machine, inputs) {
    const { settings, command: [program = ''] = [] } = inputs;
    const known = knownOptions(inputs);
    const typed = parseSettings(settings.options, known.options);
    const problems = [...known.problems, ...typed.problems];
    const valid = (subject, value) => {
        if (!(value instanceof invalid/* Invalid */.WO))
            return value;
        problems.push((0,diagnostic/* error */.z3)('bad-usage', value.about(subject)));
        return undefined;
    };
    const edits = settings.variables.flatMap((line, index) => valid(`variables, item ${index + 1}`, parseEdit(line)) ?? []);
    const archs = settings['gpu-archs'].length > 0
        ? valid('gpu-archs', (0,environment_archs/* parseRequest */.TR)(settings['gpu-archs']))
        : undefined;
    const asked = settings['gpu-vendor'];
    if (archs && asked !== 'auto' && asked !== archs.vendor) {
        valid('gpu-archs', new invalid/* Invalid */.WO(`they are ${archs.vendor}'s, but gpu-vendor is ${asked}`));
    }
    const interpreter = isPython(program) ? (0,host_machine/* findProgram */.Kp)(machine, program) : undefined;
    const named = settings.python;
    const given = named &&
        valid('python', (0,host_machine/* findProgram */.Kp)(machine, named) ?? new invalid/* Invalid */.WO(`there is no program ${(0,wording/* quoted */.TL)(named)}`));
    if (!named && !interpreter && settings['library-path'].includes('torch')) {
        valid('library-path', new invalid/* Invalid */.WO('torch needs the python input, to know whose torch is meant'));
    }
    if (problems.length > 0)
        return problems;
    const python = interpreter ?? given;
    return {
        ...inputs,
        vendor: archs?.vendor ?? asked,
        archs,
        python,
        runsPython: !!interpreter,
        options: typed.settings,
        edits,
    };
}

;// CONCATENATED MODULE: ./src/environment/rocm.ts


function versionOf({ machine }, root) {
    const read = (name) => machine.files.read((0,host_machine/* pathsOf */.wG)(machine).join(root, '.info', name));
    return /^\d+(?:\.\d+)+/.exec(read('version-rocm') ?? read('version') ?? '')?.[0];
}
function rocm_discover(survey) {
    const { machine } = survey;
    const paths = (0,host_machine/* pathsOf */.wG)(machine);
    const hipcc = (0,host_machine/* which */.K7)(machine, 'hipcc');
    if (hipcc) {
        // Older releases keep it in <root>/hip/bin.
        const root = paths.resolve(machine.files.realPath(hipcc), '..', '..').replace(/[/\\]hip$/, '');
        return { root, source: 'hipcc on PATH' };
    }
    const programFiles = survey.value('PROGRAMFILES') ?? 'C:\\Program Files';
    // /opt/rocm may be no more than the parent of /opt/rocm/core-X.Y.
    const usual = machine.platform === 'win32'
        ? newestFirst(machine, paths.join(programFiles, 'AMD', 'ROCm'), /^\d/)
        : [
            '/opt/rocm',
            '/opt/rocm/core',
            ...newestFirst(machine, '/opt/rocm', /^core-\d/),
            ...newestFirst(machine, '/opt', /^rocm-\d/),
        ];
    const hasHipcc = (root) => machine.files.list(paths.join(root, 'bin')).some((name) => name.startsWith('hipcc'));
    const root = usual.find((each) => versionOf(survey, each) ?? hasHipcc(each));
    return root ? { root, source: 'its usual folder' } : undefined;
}
function findRocm(survey) {
    const { machine } = survey;
    const isWindows = machine.platform === 'win32';
    const inherited = inheritedRoots(survey, [
        'ROCM_HOME',
        'ROCM_PATH',
        ...(isWindows ? ['HIP_PATH'] : []),
    ]);
    warnOfRivals(survey, inherited);
    const found = inherited[0] ?? rocm_discover(survey);
    if (!found)
        return undefined;
    const libraries = (0,host_machine/* pathsOf */.wG)(machine).join(found.root, isWindows ? 'bin' : 'lib');
    return {
        ...found,
        version: versionOf(survey, found.root),
        libraries: machine.files.isFolder(libraries) ? libraries : undefined,
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./src/environment/survey.ts




/** A machine being looked at, and what has been found wrong with it so far. */
class Survey {
    machine;
    diagnostics = [];
    constructor(machine) {
        this.machine = machine;
    }
    /** A variable's value. One that is empty counts as not set. */
    value(name) {
        return this.machine.variables[(0,environment_exports/* canonicalName */.Ew)(this.machine, name)] || undefined;
    }
    probe(program, ...args) {
        return this.machine.probe(program, args, this.machine.variables);
    }
    fail(message, hint) {
        this.diagnostics.push((0,diagnostic/* error */.z3)('bad-environment', message, { hint }));
    }
    doubt(message, hint) {
        this.diagnostics.push((0,diagnostic/* warning */.$e)('doubtful-environment', message, { hint }));
    }
    note(message) {
        this.diagnostics.push((0,diagnostic/* notice */.lm)('doubtful-environment', message));
    }
    /** Warns that a probe failed, in its own words. */
    probeFailed(program, { status, stdout, stderr }, hint) {
        const said = (0,external_node_util_.stripVTControlCharacters)(`${stderr}\n${stdout}`).trim().split('\n', 2).join(' ');
        const cause = status === undefined
            ? stderr
            : `it ${status === 0 ? 'printed' : `exited with ${status} and printed`} ${(0,wording/* quoted */.TL)(said)}`;
        this.diagnostics.push((0,diagnostic/* warning */.$e)('probe-failed', `${program} gave no usable answer: ${cause}.`, { hint }));
    }
}

;// CONCATENATED MODULE: ./src/environment/gpu.ts
function archsOf(gpus) {
    return gpus.flatMap(({ arch }) => arch ?? []);
}

;// CONCATENATED MODULE: ./src/environment/amd.ts




const TOPOLOGIES = [
    '/sys/class/kfd/kfd/topology/nodes',
    '/sys/devices/virtual/kfd/kfd/topology/nodes',
];
const OVERRIDE = 'HSA_OVERRIDE_GFX_VERSION';
/** The major number is decimal and the other two are hexadecimal: 9.0.10 is gfx90a. */
function gfxName(major, minor, step) {
    return `gfx${major}${minor.toString(16)}${step.toString(16)}`;
}
/** The architecture that the runtime is told to pretend for a node. */
function overrideFor(survey, node) {
    const value = survey.value(`${OVERRIDE}_${node}`) ?? survey.value(OVERRIDE);
    const [major, minor = 0, step = 0] = /^(\d+)\.(\d+)\.(\d+)$/
        .exec(value ?? '')
        ?.slice(1)
        .map(Number) ?? [];
    return major === undefined ? undefined : gfxName(major, minor, step);
}
function readNode(survey, folder, node) {
    const text = survey.machine.files.read(`${folder}/${node}/properties`) ?? '';
    const property = (name) => new RegExp(`^${name} (\\d+)$`, 'm').exec(text)?.[1] ?? '0';
    const target = Number(property('gfx_target_version'));
    if (target === 0 || property('simd_count') === '0')
        return undefined;
    const physical = gfxName(Math.floor(target / 10000), Math.floor(target / 100) % 100, target % 100);
    const id = BigInt(property('unique_id'));
    return {
        name: `AMD ${physical}`,
        arch: overrideFor(survey, node) ?? physical,
        uuid: id === 0n ? undefined : `GPU-${id.toString(16).padStart(16, '0')}`,
        device: `/dev/dri/renderD${property('drm_render_minor')}`,
    };
}
/** Like the runtime, this takes nodes in numeric order and skips those that it may not use. */
function fromTopology(survey) {
    const { files } = survey.machine;
    const folder = TOPOLOGIES.find((each) => files.isFolder(each));
    if (!folder)
        return undefined;
    const nodes = files
        .list(folder)
        .filter((name) => /^\d+$/.test(name))
        .sort((a, b) => Number(a) - Number(b))
        .flatMap((node) => readNode(survey, folder, node) ?? []);
    if (nodes.length === 0)
        return undefined;
    const usable = files.canOpen('/dev/kfd')
        ? nodes.filter(({ device }) => files.canOpen(device))
        : [];
    if (usable.length === 0) {
        survey.doubt(`The kernel lists ${(0,wording/* counted */.hS)(nodes.length, 'AMD GPU')}, but this user can open none.`, 'It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.');
    }
    return usable.map(({ name, arch, uuid }) => ({ name, arch, uuid }));
}
/** Only an agent's own name counts. The ISA lines below it add names such as gfx11-generic. */
function parseAgents(output) {
    return output.split(/^Agent \d+/m).flatMap((agent) => {
        const field = (name) => new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(agent)?.[1]?.trim();
        const arch = /^gfx[\da-f]+$/.exec(field('Name') ?? '')?.[0];
        const uuid = /^GPU-[\da-f]+$/.exec(field('Uuid') ?? '')?.[0];
        return arch && arch !== 'gfx000'
            ? { name: field('Marketing Name') ?? `AMD ${arch}`, arch, uuid }
            : [];
    });
}
async function fromRocminfo(survey) {
    const { machine } = survey;
    const roots = [survey.value('ROCM_HOME'), survey.value('ROCM_PATH'), '/opt/rocm'];
    const program = (0,host_machine/* which */.K7)(machine, 'rocminfo') ??
        roots
            .flatMap((root) => (root ? (0,host_machine/* pathsOf */.wG)(machine).join(root, 'bin/rocminfo') : []))
            .find((file) => machine.files.isProgram(file));
    if (!program)
        return undefined;
    // Unmasked, so that it lists what the topology does and one set of rules serves both.
    const answer = await machine.probe(program, [], {
        ...machine.variables,
        ROCR_VISIBLE_DEVICES: undefined,
    });
    if (answer.status === 0 && /^Agent \d/m.test(answer.stdout))
        return parseAgents(answer.stdout);
    survey.probeFailed('rocminfo', answer, 'The AMD driver may be broken or not loaded.');
    return undefined;
}
function applyMasks(survey, cards) {
    const { variables } = survey.machine;
    const upperName = variables.HIP_VISIBLE_DEVICES === undefined ? 'CUDA_VISIBLE_DEVICES' : 'HIP_VISIBLE_DEVICES';
    const [lower, upper] = [variables.ROCR_VISIBLE_DEVICES, variables[upperName]];
    const remaining = lower === undefined ? [...cards] : rocrMask(lower, cards);
    const visible = upper === undefined ? remaining : hipMask(upper, remaining);
    if (visible.length === 0) {
        const [name, mask = ''] = remaining.length === 0 ? ['ROCR_VISIBLE_DEVICES', lower] : [upperName, upper];
        const message = `${name}=${(0,wording/* quoted */.TL)(mask)} hides all ${(0,wording/* counted */.hS)(cards.length, 'AMD GPU')}.`;
        const layered = `${upperName} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;
        if (meansNone(mask))
            survey.note(message);
        else
            survey.doubt(message, lower !== undefined && remaining.length > 0 ? layered : undefined);
    }
    return visible;
}
function warnOfOverrides(survey, cards) {
    for (const [name, value = ''] of Object.entries(survey.machine.variables)) {
        if (!name.startsWith(OVERRIDE))
            continue;
        const arch = overrideFor(survey, name.slice(OVERRIDE.length + 1));
        if (!arch) {
            survey.doubt(`${name}=${(0,wording/* quoted */.TL)(value)} is not three numbers such as 9.0.10, so ROCm will not start.`);
        }
        else {
            survey.doubt(`${name}=${value} makes ROCm treat ${cards[0]?.name ?? 'a GPU'} as ${arch}, so that is what is built for.`);
        }
    }
}
async function findAmd(survey) {
    const topology = fromTopology(survey);
    const cards = topology ?? (await fromRocminfo(survey)) ?? [];
    if (cards.length === 0)
        return undefined;
    warnOfOverrides(survey, cards);
    const visible = applyMasks(survey, cards);
    return {
        vendor: 'amd',
        visible,
        archs: archsOf(visible),
        source: topology ? 'KFD topology' : 'rocminfo',
    };
}

;// CONCATENATED MODULE: ./src/environment/nvidia.ts





/** WSL keeps it here, and a service's PATH often lacks the folder. */
const WSL_PROGRAM = '/usr/lib/wsl/lib/nvidia-smi';
/** The name comes last, since it may hold a comma. */
const FIELDS = ['index', 'uuid', 'compute_cap', 'driver_version', 'memory.total', 'name'];
const EXIT = { badArgument: 2, noDevices: 6 };
function query(survey, program, fields) {
    return survey.probe(program, `--query-gpu=${fields.join(',')}`, '--format=csv,noheader,nounits');
}
/** Any cell but the index may be `[N/A]` or `[Insufficient Permissions]`. */
function parseCards(output, fields) {
    return output.split('\n').flatMap((line) => {
        const cells = line.split(',').map((cell) => cell.trim());
        const cell = (field, pattern) => pattern.exec(cells[fields.indexOf(field)] ?? '')?.[0];
        if (cells.length < fields.length || !cell('index', /^\d+$/))
            return [];
        const memory = cell('memory.total', /^\d+/);
        return {
            name: cells.slice(fields.length - 1).join(', '),
            uuid: cell('uuid', /^GPU-[\w-]+$/),
            arch: cell('compute_cap', /^\d{1,2}\.\d$/)?.replace('.', ''),
            memoryMiB: memory ? Number(memory) : undefined,
            driver: cell('driver_version', /^\d+(?:\.\d+)+$/),
            instances: [],
        };
    });
}
/** Only `-L` shows MIG instances, indented below their card. */
function addInstances(cards, listing) {
    let card;
    for (const line of listing.split('\n')) {
        const index = /^GPU (\d+):/.exec(line)?.[1];
        if (index)
            card = cards[Number(index)];
        const [, profile, uuid] = /^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/.exec(line) ?? [];
        if (profile) {
            card?.instances.push({ name: `${card.name} MIG ${profile}`, arch: card.arch, uuid });
        }
    }
}
async function listCards(survey, program) {
    const listing = survey.probe(program, '-L');
    let fields = FIELDS;
    let answer = await query(survey, program, fields);
    if (answer.status === EXIT.badArgument) {
        // Drivers before 510 have no compute_cap, and fail the whole query for it.
        fields = FIELDS.filter((field) => field !== 'compute_cap');
        answer = await query(survey, program, fields);
    }
    const cards = parseCards(answer.stdout, fields);
    const saysNone = answer.status === EXIT.noDevices ||
        (answer.status === 0 && /^(?:No devices.*)?$/.test(answer.stdout.trim()));
    if (!saysNone && (answer.status !== 0 || cards.length === 0)) {
        survey.probeFailed('nvidia-smi', answer, 'The NVIDIA driver may be broken or not loaded.');
    }
    addInstances(cards, (await listing).stdout);
    return cards;
}
function applyMask(cards, mask) {
    if (mask === undefined) {
        return cards.flatMap((card) => (card.instances.length > 0 ? card.instances : card));
    }
    // Through its index or its own UUID, a split card shows only its first instance.
    const shown = (card) => card.instances[0] ?? card;
    const instances = cards.flatMap((card) => card.instances);
    return cudaMask(mask, cards.map(shown), (0,collections/* memoized */.x)((uuid) => {
        // The older name of an instance is MIG-<card's UUID>/<instance>/<compute instance>.
        const parent = /^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(uuid)?.[1];
        const card = byUuidPrefix(cards, parent ?? uuid);
        return (byUuidPrefix(instances, uuid) ?? (card && (parent ? { ...shown(card), uuid } : shown(card))));
    }));
}
async function findNvidia(survey) {
    const { machine } = survey;
    const program = (0,host_machine/* which */.K7)(machine, 'nvidia-smi') ?? [WSL_PROGRAM].find((file) => machine.files.isProgram(file));
    const cards = program ? await listCards(survey, program) : [];
    if (cards.length === 0)
        return undefined;
    const mask = machine.variables.CUDA_VISIBLE_DEVICES;
    const visible = applyMask(cards, mask);
    let archs = archsOf(visible);
    if (mask !== undefined && visible.length === 0) {
        const message = `CUDA_VISIBLE_DEVICES=${(0,wording/* quoted */.TL)(mask)} hides all ${(0,wording/* counted */.hS)(cards.length, 'NVIDIA GPU')}.`;
        if (meansNone(mask))
            survey.note(message);
        else {
            survey.doubt(message, 'CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.');
        }
    }
    else if (mask !== undefined && isByIndex(mask) && visible.length < cards.length) {
        // CUDA counts from the fastest card and nvidia-smi by bus, so with mixed cards they disagree.
        const all = (0,collections/* unique */.Am)(archsOf(cards));
        if (all.length > 1 && machine.variables.CUDA_DEVICE_ORDER !== 'PCI_BUS_ID') {
            archs = all;
            survey.doubt(`The GPUs differ, so CUDA_VISIBLE_DEVICES=${(0,wording/* quoted */.TL)(mask)} may mean any of them. All their architectures are built for.`, 'Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.');
        }
    }
    return {
        vendor: 'nvidia',
        visible: visible.map(({ name, arch, uuid, memoryMiB }) => ({ name, arch, uuid, memoryMiB })),
        archs,
        source: 'nvidia-smi',
        driver: cards[0]?.driver,
    };
}

;// CONCATENATED MODULE: ./src/environment/target.ts
// Which vendor, GPUs and architectures the job is for.






async function findGpus(survey, wanted) {
    const aside = new Survey(survey.machine);
    const [nvidia, amd] = await Promise.all([
        wanted === 'auto' || wanted === 'nvidia' ? findNvidia(survey) : undefined,
        wanted === 'auto' || wanted === 'amd' ? findAmd(aside) : undefined,
    ]);
    // Beside a working NVIDIA card, what is wrong with AMD's does not matter.
    if (nvidia?.visible.length)
        return nvidia;
    survey.diagnostics.push(...aside.diagnostics);
    return amd?.visible.length ? amd : undefined;
}
async function findTarget(survey, request) {
    const found = await findGpus(survey, request.vendor);
    const gpus = found?.visible ?? [];
    const { archs } = request;
    const least = request.settings['min-gpus'];
    if (gpus.length < least) {
        const whose = request.vendor === 'auto' ? '' : ` (gpu-vendor is ${request.vendor})`;
        const message = `min-gpus is ${least}, but this job can see ${(0,wording/* counted */.hS)(gpus.length, 'GPU')}${whose}.`;
        survey.diagnostics.push((0,diagnostic/* error */.z3)('too-few-gpus', message));
    }
    if (!archs && gpus.some(({ arch }) => !arch)) {
        survey.doubt('The driver does not tell the architecture of every GPU. Drivers before 510 cannot.', 'Give gpu-archs.');
    }
    return {
        vendor: archs?.vendor ?? found?.vendor ?? 'none',
        gpus,
        archs: (0,environment_archs/* sortArchs */.I2)(archs?.archs ?? found?.archs ?? []),
        isRequested: archs !== undefined,
        source: found?.source ?? 'gpu-archs',
        driver: found?.driver,
    };
}

;// CONCATENATED MODULE: ./src/environment/toolkits.ts
// Exports one toolkit and one set of architectures, so that CMake and PyTorch agree.




/** The oldest driver for each major version of CUDA. */
const LEAST_DRIVER = new Map([
    [11, 450],
    [12, 525],
    [13, 580],
]);
function offerProgram({ machine }, exports, folder, program) {
    if (!machine.files.isFolder(folder) || isSystemFolder(machine, folder))
        return;
    exports.offerOnPath(folder, program, `the toolkit's ${program}`);
}
function exportToolkits(survey, exports, { cuda, rocm }) {
    const paths = (0,host_machine/* pathsOf */.wG)(survey.machine);
    if (cuda) {
        for (const name of ['CUDA_HOME', 'CUDA_PATH', 'CUDAToolkit_ROOT']) {
            exports.offer(name, cuda.root, cuda.source);
        }
        exports.offer('CUDACXX', cuda.compiler, cuda.source);
        if (cuda.compiler)
            offerProgram(survey, exports, paths.dirname(cuda.compiler), 'nvcc');
    }
    if (rocm) {
        const names = [
            'ROCM_PATH',
            'ROCM_HOME',
            ...(survey.machine.platform === 'win32' ? ['HIP_PATH'] : []),
        ];
        for (const name of names)
            exports.offer(name, rocm.root, rocm.source);
        offerProgram(survey, exports, paths.join(rocm.root, 'bin'), 'hipcc');
    }
}
function compilable(survey, wanted, cuda) {
    const supported = cuda?.archs;
    if (!supported)
        return [...wanted];
    return wanted.flatMap((arch) => {
        const limited = (0,environment_archs/* limitTo */.$J)(supported, arch);
        const cannot = `CUDA ${cuda.version ?? cuda.root} cannot compile for architecture ${arch.number}`;
        if (!limited)
            survey.doubt(`${cannot}, so it is left out.`, 'That GPU needs an older toolkit.');
        else if (limited !== arch) {
            survey.doubt(`${cannot}, so ${limited.number} with PTX stands in for it.`, 'The driver then compiles kernels at start-up. A newer toolkit avoids that.');
        }
        return limited ?? [];
    });
}
function warnOfDriver(survey, { driver }, cuda) {
    const least = LEAST_DRIVER.get(Number.parseInt(cuda?.version ?? '', 10)) ?? 0;
    if (!driver || Number.parseInt(driver, 10) >= least)
        return;
    survey.doubt(`CUDA ${cuda?.version ?? ''} needs driver ${least} or later, but the driver is ${driver}.`, 'Its programs run only with a forward-compatibility package.');
}
function exportList(survey, exports, target, name, archs) {
    const sorted = (0,environment_archs/* sortArchs */.I2)(archs);
    const value = sorted.join(';');
    if (target.isRequested) {
        if (value)
            exports.set(name, value, 'gpu-archs', value);
        return;
    }
    exports.offer(name, value, target.source);
    const inherited = survey.value(name);
    if (!inherited || /^(?:native|all|all-major)$/.test(inherited))
        return;
    const baseOf = (arch) => /^(?:gfx[\da-f]+|[\d.]+)/.exec(arch)?.[0] ?? arch;
    const present = inherited.split(/[; ]/).map(baseOf);
    const absent = sorted.filter((arch) => !present.includes(baseOf(arch)));
    if (absent.length === 0)
        return;
    survey.doubt(`The job's ${name}=${(0,wording/* quoted */.TL)(inherited)} is kept, but lacks ${(0,wording/* listed */.KE)(absent)} for the GPUs here.`, 'Unset it, or give gpu-archs.');
}
function exportArchs(survey, exports, target, { cuda }) {
    if (target.vendor === 'amd') {
        exportList(survey, exports, target, 'PYTORCH_ROCM_ARCH', target.archs);
    }
    if (target.vendor !== 'nvidia')
        return;
    const archs = compilable(survey, target.archs.flatMap((arch) => (0,environment_archs/* parseCudaArch */.DU)(arch) ?? []), cuda);
    if (target.isRequested && archs.length === 0) {
        survey.fail('gpu-archs: the toolkit can compile for none of them.');
    }
    const forPytorch = archs.map(environment_archs/* forTorch */.wS);
    exportList(survey, exports, target, 'CUDAARCHS', archs.map(environment_archs/* forCMake */.FF));
    exportList(survey, exports, target, 'TORCH_CUDA_ARCH_LIST', forPytorch.filter((arch) => !forPytorch.includes(`${arch}+PTX`)));
    warnOfDriver(survey, target, cuda);
}

;// CONCATENATED MODULE: ./src/environment/resolve.ts
// From a machine and the user's inputs to the environment, as data. Nothing is changed here.



















const ROOT_VARIABLE = /^(?:(?:CUDA|ROCM)_(?:HOME|PATH)|CUDAToolkit_ROOT)$/;
function applyEdits(exports, machine, edits) {
    for (const edit of edits) {
        const value = applyEdit(edit, exports.get(edit.name), (0,host_machine/* pathsOf */.wG)(machine).delimiter);
        if (value !== undefined)
            exports.set(edit.name, value, 'variables', undefined);
    }
}
/** The machine as later steps will see it: with the masks and toolkit roots as they are edited. */
function asEdited(machine, { edits, settings }) {
    const exports = new environment_exports/* Exports */.iC(machine, machine.variables, settings.preserve);
    applyEdits(exports, machine, edits);
    const masks = [...MASK_VARIABLES, 'CUDA_DEVICE_ORDER'].map((name) => [name, exports.get(name)]);
    // A root that a later step is yet to install is no error, and no guide either.
    const roots = edits
        .filter(({ name, operator }) => operator === '' && ROOT_VARIABLE.test(name))
        .map(({ name }) => [
        (0,environment_exports/* canonicalName */.Ew)(machine, name),
        [exports.get(name)].find((root) => root && machine.files.isFolder(root)),
    ]);
    return {
        ...machine,
        variables: { ...machine.variables, ...Object.fromEntries([...masks, ...roots]) },
    };
}
/** Runs the probes side by side. Only the toolkit of the vendor that is chosen counts. */
async function look(survey, request) {
    const machine = asEdited(survey.machine, request);
    const [forGpus, forCuda, forRocm] = [
        new Survey(machine),
        new Survey(machine),
        new Survey(machine),
    ];
    const allows = (vendor) => request.vendor === 'auto' || request.vendor === vendor;
    const python = request.python ? findPackages(survey, request.python) : undefined;
    const [target, cuda, packages] = await Promise.all([
        findTarget(forGpus, request),
        allows('nvidia') ? findCuda(forCuda, async () => (await python)?.nvidia ?? []) : undefined,
        python,
    ]);
    const rocm = allows('amd') && target.vendor !== 'nvidia' ? findRocm(forRocm) : undefined;
    const usesCuda = target.vendor !== 'amd';
    survey.diagnostics.push(...forGpus.diagnostics, ...(usesCuda ? forCuda.diagnostics : []), ...forRocm.diagnostics);
    return { target, cuda: usesCuda ? cuda : undefined, rocm, packages };
}
function exportOptions(survey, exports, { options }, target) {
    for (const { option, value: typed } of options) {
        const amdArchs = target.vendor === 'amd' ? target.archs : [];
        const value = option.path === 'flydsl.compile.arch' ? resolveArch(typed, amdArchs) : typed;
        if (value instanceof invalid/* Invalid */.WO) {
            survey.fail(value.about(`options: ${option.path}`), 'Name it, or give gpu-archs.');
        }
        else {
            exports.set(option.variable, value, `options: ${option.path}`, (0,host_variables/* looksSecret */.n0)(option.variable) ? undefined : value);
        }
    }
}
function tooLarge(exports) {
    return exports
        .filter(({ name, value }) => Buffer.byteLength(`${name}=${value}`) > LARGEST_VARIABLE)
        .map(({ name }) => (0,diagnostic/* error */.z3)('bad-usage', `${name} would be larger than 128 KiB, and no later program could start.`));
}
/** `folder` is where the caller will write the environment's files. */
async function resolveEnvironment(host, inputs, folder) {
    const machine = { ...host, variables: (0,environment_exports/* withoutDetected */.hS)(host) };
    const request = readRequest(machine, inputs);
    if (Array.isArray(request))
        return { environment: undefined, diagnostics: request };
    const { settings, edits } = request;
    const survey = new Survey(machine);
    const { target, packages, ...toolkits } = await look(survey, request);
    const cluster = findCluster(survey, settings, edits.map(({ name }) => name));
    const exports = new environment_exports/* Exports */.iC(machine, host.variables, settings.preserve);
    exportToolkits(survey, exports, toolkits);
    exportArchs(survey, exports, target, toolkits);
    for (const [name, file] of Object.entries({
        CMAKE_RIG_CACHE: cmake_files/* CACHE_FILE */.Sk,
        CMAKE_RIG_GPUS: cmake_files/* SPEC_FILE */.$7,
    })) {
        const path = (0,host_machine/* pathsOf */.wG)(machine).join(folder, file);
        exports.set(name, path, 'cmake-rig', path);
    }
    const torch = packages?.torch;
    const libraries = (0,collections/* unique */.Am)([
        ...(request.runsPython && torch ? ['torch'] : []),
        ...settings['library-path'],
    ]);
    exportLibraries(survey, exports, libraries, toolkits, torch);
    // A rendezvous that an earlier run was asked for still holds, with this node's values.
    if (settings.rendezvous ||
        ['MASTER_ADDR', 'MASTER_PORT'].some((name) => exports.outdated().includes(name))) {
        exportRendezvous(survey, exports, cluster, request.command !== undefined);
    }
    exportOptions(survey, exports, request, target);
    applyEdits(exports, machine, edits);
    warnOfLoaderPath(survey, exports, torch);
    if (request.options.some(({ option }) => option.path.startsWith('flydsl.'))) {
        checkFlyDsl(survey, exports);
    }
    const list = exports.list();
    const diagnostics = [...survey.diagnostics, ...tooLarge(list)];
    const files = {
        [cmake_files/* CACHE_FILE */.Sk]: (0,cmake_files/* initialCache */.JJ)(target, exports, request.config),
        [cmake_files/* SPEC_FILE */.$7]: (0,cmake_files/* resourceSpec */.sS)(target),
    };
    const exported = diagnostics.some(diagnostic/* isError */.bJ) ? [] : list;
    return {
        environment: {
            target,
            ...toolkits,
            cluster,
            exports: exported,
            outdated: exports.outdated(),
            files,
        },
        diagnostics,
    };
}

// EXTERNAL MODULE: ./src/host/files.ts
var files = __webpack_require__(3285);
// EXTERNAL MODULE: ./src/host/scratch.ts + 1 modules
var scratch = __webpack_require__(4321);
// EXTERNAL MODULE: ./src/report/environment.ts
var report_environment = __webpack_require__(2915);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(8850);
;// CONCATENATED MODULE: ./src/tasks/env.ts









function unwritable(refusal) {
    return {
        report: (0,report/* reportOf */.EI)({
            diagnostics: [(0,diagnostic/* error */.z3)('write-failed', refusal.about('The temporary folder cannot be written'))],
        }),
    };
}
/** Resolves the environment and writes its files. Handing it on is up to the front end. */
async function prepareEnvironment(project, command) {
    const folder = (0,files/* orRefusal */.kr)(scratch/* makeScratchFolder */.DW);
    if (folder instanceof invalid/* Invalid */.WO)
        return unwritable(folder);
    const { environment, diagnostics } = await resolveEnvironment((0,host_machine/* thisMachine */.g8)(project.cwd), { ...project, command }, folder);
    if (!environment || diagnostics.some(diagnostic/* isError */.bJ)) {
        (0,scratch/* removeFolder */.v$)(folder);
        return {
            report: (0,report/* reportOf */.EI)({ diagnostics, notes: ['Nothing was exported.'] }),
            found: environment,
        };
    }
    const refusal = (0,files/* orRefusal */.kr)(() => {
        (0,scratch/* writeFiles */.hV)(folder, environment.files);
    });
    if (refusal instanceof invalid/* Invalid */.WO)
        return unwritable(refusal);
    return {
        report: (0,report/* reportOf */.EI)({ diagnostics, listings: (0,report_environment/* environmentListings */.FJ)(environment) }),
        found: environment,
        ready: { environment, folder },
    };
}
/** All the variables of a program that runs in the environment. */
function variablesFor({ exports, outdated }) {
    const replaced = new Set([...outdated, ...exports.map(({ name }) => name)].map((name) => (0,environment_exports/* canonicalName */.Ew)(process, name)));
    const kept = Object.entries(process.env).filter(([name]) => !replaced.has((0,environment_exports/* canonicalName */.Ew)(process, name)));
    return Object.fromEntries([...kept, ...exports.map(({ name, value }) => [name, value])]);
}


/***/ })

};
;