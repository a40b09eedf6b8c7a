"use strict";
exports.id = 969;
exports.ids = [969];
exports.modules = {

/***/ 969:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runEnv: () => (/* binding */ runEnv)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2869);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5324);
/* harmony import */ var _host_foreground_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6901);
/* harmony import */ var _host_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8720);
/* harmony import */ var _host_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7921);
/* harmony import */ var _report_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2915);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2794);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8850);
/* harmony import */ var _tasks_env_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(912);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1376);











/** Standard output belongs to `eval` or to the command, so the report goes to standard error. */
async function runEnv(project, flags, command) {
    const [program, ...args] = command;
    const { report, ready } = await (0,_tasks_env_js__WEBPACK_IMPORTED_MODULE_9__/* .prepareEnvironment */ .z)(project, program ? command : undefined);
    if (flags.format === 'json' && !program) {
        const exports = ready?.environment.exports.map(({ name, value }) => [name, value]);
        const extras = ready && {
            environment: (0,_report_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .describeEnvironment */ .NE)(ready.environment),
            exports: Object.fromEntries(exports ?? []),
        };
        _host_output_js__WEBPACK_IMPORTED_MODULE_5__/* .stdout */ .Uo.write((0,_report_json_js__WEBPACK_IMPORTED_MODULE_7__/* .printJson */ .Q)(report, extras));
        return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_8__/* .exitStatus */ .$u)(report);
    }
    await (0,_print_js__WEBPACK_IMPORTED_MODULE_10__/* .writeText */ .x3)(flags.verbose ? report : { ...report, listings: [] }, flags, _host_output_js__WEBPACK_IMPORTED_MODULE_5__/* .stderr */ .vF);
    if (!ready)
        return (0,_report_report_js__WEBPACK_IMPORTED_MODULE_8__/* .exitStatus */ .$u)(report);
    if (!program) {
        _host_output_js__WEBPACK_IMPORTED_MODULE_5__/* .stdout */ .Uo.write((0,_report_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .printShell */ .A2)(ready.environment));
        return 0;
    }
    const ending = await (0,_host_foreground_js__WEBPACK_IMPORTED_MODULE_3__/* .runInForeground */ .I)(program, args, {
        cwd: project.cwd,
        variables: (0,_tasks_env_js__WEBPACK_IMPORTED_MODULE_9__/* .variablesFor */ .j)(ready.environment),
    });
    (0,_host_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .removeFolder */ .v$)(ready.folder);
    if ('status' in ending)
        return ending.status;
    if ('signal' in ending) {
        // The caller is to see the same signal. Node has its own use for SIGUSR1.
        if (ending.signal !== 'SIGUSR1')
            process.kill(process.pid, ending.signal);
        return 128 + node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals[ending.signal];
    }
    const diagnostics = [
        (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3)('bad-usage', `${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(program)} cannot be started (${ending.failure}).`),
    ];
    await (0,_print_js__WEBPACK_IMPORTED_MODULE_10__/* .writeText */ .x3)((0,_report_report_js__WEBPACK_IMPORTED_MODULE_8__/* .reportOf */ .EI)({ diagnostics }), flags, _host_output_js__WEBPACK_IMPORTED_MODULE_5__/* .stderr */ .vF);
    return ending.failure === 'ENOENT' ? 127 : 126;
}


/***/ })

};
;