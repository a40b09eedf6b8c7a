"use strict";
exports.id = 776;
exports.ids = [776];
exports.modules = {

/***/ 776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listOptions: () => (/* binding */ listOptions)
/* harmony export */ });
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5324);
/* harmony import */ var _environment_typed_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7158);
/* harmony import */ var _host_variables_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8095);
/* harmony import */ var _host_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7921);
/* harmony import */ var _options_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4903);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2794);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8850);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1376);








async function listOptions(project, flags) {
    const known = (0,_environment_typed_options_js__WEBPACK_IMPORTED_MODULE_1__/* .knownOptions */ .s)(project);
    const { settings, problems } = (0,_environment_typed_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSettings */ .P)(flags.options, known.options);
    const diagnostics = [...known.problems, ...problems];
    if (diagnostics.length > 0)
        return (0,_print_js__WEBPACK_IMPORTED_MODULE_6__/* .printReport */ .Y_)((0,_report_report_js__WEBPACK_IMPORTED_MODULE_5__/* .reportOf */ .EI)({ diagnostics }), flags);
    const options = known.options.map((option) => {
        const { path, variable, type, description } = option;
        const value = settings.findLast((each) => each.option === option)?.value ?? process.env[variable];
        const shown = value !== undefined && (0,_host_variables_js__WEBPACK_IMPORTED_MODULE_7__/* .looksSecret */ .n0)(variable) ? '(not shown)' : value;
        return {
            path,
            variable,
            type: type.label,
            default: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultText */ .VC)(option),
            value: shown,
            description,
        };
    });
    if (flags.format === 'json') {
        _host_output_js__WEBPACK_IMPORTED_MODULE_2__/* .stdout */ .Uo.write((0,_report_json_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q)((0,_report_report_js__WEBPACK_IMPORTED_MODULE_5__/* .reportOf */ .EI)({}), { options }));
        return 0;
    }
    const paragraphs = options.map((each) => [
        `${each.path}  ${each.description}`,
        `  variable: ${each.variable}`,
        `  type:     ${each.type}`,
        `  default:  ${each.default || '(empty)'}`,
        `  value:    ${each.value ?? '(not set)'}`,
    ]);
    (0,_print_js__WEBPACK_IMPORTED_MODULE_6__/* .write */ .M9)(_host_output_js__WEBPACK_IMPORTED_MODULE_2__/* .stdout */ .Uo, (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(paragraphs.map((lines) => `${lines.join('\n')}\n`).join('\n')));
    return 0;
}


/***/ }),

/***/ 2801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rh: () => (/* binding */ checkFlyDsl),
/* harmony export */   jD: () => (/* binding */ FLYDSL),
/* harmony export */   rI: () => (/* binding */ resolveArch)
/* harmony export */ });
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7743);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5324);
/* harmony import */ var _options_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4903);
/* harmony import */ var _options_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(351);
// The options that FlyDSL reads from the environment.




