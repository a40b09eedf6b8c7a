// Reads and checks cmake-rig.yml.
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import type { SourceText } from '../diagnostics/source-text.js'
import { closest, quoted } from '../diagnostics/wording.js'
import { unique } from '../collections/collections.js'
import { GROUP_DEFINITIONS, optionGroups } from '../options/declarations.js'
import { gpuNeed } from '../options/gpu-need.js'
import { described, listOf, mapOf, readYaml, record, refined, scalar } from '../options/shape.js'
import {
  boolean,
  choice,
  integer,
  matching,
  pattern,
  string,
  validated,
  variableName,
} from '../options/types.js'
import { DEFAULT_CONFIG, type Config } from './config.js'
import { DIALECTS } from './settings.js'
import { ARCH_KEY, VENDOR_NAMES } from './vendors.js'

const port = scalar(integer({ min: 1, max: 65535 }))

const ports = refined(record({ first: port, last: port }, ['first', 'last']), (range) =>
  range.first <= range.last ? range : new Failure('first is above last'),
)

const archWord = validated(matching(/^[\w-]+$/, 'one word'), (word) => word.toLowerCase())
const runType = validated(matching(/^[\w:.-]+$/, 'one word'), (word) => word.toUpperCase())

const archVariables = refined(listOf(scalar(variableName)), (variables) =>
  variables.length > 0 ? variables : new Failure('it needs at least one variable'),
)

const KEY_WORDS = [...VENDOR_NAMES, 'none']

const vendorOrArch = validated(string, (typed) => {
  const key = typed.toLowerCase()
  if (KEY_WORDS.includes(key) || ARCH_KEY.test(key)) return key
  const bare = key.replace(/^sm_?|^compute_|\./g, '')
  const reason = `${quoted(typed)} is not ${KEY_WORDS.join(', ')}, or an architecture such as 90 or gfx942`
  return new Failure(reason, ARCH_KEY.test(bare) ? bare : closest(key, KEY_WORDS))
})

const cacheName = matching(/^[A-Za-z_][\w.+-]*$/, 'the name of a CMake variable')

const gpuRule = refined(
  record(
    {
      name: scalar(pattern),
      label: scalar(pattern),
      gpus: scalar(gpuNeed),
      split: scalar(integer({ min: 1, max: 1000 })),
    },
    ['gpus'],
  ),
  (rule) =>
    (rule.name ?? rule.label)
      ? rule
      : new Failure('a rule needs name or label. For all other tests, set gpus-per-test'),
)

const keyword = record(
  {
    keyword: scalar(matching(/^[A-Z][A-Z\d_]*$/, 'a keyword in capitals')),
    kind: scalar(choice(['string', 'list', 'flag', 'map'])),
    required: scalar(boolean),
    default: described(
      'For a flag: whether it is on unless a rule says otherwise.',
      scalar(boolean),
    ),
  },
  ['keyword', 'kind'],
)

const signature = refined(listOf(keyword), (keywords) =>
  unique(keywords.map((each) => each.keyword)).length === keywords.length
    ? keywords
    : new Failure('a keyword is listed twice'),
)

const NOT_A_FUNCTION =
  /^(?:matrix|set|add_dependencies|else(?:if)?|(?:end)?(?:if|foreach|while|function|macro|block))$/i

const functionName = validated(matching(/^[A-Za-z_]\w*$/, 'a function name'), (name) =>
  NOT_A_FUNCTION.test(name) ? new Failure(`${name} cannot be given a signature`) : name,
)

const CONFIG = record({
  dialect: described("Which version of Paddle's script to write like.", scalar(choice(DIALECTS))),
  exclude: described('Globs, relative to this file, to leave out.', listOf(scalar(string))),
  ports: described('The range that tests get their ports from.', ports),
  archs: described(
    'Words for the arch column, each with the CMake variables that turn it on.',
    mapOf(archVariables, archWord),
  ),
  'run-types': described('More words for the run_type column.', listOf(scalar(runType))),
  'cmake-variables': described(
    'For a vendor, an architecture or none: the CMake variables that CMAKE_RIG_CACHE sets.',
    mapOf(mapOf(scalar(string), cacheName), vendorOrArch),
  ),
  'test-gpus': described(
    'How many GPUs tests need, by regular expressions for their name and labels. The first rule that matches decides.',
    listOf(gpuRule),
  ),
  signatures: described(
    'CMake functions that manifests can call, each with its keywords in order.',
    mapOf(signature, functionName),
  ),
  'option-groups': described("The project's own typed options.", optionGroups),
})

export const CONFIG_SCHEMA = { ...CONFIG.schema, definitions: GROUP_DEFINITIONS }

export function readConfig(source: SourceText): Config | ReportedFailure {
  const { value, problems } = readYaml(source, CONFIG, 'bad-config')
  return value ? { ...DEFAULT_CONFIG, ...value } : new ReportedFailure(problems)
}
