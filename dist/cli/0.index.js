"use strict";
exports.id = 0;
exports.ids = [0];
exports.modules = {

/***/ 6743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WY: () => (/* binding */ described),
  Oj: () => (/* binding */ expectKind),
  c3: () => (/* binding */ listOf),
  A7: () => (/* binding */ mapOf),
  gM: () => (/* binding */ readYaml),
  g1: () => (/* binding */ record),
  S: () => (/* binding */ refined),
  d_: () => (/* binding */ scalar)
});

// UNUSED EXPORTS: isNull

// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __webpack_require__(7743);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __webpack_require__(5324);
// EXTERNAL MODULE: ./src/options/types.ts
var types = __webpack_require__(351);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(3243);
// EXTERNAL MODULE: ./src/diagnostics/limits.ts
var limits = __webpack_require__(578);
;// CONCATENATED MODULE: ./src/options/yaml.ts
// YAML as a tree that keeps positions, and keeps scalars as they were typed.



class YamlError extends Error {
    offset;
    constructor(message, offset) {
        super(message);
        this.offset = offset;
    }
}
class TreeBuilder {
    text;
    events;
    index = 0;
    offset = 0;
    /** What the nodes so far come to with every alias expanded. */
    size = 0;
    anchors = new Map();
    constructor(text, events) {
        this.text = text;
        this.events = events;
    }
    document() {
        if (this.events[this.index++]?.type !== js_yaml/* EVENT_ID */.hy.DOCUMENT)
            return undefined;
        const root = this.next();
        this.index++;
        const second = this.document();
        if (second && !(second.kind === 'scalar' && second.isNull)) {
            throw new YamlError('a second YAML document starts here, and only one is read', second.offset);
        }
        return root;
    }
    /** The next node, or undefined at the end of a list or map. */
    next() {
        const event = this.events[this.index++];
        if (!event || event.type === js_yaml/* EVENT_ID */.hy.POP || event.type === js_yaml/* EVENT_ID */.hy.DOCUMENT)
            return undefined;
        const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.alias(anchor, event.anchorStart);
        if (event.tagStart >= 0 && !this.text.startsWith('!!', event.tagStart)) {
            throw new YamlError('! starts a YAML tag here; put the value in quotes', event.tagStart);
        }
        const sizeBefore = this.size;
        let node;
        if (event.type === js_yaml/* EVENT_ID */.hy.SCALAR) {
            const text = (0,js_yaml/* getScalarValue */.KE)(this.text, event);
            const isNull = event.style === js_yaml/* SCALAR_STYLE */.jK.PLAIN && /^(?:~|null)?$/.test(text);
            if (event.valueStart >= 0)
                this.offset = event.valueStart;
            node = { kind: 'scalar', offset: this.offset, end: event.valueEnd, text, isNull };
            this.grow(1 + (text.length >> 5), this.offset);
        }
        else {
            this.offset = event.start;
            this.grow(1, event.start);
            node = event.type === js_yaml/* EVENT_ID */.hy.SEQUENCE ? this.list(event.start) : this.map(event.start);
        }
        if (anchor)
            this.anchors.set(anchor, { node, size: this.size - sizeBefore });
        return node;
    }
    alias(name, offset) {
        const target = this.anchors.get(name);
        if (!target)
            throw new YamlError(`no anchor ${(0,wording/* quoted */.TL)(name)} is complete before here`, offset);
        this.grow(target.size, offset);
        return target.node;
    }
    grow(size, offset) {
        this.size += size;
        if (this.size <= limits/* LIMITS */.b.yamlNodes)
            return;
        const message = `with its aliases expanded, the file passes the limit of ${limits/* LIMITS */.b.yamlNodes} values`;
        throw new YamlError(message, offset);
    }
    list(offset) {
        const items = [];
        for (let item = this.next(); item; item = this.next())
            items.push(item);
        return { kind: 'list', offset, items };
    }
    map(offset) {
        const own = new Map();
        const merged = [];
        for (let key = this.next(); key; key = this.next()) {
            const value = this.next() ?? key;
            if (key.kind !== 'scalar')
                throw new YamlError('a key must be plain text', key.offset);
            if (own.has(key.text))
                throw new YamlError(`${(0,wording/* quoted */.TL)(key.text)} is given twice`, key.offset);
            if (key.text !== '<<')
                own.set(key.text, { key, value });
            else
                merged.push(value);
        }
        for (const source of merged.flatMap((each) => (each.kind === 'list' ? each.items : each))) {
            if (source.kind !== 'map')
                throw new YamlError('<< can only merge a map', source.offset);
            for (const entry of source.entries) {
                if (!own.has(entry.key.text))
                    own.set(entry.key.text, entry);
            }
        }
        return { kind: 'map', offset, entries: [...own.values()] };
    }
}
function explain(failure, text) {
    const offset = failure.mark?.position ?? 0;
    const lineBefore = text.slice(text.lastIndexOf('\n', offset) + 1, offset + 1);
    if (lineBefore.endsWith('${')) {
        return new YamlError('inside { } or [ ], YAML needs quotes round a value with ${...}', offset - 1);
    }
    const hardSpace = /[\n :-]\u00a0/.exec(text)?.index;
    if (hardSpace !== undefined) {
        return new YamlError('this is a no-break space, which YAML does not take for a space', hardSpace + 1);
    }
    return new YamlError(failure.reason, offset);
}
/** The file's one document, or undefined if it has none. */
function parseYaml(text) {
    try {
        return new TreeBuilder(text, (0,js_yaml/* parseEvents */.PH)(text, { maxDepth: limits/* LIMITS */.b.yamlNesting })).document();
    }
    catch (thrown) {
        if (thrown instanceof YamlError)
            return thrown;
        if (thrown instanceof js_yaml/* YAMLException */.tB)
            return explain(thrown, text);
        throw thrown;
    }
}

