"use strict";
exports.id = 675;
exports.ids = [675];
exports.modules = {

/***/ 9675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   environmentOutputs: () => (/* binding */ environmentOutputs),
/* harmony export */   exportEnvironment: () => (/* binding */ exportEnvironment)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3360);
/* harmony import */ var _environment_exports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8390);
/* harmony import */ var _report_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2915);




/**
 * GITHUB_PATH can only prepend, but in a job container it is all that counts. So it gets what moves
 * to the front, and PATH is exported whole only if that is not the whole change.
 */
function exportPath(value) {
    const [before = [], after = []] = [process.env.PATH, value].map((each) => (0,_environment_exports_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .Mc)(each, (node_path__WEBPACK_IMPORTED_MODULE_0___default().delimiter)));
    const leavesRest = (count) => {
        const front = new Set(after.slice(0, count));
        return before.filter((entry) => !front.has(entry)).join('\n') === after.slice(count).join('\n');
    };
    const count = [...after.keys()].find(leavesRest);
    if (count === undefined)
        _actions_core__WEBPACK_IMPORTED_MODULE_1__.exportVariable('PATH', value);
    const firstOld = after.findIndex((entry) => before.includes(entry));
    for (const entry of after.slice(0, count ?? Math.max(0, firstOld)).reverse())
        _actions_core__WEBPACK_IMPORTED_MODULE_1__.addPath(entry);
}
/** For later steps. The toolkit changes this process too, but git and the API client must not see that. */
function exportEnvironment({ exports }) {
    for (const { name, value } of exports) {
        const own = process.env[name];
        if ((0,_environment_exports_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalName */ .Ew)(process, name) === 'PATH')
            exportPath(value);
        else
            _actions_core__WEBPACK_IMPORTED_MODULE_1__.exportVariable(name, value);
        if (own === undefined)
            Reflect.deleteProperty(process.env, name);
        else
            process.env[name] = own;
    }
}
function environmentOutputs(environment) {
    const { target, cluster } = environment;
    return {
        'gpu-vendor': target.vendor,
        'gpu-count': target.gpus.length,
        'gpu-archs': (0,_report_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .archList */ .xS)(environment),
        cluster: cluster.kind,
        'cluster-hosts': JSON.stringify(cluster.hosts),
        environment: JSON.stringify((0,_report_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .describeEnvironment */ .NE)(environment)),
    };
}


/***/ }),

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


/***/ })

};
;