const off = (description, variable) => (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zM, false, description, { variable });
const FLYDSL = {
    groups: {
        compile: {
            options: {
                opt_level: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)((0,_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)({ min: 0, max: 3 }), 2, 'How hard the compiler optimises.'),
                compile_only: off('Compile kernels but do not run them, which needs no GPU.', 'COMPILE_ONLY'),
                arch: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj, '', 'The GPU to compile for, such as gfx942. "auto" takes the one that is found.', { variable: 'ARCH' }),
                backend: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj, 'rocm', 'The compiler backend.'),
                llvm_dir: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj, '', 'An LLVM to use in place of the bundled one.'),
            },
        },
        debug: {
            options: {
                dump_asm: off('Write the assembly to a file.'),
                dump_ir: off('Write the IR to a file.', 'FLYDSL_DUMP_IR'),
                dump_dir: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj, '~/.flydsl/debug', 'Where dumps go.', {
                    variable: 'FLYDSL_DUMP_DIR',
                }),
                ast_diff: off('Show how rewriting changes the syntax tree.'),
                log_level: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)((0,_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .choice */ .Yq)(['DEBUG', 'INFO', 'WARNING', 'ERROR']), 'WARNING', 'The least severe message to log.'),
                log_to_file: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj, '', 'A file to log to.'),
                log_to_console: off('Log to the console.'),
                print_origin_ir: off('Show the IR before the first pass.'),
                print_after_all: off('Show the IR after every MLIR pass.'),
                enable_debug_info: off('Put debug information into compiled code.'),
                enable_verifier: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zM, true, 'Run the IR verifier.'),
                show_stacktrace: off('Show the full stack trace of an error.'),
                max_loc_depth: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)((0,_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .integer */ .nd)({ min: 1 }), 5, 'How many frames a source location keeps.'),
            },
        },
        runtime: {
            options: {
                kind: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj, 'rocm', 'The device runtime. It has to match the backend.'),
                cache_dir: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj, '~/.flydsl/cache', 'Where compiled kernels are kept.'),
                enable_cache: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zM, true, 'Keep compiled kernels.'),
                run_only: off('Run cached kernels, and compile none.'),
            },
        },
        autotune: {
            options: { config_dir: (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .option */ .uK)(_options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .Yj, '', 'Where tuned configurations are kept.') },
        },
    },
};
const GFX = /^(?:gfx[\da-f]+\S*)?$/;
/** FlyDSL is stricter than we are: it trims nothing, knows four words for true, and minds case. */
function misreading({ type, variable }, raw) {
    if (variable === 'ARCH')
        return GFX.test(raw) ? undefined : 'takes it for the GPU architecture';
    const value = type.parse(raw);
    if (type === _options_types_js__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zM) {
        const isTrue = /^(?:1|true|yes|on)$/i.test(raw);
        return raw === '' || value === isTrue ? undefined : 'reads it as false';
    }
    const isRejected = value instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO || (typeof value === 'string' && value !== raw);
    return isRejected ? `rejects it (it takes ${type.label})` : undefined;
}
/** The value of `flydsl.compile.arch`, with `auto` resolved. */
function resolveArch(typed, amdArchs) {
    if (typed.toLowerCase() !== 'auto')
        return typed;
    const [only] = amdArchs;
    if (only && amdArchs.length === 1)
        return only;
    return new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_0__/* .Invalid */ .WO(`auto needs exactly one AMD architecture, but there ${only ? `are ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(amdArchs)}` : 'is none'}`);
}
/** Checks the environment that FlyDSL will see. Inherited values are pointed out, not rewritten. */
function checkFlyDsl(survey, exports) {
    const [backend, kind] = ['FLYDSL_COMPILE_BACKEND', 'FLYDSL_RUNTIME_KIND'].map((name) => exports.get(name) ?? 'rocm');
    if (backend?.toLowerCase() !== kind?.toLowerCase()) {
        survey.fail('flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).', 'Set both.');
    }
    for (const each of (0,_options_model_js__WEBPACK_IMPORTED_MODULE_2__/* .flatten */ .Bq)({ groups: { flydsl: FLYDSL } })) {
        const raw = survey.machine.variables[each.variable];
        const fault = raw !== undefined && raw === exports.get(each.variable) ? misreading(each, raw) : undefined;
        if (fault) {
            survey.doubt(`The job has ${each.variable}=${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(raw ?? '')}, and FlyDSL ${fault}.`, `Set the option ${each.path}.`);
        }
    }
}


/***/ }),

/***/ 7158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parseSettings),
/* harmony export */   s: () => (/* binding */ knownOptions)
/* harmony export */ });
/* harmony import */ var _diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2869);
/* harmony import */ var _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7743);
/* harmony import */ var _diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5324);
/* harmony import */ var _host_variables_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8095);
/* harmony import */ var _options_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4903);
/* harmony import */ var _flydsl_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2801);
// The `options` input: FlyDSL's options and the project's own.






/** The config comes with the pull request, so it must not steer a workflow's value into these. */
const STEERS_PROGRAMS = /^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
/** Every option that can be set, or what is wrong with the project's declarations. */
function knownOptions({ config, configFile }) {
    const options = [{ flydsl: _flydsl_js__WEBPACK_IMPORTED_MODULE_4__/* .FLYDSL */ .jD }, config['option-groups']].flatMap((groups) => (0,_options_model_js__WEBPACK_IMPORTED_MODULE_3__/* .flatten */ .Bq)({ groups }));
    const taken = new Set();
    const problems = options.flatMap(({ path, variable }) => {
        const twice = [path, variable].find((name) => taken.has(name));
        taken.add(path).add(variable);
        const isRefused = (0,_host_variables_js__WEBPACK_IMPORTED_MODULE_5__/* .isReserved */ .Bs)(variable) || STEERS_PROGRAMS.test(variable);
        const cause = twice
            ? `${twice} is declared twice`
            : isRefused
                ? `${variable} controls other programs, so it cannot be an option`
                : '';
        return cause
            ? (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('bad-config', `option-groups: ${path}: ${cause}.`, { file: configFile })
            : [];
    });
    return { options, problems };
}
function parseSetting(line, options) {
    const refuse = (invalid, subject = 'options', hint) => (0,_diagnostics_diagnostic_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('bad-usage', invalid.about(subject), { hint });
    const equals = line.indexOf('=');
    if (equals < 0)
        return refuse(new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO(`${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(line)} is not name=value`));
    const name = line.slice(0, equals).trim();
    const option = options.find(({ path, variable }) => name === path || name === variable);
    if (!option) {
        const guess = (0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(name, options.flatMap(({ path, variable }) => [path, variable]));
        return refuse(new _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO(`there is no option ${(0,_diagnostics_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(name)}`, guess), 'options', '`cmake-rig options` lists them.');
    }
    const value = option.type.parse(line.slice(equals + 1).trim());
    return value instanceof _diagnostics_invalid_js__WEBPACK_IMPORTED_MODULE_1__/* .Invalid */ .WO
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


/***/ })

};
;