;// CONCATENATED MODULE: ./src/options/shape.ts
// The structure of a YAML file, declared once: a shape both reads nodes and gives the JSON Schema.





const KIND_NAMES = { scalar: 'a single value', list: 'a list', map: 'a map of keys and values' };
function isNull(node) {
    return node.kind === 'scalar' && node.isNull;
}
/** Whether the node is of that kind. Complains if it is not. */
function expectKind(node, kind, subject, complain) {
    if (node.kind === kind)
        return true;
    const found = isNull(node) ? 'empty' : KIND_NAMES[node.kind];
    complain(node, `${subject} must be ${KIND_NAMES[kind]}, but is ${found}.`);
    return false;
}
/** A shape whose result is checked or converted further. */
function refined(shape, refine) {
    return {
        schema: shape.schema,
        read(node, subject, complain) {
            const value = shape.read(node, subject, complain);
            const result = value === undefined ? undefined : refine(value);
            if (!(result instanceof invalid/* Invalid */.WO))
                return result;
            complain(node, result.about(subject));
            return undefined;
        },
    };
}
function scalar(type) {
    const text = {
        schema: type.schema,
        read: (node, subject, complain) => expectKind(node, 'scalar', subject, complain) ? node.text : undefined,
    };
    return refined(text, (value) => type.parse(value));
}
function allRead(values) {
    return !values.includes(undefined);
}
/** A list. A single value stands for a list of one. */
function listOf(item) {
    return {
        schema: { anyOf: [{ type: 'array', items: item.schema }, item.schema] },
        read(node, subject, complain) {
            const items = node.kind === 'list' ? node.items : [node];
            const values = items.map((each) => item.read(each, subject, complain));
            return allRead(values) ? values : undefined;
        },
    };
}
/** A map whose keys the user chooses. */
function mapOf(value, keyType = types/* string */.Yj) {
    const key = scalar(keyType);
    return {
        schema: { type: 'object', additionalProperties: value.schema },
        read(node, subject, complain) {
            if (!expectKind(node, 'map', subject, complain))
                return undefined;
            const entries = node.entries.map((entry) => {
                const name = key.read(entry.key, subject, complain);
                const read = value.read(entry.value, entry.key.text, complain);
                return name === undefined || read === undefined ? undefined : [name, read];
            });
            return allRead(entries) ? new Map(entries) : undefined;
        },
    };
}
function described(description, shape) {
    return { ...shape, schema: { description, ...shape.schema } };
}
/** A map with known keys. A key without a value counts as not given. */
function record(fields, required = []) {
    const shapes = new Map(Object.entries(fields));
    const properties = Object.fromEntries([...shapes].map(([key, shape]) => [key, shape.schema]));
    return {
        schema: { type: 'object', properties, required, additionalProperties: false },
        read(node, subject, complain) {
            if (!expectKind(node, 'map', subject, complain))
                return undefined;
            const values = new Map();
            for (const { key, value } of node.entries) {
                const shape = shapes.get(key.text);
                if (!shape) {
                    const fault = (0,invalid/* unknownKey */.a)(key.text, [...shapes.keys()]);
                    complain(key, fault.about(`Unknown key in ${subject}`));
                    // A misspelt key is one fault, so the key that was meant does not count as missing.
                    values.set(fault.suggestion ?? key.text, undefined);
                    values.set(key.text, undefined);
                }
                else if (!isNull(value))
                    values.set(key.text, shape.read(value, key.text, complain));
            }
            const missing = required.filter((key) => !values.has(key));
            if (missing.length > 0)
                complain(node, `${subject} needs ${(0,wording/* listed */.KE)(missing)}.`);
            const isSound = missing.length === 0 && allRead([...values.values()]);
            return isSound ? Object.fromEntries(values) : undefined;
        },
    };
}
/** Reads a YAML file. An empty file reads as an empty map. */
function readYaml(source, shape, code) {
    const root = parseYaml(source.text);
    if (root instanceof YamlError) {
        const message = `This is not valid YAML: ${root.message}.`;
        return { value: undefined, problems: [(0,diagnostic/* error */.z3)(code, message, source.place(root.offset))] };
    }
    // An alias or a matrix reads one node many times, but its fault is reported once.
    const problems = new Map();
    const complain = (node, message) => {
        const id = `${node.kind} ${node.offset}`;
        if (problems.has(id))
            return;
        const place = source.place(node.offset, node.kind === 'scalar' ? node.end : undefined);
        problems.set(id, (0,diagnostic/* error */.z3)(code, message, place));
    };
    const empty = { kind: 'map', offset: source.start, entries: [] };
    const value = shape.read(root && !isNull(root) ? root : empty, 'the file', complain);
    return { value, problems: [...problems.values()] };
}


