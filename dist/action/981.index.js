"use strict";
exports.id = 981;
exports.ids = [981];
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

/***/ 3981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CONFIG_SCHEMA: () => (/* binding */ CONFIG_SCHEMA),
  readConfig: () => (/* binding */ readConfig)
});

// EXTERNAL MODULE: ./src/diagnostics/invalid.ts
var invalid = __webpack_require__(7743);
// EXTERNAL MODULE: ./src/host/collections.ts
var collections = __webpack_require__(1299);
// EXTERNAL MODULE: ./src/options/shape.ts + 1 modules
var options_shape = __webpack_require__(6743);
// EXTERNAL MODULE: ./src/options/types.ts
var types = __webpack_require__(351);
;// CONCATENATED MODULE: ./src/options/declarations.ts
// Option groups that a project declares in YAML, read into the same model as the built-in ones.



const declarations_name = (0,types/* matching */.wC)(/^[A-Za-z_][\w-]*$/, 'a name of letters, digits, _ and -');
const variable = (0,options_shape/* scalar */.d_)(types/* variableName */.cG);
function elementType({ type, of, min, max, choices }) {
    const kind = type === 'list' ? (of ?? 'string') : type;
    if (kind !== 'integer' && (min ?? max) !== undefined) {
        return new invalid/* Invalid */.WO('min and max are for integers');
    }
    if (kind !== 'string' && choices)
        return new invalid/* Invalid */.WO('choices are for strings');
    if (kind === 'boolean')
        return types/* boolean */.zM;
    if (kind === 'integer')
        return (0,types/* integer */.nd)({ min, max });
    return choices ? (0,types/* choice */.Yq)(choices) : types/* string */.Yj;
}
function toOption(declaration) {
    const { separator = ',', description = '' } = declaration;
    const isList = declaration.type === 'list';
    if (!isList && (declaration.of ?? declaration.separator) !== undefined) {
        return new invalid/* Invalid */.WO('of and separator are for lists');
    }
    const element = elementType(declaration);
    if (element instanceof invalid/* Invalid */.WO)
        return element;
    const type = isList ? (0,types/* list */.p_)(element, separator) : element;
    const fallback = declaration.default && type.parse(declaration.default.join(separator));
    if (fallback instanceof invalid/* Invalid */.WO)
        return new invalid/* Invalid */.WO(`its default ${fallback.reason}`);
    return { type, default: fallback, description, variable: declaration.variable };
}
const declaration = (0,options_shape/* record */.g1)({
    type: (0,options_shape/* scalar */.d_)((0,types/* choice */.Yq)(['boolean', 'integer', 'string', 'list'])),
    of: (0,options_shape/* described */.WY)("The type of a list's items.", (0,options_shape/* scalar */.d_)((0,types/* choice */.Yq)(['integer', 'string']))),
    separator: (0,options_shape/* described */.WY)("What stands between a list's items.", (0,options_shape/* scalar */.d_)((0,types/* matching */.wC)(/./, 'a character'))),
    min: (0,options_shape/* scalar */.d_)((0,types/* integer */.nd)()),
    max: (0,options_shape/* scalar */.d_)((0,types/* integer */.nd)()),
    choices: (0,options_shape/* listOf */.c3)((0,options_shape/* scalar */.d_)(types/* string */.Yj)),
    default: (0,options_shape/* described */.WY)('What the program assumes. It is not exported.', (0,options_shape/* listOf */.c3)((0,options_shape/* scalar */.d_)(types/* string */.Yj))),
    description: (0,options_shape/* scalar */.d_)(types/* string */.Yj),
    variable: (0,options_shape/* described */.WY)('The variable, if not the one that the groups derive.', variable),
}, ['type']);
function byName(shape) {
    return (0,options_shape/* refined */.S)((0,options_shape/* mapOf */.A7)(shape, declarations_name), (entries) => Object.fromEntries(entries));
}
const optionGroups = byName({
    schema: { $ref: '#/definitions/group' },
    read: (node, subject, complain) => group.read(node, subject, complain),
});
const group = (0,options_shape/* record */.g1)({
    prefix: (0,options_shape/* described */.WY)("The group's part of each variable. By default, its name in capitals.", variable),
    options: byName((0,options_shape/* refined */.S)(declaration, toOption)),
    groups: optionGroups,
});
const GROUP_DEFINITIONS = { group: group.schema };

