#!/usr/bin/env node
"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
// Starts the bundle from V8's code cache. Compiling is half of what a small run does, and Node 20
// has no `module.enableCompileCache`. This file is built on its own, and imports nothing of ours.
const node_fs_1 = __importDefault(require("node:fs"));
const node_path_1 = __importDefault(require("node:path"));
const node_vm_1 = __importDefault(require("node:vm"));
/** The cache is code, so it is used only in a folder that is this user's and nobody else's. */
function cacheFile() {
    const user = process.getuid?.();
    if (user === undefined)
        return undefined;
    const folder = node_path_1.default.join(process.env.TMPDIR || '/tmp', `cmake-rig-code-${user}`);
    if (!node_fs_1.default.existsSync(folder))
        node_fs_1.default.mkdirSync(folder, { mode: 0o700 });
    const stats = node_fs_1.default.lstatSync(folder);
    const isPrivate = stats.isDirectory() && stats.uid === user && (stats.mode & 0o077) === 0;
    // Each command runs other functions, so each has a cache of its own.
    const command = /^-?[a-z]{1,10}$/.exec(process.argv[2] ?? '')?.[0] ?? '';
    const name = ['de4396e6824a4a8c', process.version, process.arch, command].join('-');
    return isPrivate ? node_path_1.default.join(folder, name) : undefined;
}
/** Without the cache a run is only slower, so nothing about it is an error. */
function optionally(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}
const filename = node_path_1.default.join(__dirname, 'main.js');
const cache = optionally(cacheFile);
const cachedData = cache === undefined ? undefined : optionally(() => node_fs_1.default.readFileSync(cache));
const source = `(function (require, module, __dirname) {${node_fs_1.default.readFileSync(filename, 'utf8')}\n})`;
const script = new node_vm_1.default.Script(source, { filename, cachedData });
if (cache !== undefined && script.cachedDataRejected !== false) {
    // At the end, so that the cache has every function that ran.
    process.on('exit', () => {
        optionally(() => {
            node_fs_1.default.writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
            node_fs_1.default.renameSync(`${cache}.${process.pid}`, cache);
        });
    });
}
const load = script.runInThisContext();
load(require, module, __dirname);