/***/ }),

/***/ 9000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planManifests: () => (/* binding */ planManifests)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/cmake/call.ts
var cmake_call = __webpack_require__(1991);
// EXTERNAL MODULE: ./src/diagnostics/diagnostic.ts
var diagnostic = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __webpack_require__(1299);
// EXTERNAL MODULE: ./src/outputs/compose.ts
var compose = __webpack_require__(130);
// EXTERNAL MODULE: ./src/outputs/output.ts
var outputs_output = __webpack_require__(4973);
// EXTERNAL MODULE: ./src/outputs/revision.ts + 2 modules
var revision = __webpack_require__(9912);
// EXTERNAL MODULE: ./src/project/search.ts
var search = __webpack_require__(7033);
// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __webpack_require__(7743);
// EXTERNAL MODULE: ./src/diagnostics/limits.ts
var limits = __webpack_require__(578);
// EXTERNAL MODULE: ./src/diagnostics/source-text.ts
var source_text = __webpack_require__(1559);
// EXTERNAL MODULE: ./src/diagnostics/wording.ts
var wording = __webpack_require__(5324);
// EXTERNAL MODULE: ./src/host/tree.ts
var host_tree = __webpack_require__(456);
// EXTERNAL MODULE: ./src/options/shape.ts + 1 modules
var options_shape = __webpack_require__(6743);
// EXTERNAL MODULE: ./src/options/types.ts
var types = __webpack_require__(351);
;// CONCATENATED MODULE: ./src/rules/matrix.ts
// `matrix`: one rule for each combination of values.




