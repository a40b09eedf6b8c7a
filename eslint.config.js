import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import typescript from 'typescript-eslint'

/** The folders of src, top layer first. A folder imports only from the layers below it. */
const LAYERS = [
  ['action', 'cli'],
  ['github'],
  ['commands'],
  ['report'],
  ['ports'],
  ['tables', 'manifests', 'environment', 'ctest'],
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

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const notBelow = LAYERS.slice(0, depth + 1).flat()
    const patterns = [
      { regex: `^(\\.\\./)+(${notBelow.join('|')})/`, message: 'Imports point down the layers.' },
    ]
    const paths = Object.keys(PACKAGE_USERS).filter((name) => !PACKAGE_USERS[name].includes(folder))
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { paths, patterns }] },
    }
  }),
)

export default defineConfig(
  { ignores: ['dist/', 'coverage/', 'build/'] },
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
  // The starter is built on its own, so it cannot go through host/.
  { files: ['src/cli/start.ts'], rules: { 'no-restricted-imports': 'off' } },
)
