"use strict";
exports.id = 86;
exports.ids = [86];
exports.modules = {

/***/ 3086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Git: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7743);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5324);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1299);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3285);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(629);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(456);







const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;
const KIND_OF_MODE = {
    '040000': 'folder',
    '120000': 'link',
    '160000': 'checkout',
};
/** Reads commits. It changes nothing but the object store, and only by `fetch`. */
class Git {
    root;
    fetchSettings;
    constructor(root, 
    /** Settings for `fetch`, such as a header. They travel in variables, out of `ps`'s sight. */
    fetchSettings = []) {
        this.root = root;
        this.fetchSettings = fetchSettings;
    }
    /** The id of a commit. An id or `origin/<branch>` is fetched if the checkout lacks it. */
    async resolve(revision) {
        const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`];
        const local = await this.git(args);
        if (local.status === 0)
            return local.stdout.toString().trim();
        if (local.status !== 1)
            return failure(local);
        const branch = /^origin\/([^:+*\s]+)$/.exec(revision)?.[1];
        if (!branch && !COMMIT_ID.test(revision)) {
            return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO(`git knows no commit ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(revision)}`);
        }
        const fetched = await this.fetch(branch ? `refs/heads/${branch}` : revision);
        if (fetched.status !== 0)
            return failure(fetched);
        return branch ? this.resolve('FETCH_HEAD') : revision;
    }
    /** The parents of the checked-out commit. Unlike `HEAD^`, this works at depth 1. */
    parents = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZ)(async () => {
        const { stdout } = await this.git(['cat-file', 'commit', 'HEAD']);
        const header = stdout.toString().split('\n\n', 1).join('');
        return header.match(/(?<=^parent )\w+/gm) ?? [];
    });
    /** A commit's files, of which those that `isNeeded` picks can be read. */
    async tree(revision, isNeeded) {
        const commit = await this.resolve(revision);
        if (commit instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO)
            return commit;
        const listing = await this.git(['ls-tree', '-r', '-t', '-z', '--full-tree', commit]);
        if (listing.status !== 0)
            return failure(listing);
        const entries = parseListing(listing.stdout.toString());
        const needed = entries.filter(({ kind, path }) => kind === 'file' && isNeeded(path));
        const batch = await this.git(['cat-file', '--batch'], needed.map(({ id }) => `${id}\n`).join(''));
        if (batch.status !== 0)
            return failure(batch);
        const contents = splitBatch(batch.stdout, needed);
        return contents instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO ? contents : commitTree(entries, contents);
    }
    async fetch(name) {
        // A depth would turn a full clone into a shallow one.
        const { stdout } = await this.git(['rev-parse', '--is-shallow-repository']);
        const depth = stdout.includes('true') ? ['--depth=1'] : [];
        const settings = [
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '30'],
            ...this.fetchSettings,
        ];
        const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
        const variables = {
            GIT_TERMINAL_PROMPT: '0',
            GIT_CONFIG_COUNT: String(inherited + settings.length),
        };
        for (const [index, [key, value]] of settings.entries()) {
            variables[`GIT_CONFIG_KEY_${inherited + index}`] = key;
            variables[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
        }
        const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', ...depth];
        return this.git(['fetch', ...flags, 'origin', name], undefined, variables);
    }
    git(args, input, variables = {}) {
        // In a job container the checkout belongs to another user, and git would refuse it.
        const trust = process.env.GITHUB_ACTIONS
            ? ['-c', `safe.directory=${(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withSlashes */ .sq)(this.root)}`]
            : [];
        const options = { cwd: this.root, input, variables: { ...process.env, ...variables } };
        return (0,_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .run */ .e)('git', [...trust, ...args], options);
    }
}
function failure({ stderr }) {
    return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO(stderr.trim().split('\n', 1).join('').replace(/\.$/, '') || 'git failed');
}
function parseListing(listing) {
    return Array.from(listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g), ([, mode = '', id = '', path = '']) => ({ path, id, kind: KIND_OF_MODE[mode] ?? 'file' }));
}
/** Each answer of `cat-file --batch` is `<id> blob <size>`, then the content, each with a newline. */
function splitBatch(batch, entries) {
    const contents = new Map();
    let offset = 0;
    for (const { path } of entries) {
        const start = batch.indexOf('\n', offset) + 1;
        const size = Number(batch.toString('latin1', offset, start).split(' ')[2]);
        if (Number.isNaN(size))
            return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO(`the checkout lacks its version of ${path}`);
        contents.set(path, batch.subarray(start, start + size));
        offset = start + size + 1;
    }
    return contents;
}
function commitTree(entries, contents) {
    const folders = new Map();
    for (const { path, kind } of entries) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
        const listing = folders.get(folder) ?? new Map();
        folders.set(folder, listing.set(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path), kind));
    }
    const kindOf = (path) => folders.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path))?.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    // What lies behind a link or in a submodule is not in the commit, and is taken on trust.
    const isOpaque = (path) => path !== node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) &&
        (kindOf(path) === 'link' || kindOf(path) === 'checkout' || isOpaque(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    return {
        list: (folder) => folders.get(folder) ?? new Map(),
        hasFile: (path) => kindOf(path) === 'file' || isOpaque(path),
        read(path, maxBytes) {
            if (kindOf(path) === 'link')
                return _tree_js__WEBPACK_IMPORTED_MODULE_5__/* .LINK */ .ps;
            const content = contents.get(path);
            return content && content.length > maxBytes ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .tooLarge */ .g$)(maxBytes) : content?.toString();
        },
    };
}


/***/ }),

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


/***/ })

};
;