const EXPRESSION = /\$\{\{([^{}]*)\}\}/g;
const axis = (0,options_shape/* refined */.S)((0,options_shape/* listOf */.c3)((0,options_shape/* scalar */.d_)(types/* string */.Yj)), (values) => values.length > 0 ? values : new invalid/* Invalid */.WO('it needs at least one value'));
const matrixShape = (0,options_shape/* mapOf */.A7)(axis, (0,types/* matching */.wC)(/^[\w-]+$/, 'a name of letters, digits, _ and -'));
const keyIn = (expression) => /^matrix\.(.+)$/.exec(expression.trim())?.[1];
function scalarsIn(node) {
    if (node.kind === 'scalar')
        return [node];
    if (node.kind === 'list')
        return node.items.flatMap(scalarsIn);
    return node.entries.flatMap(({ key, value }) => [key, ...scalarsIn(value)]);
}
function countCombinations(matrix) {
    return [...matrix.values()].reduce((product, { length }) => product * length, 1);
}
/** At most how many characters one expansion has. Undefined, with complaints, if one is unknown. */
function measure(body, matrix, complain) {
    const longest = new Map([...matrix].map(([key, values]) => [
        key,
        values.reduce((most, { length }) => Math.max(most, length), 0),
    ]));
    let size = 0;
    for (const node of scalarsIn(body)) {
        size += node.text.length + 8;
        for (const [whole, expression = ''] of node.text.matchAll(EXPRESSION)) {
            const key = keyIn(expression);
            size += longest.get(key ?? '') ?? NaN;
            if (key === undefined) {
                complain(node, `${(0,wording/* quoted */.TL)(whole)} is not of the form \${{ matrix.name }}.`);
            }
            else if (matrix.size === 0) {
                complain(node, `${(0,wording/* quoted */.TL)(whole)} is in a rule that has no matrix.`);
            }
            else if (!matrix.has(key)) {
                complain(node, (0,invalid/* unknownKey */.a)(key, [...matrix.keys()]).about('Unknown matrix name'));
            }
        }
    }
    return Number.isNaN(size) ? undefined : size;
}
/** The last key changes fastest. */
function combination(matrix, index) {
    const chosen = new Map();
    for (const [key, values] of [...matrix].reverse()) {
        chosen.set(key, values[index % values.length] ?? '');
        index = Math.floor(index / values.length);
    }
    return chosen;
}
function fillScalar(node, values) {
    if (!node.text.includes('${{'))
        return node;
    const valueOf = (_, expression) => values.get(keyIn(expression) ?? '') ?? '';
    return { ...node, text: node.text.replace(EXPRESSION, valueOf) };
}
function fill(node, values) {
    if (node.kind === 'scalar')
        return fillScalar(node, values);
    if (node.kind === 'list')
        return { ...node, items: node.items.map((item) => fill(item, values)) };
    const entries = node.entries.map(({ key, value }) => ({
        key: fillScalar(key, values),
        value: fill(value, values),
    }));
    return { ...node, entries };
}
function* expand(body, matrix) {
    const count = countCombinations(matrix);
    for (let index = 0; index < count; index++) {
        yield matrix.size === 0 ? body : fill(body, combination(matrix, index));
    }
}

// EXTERNAL MODULE: ./src/cmake/arguments.ts
var cmake_arguments = __webpack_require__(4923);
// EXTERNAL MODULE: ./src/cmake/printer.ts
var printer = __webpack_require__(6151);
;// CONCATENATED MODULE: ./src/rules/rule.ts
// A rule as CMake, and the way back from a block.