// EXTERNAL MODULE: ./src/project/config.ts
var config = __webpack_require__(3515);
// EXTERNAL MODULE: ./src/project/settings.ts
var settings = __webpack_require__(5552);
;// CONCATENATED MODULE: ./src/project/config-file.ts







const port = (0,options_shape/* scalar */.d_)((0,types/* integer */.nd)({ min: 1, max: 65535 }));
const ports = (0,options_shape/* refined */.S)((0,options_shape/* record */.g1)({ first: port, last: port }, ['first', 'last']), (range) => range.first <= range.last ? range : new invalid/* Invalid */.WO('first is above last'));
const archWord = (0,types/* validated */.Pf)((0,types/* matching */.wC)(/^[\w-]+$/, 'one word'), (word) => word.toLowerCase());
const runType = (0,types/* validated */.Pf)((0,types/* matching */.wC)(/^[\w:.-]+$/, 'one word'), (word) => word.toUpperCase());
const archVariables = (0,options_shape/* refined */.S)((0,options_shape/* listOf */.c3)((0,options_shape/* scalar */.d_)(types/* variableName */.cG)), (variables) => variables.length > 0 ? variables : new invalid/* Invalid */.WO('it needs at least one variable'));
const keyword = (0,options_shape/* record */.g1)({
    keyword: (0,options_shape/* scalar */.d_)((0,types/* matching */.wC)(/^[A-Z][A-Z\d_]*$/, 'a keyword in capitals')),
    kind: (0,options_shape/* scalar */.d_)((0,types/* choice */.Yq)(['string', 'list', 'flag', 'map'])),
    required: (0,options_shape/* scalar */.d_)(types/* boolean */.zM),
    default: (0,options_shape/* described */.WY)('For a flag: whether it is on unless a rule says otherwise.', (0,options_shape/* scalar */.d_)(types/* boolean */.zM)),
}, ['keyword', 'kind']);
const signature = (0,options_shape/* refined */.S)((0,options_shape/* listOf */.c3)(keyword), (keywords) => (0,collections/* unique */.Am)(keywords.map((each) => each.keyword)).length === keywords.length
    ? keywords
    : new invalid/* Invalid */.WO('a keyword is listed twice'));
const NOT_A_FUNCTION = /^(?:matrix|set|add_dependencies|else(?:if)?|(?:end)?(?:if|foreach|while|function|macro|block))$/i;
const functionName = (0,types/* validated */.Pf)((0,types/* matching */.wC)(/^[A-Za-z_]\w*$/, 'a function name'), (name) => NOT_A_FUNCTION.test(name) ? new invalid/* Invalid */.WO(`${name} cannot be given a signature`) : name);
const CONFIG = (0,options_shape/* record */.g1)({
    dialect: (0,options_shape/* described */.WY)("Which version of Paddle's script to write like.", (0,options_shape/* scalar */.d_)((0,types/* choice */.Yq)(settings/* DIALECTS */.O9))),
    exclude: (0,options_shape/* described */.WY)('Globs, relative to this file, to leave out.', (0,options_shape/* listOf */.c3)((0,options_shape/* scalar */.d_)(types/* string */.Yj))),
    ports: (0,options_shape/* described */.WY)('The range that tests get their ports from.', ports),
    archs: (0,options_shape/* described */.WY)('Words for the arch column, each with the CMake variables that turn it on.', (0,options_shape/* mapOf */.A7)(archVariables, archWord)),
    'run-types': (0,options_shape/* described */.WY)('More words for the run_type column.', (0,options_shape/* listOf */.c3)((0,options_shape/* scalar */.d_)(runType))),
    signatures: (0,options_shape/* described */.WY)('CMake functions that manifests can call, each with its keywords in order.', (0,options_shape/* mapOf */.A7)(signature, functionName)),
    'option-groups': (0,options_shape/* described */.WY)("The project's own typed options.", optionGroups),
});
const CONFIG_SCHEMA = { ...CONFIG.schema, definitions: GROUP_DEFINITIONS };
function readConfig(source) {
    const { value, problems } = (0,options_shape/* readYaml */.gM)(source, CONFIG, 'bad-config');
    return value ? { ...config/* DEFAULT_CONFIG */.PV, ...value } : problems;
}


/***/ })

};
;