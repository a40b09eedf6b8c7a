import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import typescript from 'typescript-eslint'

/** The folders of src, top layer first. A folder imports only from the layers below it. */
const LAYERS = [
  ['action', 'cli'],
  ['github', 'workflow'],
  ['commands'],
  ['report', 'pipeline', 'import'],
  ['ports'],
  ['tables', 'manifests', 'environment', 'ctest', 'archive'],
  ['project', 'reconcile'],
  ['cmake', 'options'],
  ['system'],
  ['diagnostics'],
  ['collections'],
]

const PACKAGE_USERS = {
  '@actions/core': ['action', 'github'],
  '@actions/github': ['action', 'github'],
  '@actions/exec': ['system'],
  'node:child_process': ['system'],
  'node:fs': ['system'],
}

/** `no-restricted-imports` does not look at `import()`, so a second rule does that. */
function forbidImports(patterns) {
  const calls = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=${new RegExp(regex)}]`,
    message,
  }))
  const computed = {
    selector: 'ImportExpression[source.type!="Literal"]',
    message: 'Give import() a plain string, so that its layer can be checked.',
  }
  return {
    'no-restricted-imports': ['error', { patterns }],
    'no-restricted-syntax': ['error', ...calls, computed],
  }
}

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const notBelow = LAYERS.slice(0, depth + 1).flat()
    const packages = Object.keys(PACKAGE_USERS).filter(
      (name) => !PACKAGE_USERS[name].includes(folder),
    )
    return {
      files: [`src/${folder}/**`],
      rules: forbidImports([
        { regex: `^(\\.\\./)+(${notBelow.join('|')})/`, message: 'Imports point down the layers.' },
        ...packages.map((name) => ({
          regex: `^${name}($|/)`,
          message: `Only these folders may use ${name}: ${PACKAGE_USERS[name].join(', ')}.`,
        })),
      ]),
    }
  }),
)

export default defineConfig(
  { ignores: ['dist/', 'coverage/', 'build/', '__tests__/golden/'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**', 'scripts/**'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // An empty input or variable counts as not given, so `||` is meant on strings.
      '@typescript-eslint/prefer-nullish-coalescing': [
        'error',
        { ignorePrimitives: { string: true } },
      ],
    },
  },
  layerRules,
)