/** The two rules that are CMake's own commands, with the keys of their first and other arguments. */
const POSITIONAL = new Map([
    ['set', { first: 'name', rest: 'value' }],
    ['add_dependencies', { first: 'target', rest: 'deps' }],
]);
/** `set` obeys these even in quotes. */
const SET_KEYWORDS = ['CACHE', 'PARENT_SCOPE'];
function keywordRule(command, fields) {
    const named = fields.find(({ key }) => key === 'name') ?? fields.find(({ values }) => values.length > 0);
    return { command, name: named?.values[0] ?? command, fields };
}
function positionalRule(command, name, values) {
    return { command, name, fields: [{ key: POSITIONAL.get(command)?.rest ?? '', values }] };
}
function readFields(args, keywords) {
    const fields = [];
    for (const arg of args) {
        const keyword = keywords.find((each) => each.keyword === arg);
        if (keyword)
            fields.push({ key: arg.toLowerCase(), values: [], kind: keyword.kind });
        else
            fields.at(-1)?.values.push((0,cmake_arguments/* unquote */._n)(arg));
    }
    const fits = fields.every(({ kind, values: { length } }) => kind === 'flag' ? length === 0 : kind === 'string' ? length === 1 : length > 0);
    return fits && (0,collections/* unique */.Am)(fields.map(({ key }) => key)).length === fields.length ? fields : undefined;
}
class RuleFormat {
    signatures;
    noun = 'rule';
    blankLineBetween = true;
    /** Command names have no case in CMake. */
    byLowerName;
    constructor(signatures) {
        this.signatures = signatures;
        const entries = [...signatures].map(([name, keywords]) => [name.toLowerCase(), { name, keywords }]);
        this.byLowerName = new Map(entries);
    }
    callsOf({ command, name, fields }) {
        const args = POSITIONAL.has(command)
            ? [name, ...fields.flatMap(({ values }) => values)].map(cmake_arguments/* quoteIfNeeded */.de)
            : fields.flatMap(({ key, values }) => [key.toUpperCase(), ...values.map(cmake_arguments/* quote */.hD)]);
        return [{ name: command, args }];
    }
    /** One argument a line, and each value indented below its keyword. */
    print(calls) {
        return calls
            .map(({ name, args }) => {
            const lines = POSITIONAL.has(name)
                ? args.map((arg, index) => (index === 0 ? arg : `\n${printer/* INDENT */.BH}${arg}`))
                : args.map((arg) => `\n${printer/* INDENT */.BH.repeat(arg.startsWith('"') ? 2 : 1)}${arg}`);
            return `${name}(${lines.join('')}\n)`;
        })
            .join('\n');
    }
    keyOf({ command, name }) {
        return `${command}(${name})`;
    }
    read(commands) {
        const [call] = commands;
        const rule = call && this.guess(call);
        return rule && (0,cmake_call/* areSame */.tj)(commands, this.callsOf(rule)) ? rule : undefined;
    }
    /** More dependencies for a target, or a `set` under a condition, define nothing. */
    keysIn(commands) {
        return commands.flatMap(({ name, args }) => {
            if (name === 'set' && commands.length === 1) {
                return this.keyOf(positionalRule(name, (0,cmake_arguments/* unquote */._n)(args[0] ?? ''), []));
            }
            const signature = this.byLowerName.get(name);
            const value = args[args.includes('NAME') ? args.indexOf('NAME') + 1 : 1];
            return signature && value
                ? this.keyOf({ command: signature.name, name: (0,cmake_arguments/* unquote */._n)(value), fields: [] })
                : [];
        });
    }
    keysUsedIn() {
        return [];
    }
    /** A kept block may add to a variable that a rule sets. */
    mayRepeat({ command }) {
        return command === 'set';
    }
    differences(wanted, found) {
        const shown = ({ fields }, key) => {
            const values = fields.find((field) => field.key === key)?.values;
            return values?.length === 0 ? 'true' : (values ?? []).join(', ');
        };
        return (0,collections/* unique */.Am)([...wanted.fields, ...found.fields].map(({ key }) => key))
            .map((field) => ({ field, wanted: shown(wanted, field), found: shown(found, field) }))
            .filter((difference) => difference.wanted !== difference.found);
    }
    guess({ name, args }) {
        if (POSITIONAL.has(name)) {
            const [first = '', ...rest] = args.map(cmake_arguments/* unquote */._n);
            const isPlain = name !== 'set' || !rest.some((value) => SET_KEYWORDS.includes(value));
            return isPlain ? positionalRule(name, first, rest) : undefined;
        }
        const signature = this.byLowerName.get(name);
        const fields = signature && readFields(args, signature.keywords);
        return fields && keywordRule(signature.name, fields);
    }
}

;// CONCATENATED MODULE: ./src/rules/shapes.ts
// What each rule may say in a manifest.






