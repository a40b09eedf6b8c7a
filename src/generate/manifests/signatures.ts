// The CMake functions that a manifest can call, with their keywords.
import type { Config, Keyword } from '../../project/config.js'

export type Signatures = ReadonlyMap<string, readonly Keyword[]>

const required = (keyword: string, kind: Keyword['kind'] = 'string'): Keyword => ({
  keyword,
  kind,
  required: true,
})
const optional = (keyword: string, kind: Keyword['kind'] = 'string'): Keyword => ({ keyword, kind })

const IMPORT_MODEL = [
  required('TARGET_NAME'),
  required('SOURCE'),
  optional('IMPORT_FLAGS', 'list'),
  required('OUTPUT_MLIR_FILE'),
]

/** IREE's CMake functions. Keywords are written in this order. */
export const BUILT_IN: Signatures = new Map([
  [
    'iree_bytecode_module',
    [
      required('NAME'),
      required('SRC'),
      optional('MODULE_FILE_NAME'),
      optional('C_IDENTIFIER'),
      optional('COMPILE_TOOL'),
      optional('STATIC_LIB_PATH'),
      optional('FLAGS', 'list'),
      optional('FRIENDLY_NAME'),
      optional('DEPENDS', 'list'),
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
])

export function signaturesOf(config: Config): Signatures {
  return new Map([...BUILT_IN, ...config.signatures])
}