const shapes_name = (0,options_shape/* scalar */.d_)({
    ...(0,types/* validated */.Pf)((0,types/* matching */.wC)(/^[^\s;]+$/, 'one word'), cmake_arguments/* checkValue */.Su),
    schema: types/* string */.Yj.schema,
});
/** In the schema a flag may also be a matrix expression. */
const flag = { ...types/* boolean */.zM, schema: { type: ['boolean', 'string'] } };
function notOneOf(keywords) {
    return (value) => keywords.includes(value)
        ? new invalid/* Invalid */.WO(`CMake would take ${(0,wording/* quoted */.TL)(value)} for a keyword`)
        : value;
}
function valuesShape(kind, text) {
    const unlessEmpty = (values) => values.length > 0 && values;
    switch (kind) {
        case 'string':
            return (0,options_shape/* refined */.S)((0,options_shape/* scalar */.d_)(text), (value) => [value]);
        case 'flag':
            return (0,options_shape/* refined */.S)((0,options_shape/* scalar */.d_)(flag), (isOn) => isOn && []);
        case 'list':
            return (0,options_shape/* refined */.S)((0,options_shape/* listOf */.c3)((0,options_shape/* scalar */.d_)(text)), unlessEmpty);
        case 'map': {
            const item = (0,types/* validated */.Pf)(types/* string */.Yj, cmake_arguments/* checkListItem */.MJ);
            return (0,options_shape/* refined */.S)((0,options_shape/* mapOf */.A7)((0,options_shape/* scalar */.d_)(item), item), (map) => unlessEmpty([...map].map((pair) => pair.join('='))));
        }
    }
}
function keywordShape(command, keywords) {
    const text = (0,types/* validated */.Pf)((0,types/* validated */.Pf)(types/* string */.Yj, cmake_arguments/* checkListItem */.MJ), notOneOf(keywords.map((each) => each.keyword)));
    const keyed = keywords.map((each) => ({ ...each, key: each.keyword.toLowerCase() }));
    const fields = Object.fromEntries(keyed.map(({ key, kind }) => [key, valuesShape(kind, text)]));
    const required = keyed.filter((each) => each.required).map(({ key }) => key);
    return (0,options_shape/* refined */.S)((0,options_shape/* record */.g1)(fields, required), (given) => keywordRule(command, keyed.flatMap(({ key, kind, default: isOn }) => {
        const values = Object.hasOwn(given, key) ? given[key] : kind === 'flag' && isOn && [];
        return values ? { key, values } : [];
    })));
}
const setValue = (0,types/* validated */.Pf)((0,types/* validated */.Pf)(types/* string */.Yj, cmake_arguments/* checkValue */.Su), notOneOf(SET_KEYWORDS));
const setValues = (0,options_shape/* refined */.S)((0,options_shape/* listOf */.c3)((0,options_shape/* scalar */.d_)(setValue)), (values) => {
    const broken = values.length > 1 ? values.map(cmake_arguments/* checkListItem */.MJ) : [];
    return broken.find((each) => each instanceof invalid/* Invalid */.WO) ?? values;
});
const set = (0,options_shape/* refined */.S)((0,options_shape/* record */.g1)({ name: shapes_name, value: setValues }, ['name', 'value']), (given) => positionalRule('set', given.name, given.value));
const deps = (0,options_shape/* refined */.S)((0,options_shape/* listOf */.c3)(shapes_name), (targets) => targets.length > 0 ? targets : new invalid/* Invalid */.WO('it needs at least one target'));
const addDependencies = (0,options_shape/* refined */.S)((0,options_shape/* record */.g1)({ target: shapes_name, deps }, ['target', 'deps']), (given) => positionalRule('add_dependencies', given.target, given.deps));
function ruleShapes(signatures) {
    return new Map([
        ...[...signatures].map(([command, keywords]) => [command, keywordShape(command, keywords)]),
        ['set', set],
        ['add_dependencies', addDependencies],
    ]);
}

;// CONCATENATED MODULE: ./src/rules/signatures.ts
const required = (keyword, kind = 'string') => ({
    keyword,
    kind,
    required: true,
});
const optional = (keyword, kind = 'string') => ({ keyword, kind });
const IMPORT_MODEL = [
    required('TARGET_NAME'),
    required('SOURCE'),
    optional('IMPORT_FLAGS', 'list'),
    required('OUTPUT_MLIR_FILE'),
];
/** IREE's CMake functions. Keywords are written in this order. */
const signatures_BUILT_IN = new Map([
    [
        'iree_bytecode_module',
        [
            required('NAME'),
            required('SRC'),
            required('MODULE_FILE_NAME'),
            optional('C_IDENTIFIER'),
            optional('COMPILE_TOOL'),
            optional('STATIC_LIB_PATH'),
            optional('FLAGS', 'list'),
            optional('FRIENDLY_NAME'),
            optional('DEPS', 'list'),
            optional('TESTONLY', 'flag'),
            { ...optional('PUBLIC', 'flag'), default: true },
        ],
    ],
    [
        'iree_fetch_artifact',
        [required('NAME'), required('SOURCE_URL'), required('OUTPUT'), optional('UNPACK', 'flag')],
    ],
    ['iree_import_tf_model', IMPORT_MODEL],
    ['iree_import_tflite_model', IMPORT_MODEL],
    [
        'iree_benchmark_suite_module_test',
        [
            required('NAME'),
            required('DRIVER'),
            required('EXPECTED_OUTPUT'),
            optional('TIMEOUT'),
            required('MODULES', 'map'),
            optional('RUNNER_ARGS', 'list'),
            optional('LABELS', 'list'),
            optional('XFAIL_PLATFORMS', 'list'),
        ],
    ],
]);
function signaturesOf(config) {
    return new Map([...signatures_BUILT_IN, ...config.signatures]);
}

;// CONCATENATED MODULE: ./src/rules/manifest.ts









function readTemplate(item, shapes, complain) {
    if (!(0,options_shape/* expectKind */.Oj)(item, 'map', 'A rule', complain))
        return undefined;
    const axes = item.entries.find(({ key }) => key.text === 'matrix');
    const matrix = axes
        ? matrixShape.read(axes.value, 'matrix', complain)
        : new Map();
    const calls = item.entries.filter((entry) => entry !== axes);
    const unknown = calls.filter(({ key }) => !shapes.has(key.text));
    for (const { key } of unknown) {
        complain(key, (0,invalid/* unknownKey */.a)(key.text, [...shapes.keys(), 'matrix']).about('Unknown rule'));
    }
    if (unknown.length > 0)
        return undefined;
    const [call] = calls;
    const shape = call && shapes.get(call.key.text);
    if (!shape || calls.length > 1) {
        const found = (0,wording/* listed */.KE)(calls.map(({ key }) => key.text)) || 'none';
        complain(item, `Each item of rules must be one rule, but this one has ${found}.`);
        return undefined;
    }
    const size = matrix && measure(call.value, matrix, complain);
    return matrix && size
        ? { command: call.key.text, shape, body: call.value, matrix, size }
        : undefined;
}
/** Whether the expansion stays within the limits. It is counted before any of it is done. */
function isWithinLimits(templates, complain) {
    let [rules, characters] = [0, 0];
    for (const [item, template] of templates) {
        const count = template ? countCombinations(template.matrix) : 1;
        rules += count;
        characters += count * (template?.size ?? 0);
        if (rules > limits/* LIMITS */.b.rules || characters > limits/* LIMITS */.b.outputBytes / 2) {
            const limit = rules > limits/* LIMITS */.b.rules ? `${limits/* LIMITS */.b.rules} rules` : `${limits/* LIMITS */.b.outputBytes / 2 ** 21} MiB`;
            complain(item, `Here the manifest expands past the limit of ${limit}. Split it.`);
            return false;
        }
    }
    return true;
}
function rulesShape(signatures, source) {
    const shapes = ruleShapes(signatures);
    const calls = Object.fromEntries([...shapes].map(([command, { schema }]) => [command, schema]));
    const matrix = {
        description: 'One rule for each combination of these values.',
        ...matrixShape.schema,
    };
    return {
        // Rules that a project declares under `signatures` are not known to the schema.
        schema: {
            type: 'array',
            items: {
                type: 'object',
                properties: { matrix, ...calls },
                additionalProperties: { type: 'object' },
            },
        },
        read(node, subject, complain) {
            if (!(0,options_shape/* expectKind */.Oj)(node, 'list', subject, complain))
                return undefined;
            const templates = node.items.map((item) => [
                item,
                readTemplate(item, shapes, complain),
            ]);
            if (!isWithinLimits(templates, complain))
                return undefined;
            const manifest = { source, rules: new Map(), faultyText: [] };
            const addFaulty = (faulty) => {
                for (const { text } of scalarsIn(faulty))
                    manifest.faultyText.push(text);
            };
            for (const [item, template] of templates) {
                if (!template)
                    addFaulty(item);
                else {
                    for (const body of expand(template.body, template.matrix)) {
                        const rule = template.shape.read(body, template.command, complain);
                        if (rule)
                            manifest.rules.set(rule, template.body);
                        else
                            addFaulty(body);
                    }
                }
            }
            return manifest;
        },
    };
}
function manifestShape(signatures, source) {
    return (0,options_shape/* record */.g1)({ rules: (0,options_shape/* described */.WY)('The CMake calls to write, in order.', rulesShape(signatures, source)) }, ['rules']);
}
function manifestSchema() {
    return manifestShape(BUILT_IN, new SourceText('', '')).schema;
}
function readManifest(tree, file, signatures) {
    const source = (0,host_tree/* readSource */.o$)(tree, file, limits/* LIMITS */.b.sourceBytes, 'bad-rule');
    if (!(source instanceof source_text/* SourceText */.D))
        return { manifest: undefined, problems: [source] };
    const { value, problems } = (0,options_shape/* readYaml */.gM)(source, manifestShape(signatures, source), 'bad-rule');
    return { manifest: value?.rules, problems };
}
/** An item of `rules` with a `#` before each of its lines. */
const COMMENTED_RULE = /^[ \t]*#([ \t]*)- .*(?:\r?\n[ \t]*#\1[ \t]+\S.*){0,1000}/gm;
/** The rules that someone has switched off by turning them into comments. */
function commentedRules({ file, text }, signatures) {
    const rules = [];
    for (const [lines] of text.matchAll(COMMENTED_RULE)) {
        const source = new source_text/* SourceText */.D(file, `rules:\n${lines.replace(/^[ \t]*#/gm, '')}`);
        const { value } = (0,options_shape/* readYaml */.gM)(source, manifestShape(signatures, source), 'bad-rule');
        for (const rule of value?.rules.rules.keys() ?? [])
            rules.push(rule);
        if (rules.length > limits/* LIMITS */.b.rules)
            break;
    }
    return rules;
}

;// CONCATENATED MODULE: ./src/rules/plan.ts











function nameIn(key) {
    return key.slice(key.indexOf('(') + 1, -1);
}
function placeOf({ source, rules }, rule, field) {
    const body = rules.get(rule);
    const entry = body?.kind === 'map' ? body.entries.find(({ key }) => key.text === field) : undefined;
    return source.place((entry?.key ?? body)?.offset ?? 0);
}
function manifestSource(manifest, format, base) {
    const { file } = manifest.source;
    const faulty = new Set(manifest.faultyText);
    // The names that a broken matrix would have given are not known.
    const holdsAll = manifest.faultyText.some((each) => each.includes('${{'));
    const printOf = (rule) => (0,cmake_call/* fingerprint */.Rj)(format.callsOf(rule));
    const commented = (0,collections/* lazy */.RZ)(() => new Set(commentedRules(manifest.source, format.signatures).map(printOf)));
    return {
        file,
        format,
        items: [...manifest.rules.keys()],
        placeOf: (rule, field) => placeOf(manifest, rule, field),
        isHeld: (key) => holdsAll || faulty.has(nameIn(key)),
        isCommentedOut: (rule) => commented().has(printOf(rule)),
        async keysAtBase() {
            const then = await base();
            const rules = then && readManifest(then.tree, file, signaturesOf(then.config)).manifest?.rules;
            return [...(rules?.keys() ?? [])].map((rule) => format.keyOf(rule));
        },
    };
}
/** Usually a matrix with a key that the name does not use. Each rule's text is reported once. */
function repeatedNames(manifest, format) {
    const seen = new Set();
    const repeats = new Map();
    for (const [rule, body] of manifest.rules) {
        const key = format.keyOf(rule);
        const isNamed = !POSITIONAL.has(rule.command) &&
            rule.fields.some((each) => /^(?:target_)?name$/.test(each.key));
        if (isNamed && seen.has(key) && !repeats.has(body)) {
            const message = `More than one ${rule.command} is named ${rule.name}.`;
            repeats.set(body, (0,diagnostic/* warning */.$e)('shared-name', message, { ...placeOf(manifest, rule), test: rule.name }));
        }
        seen.add(key);
    }
    return [...repeats.values()];
}
async function planManifests(project, files, policy, base) {
    const { findings } = policy;
    const signatures = signaturesOf(project.config);
    const format = new RuleFormat(signatures);
    const plan = { rules: 0, rewrites: [] };
    for (const file of files) {
        const outputFile = (0,search/* manifestOutput */.N_)(file);
        if (external_node_path_.posix.basename(outputFile) === search/* PLAIN_OUTPUT */.p) {
            const message = `${search/* PLAIN_OUTPUT */.p} is the output of tables, so a manifest cannot have this name.`;
            findings.add((0,diagnostic/* error */.z3)('bad-rule', message, { file, line: 1, hint: 'Rename it.' }));
            continue;
        }
        const { manifest, problems } = readManifest(project.tree, file, signatures);
        for (const problem of problems)
            findings.add(problem);
        if (!manifest)
            continue;
        for (const repeat of repeatedNames(manifest, format))
            findings.add(repeat);
        plan.rules += manifest.rules.size;
        const source = manifestSource(manifest, format, base);
        const output = (0,outputs_output/* readOutput */.o)(project.tree, outputFile, format, source.items);
        if (!('blocks' in output))
            findings.add(output);
        const rewrite = 'blocks' in output ? (0,compose/* compose */.Z)(await (0,revision/* revise */.L)(source, output, policy)) : undefined;
        if (rewrite)
            plan.rewrites.push(rewrite);
    }
    return plan;
}


/***/ })

};
;