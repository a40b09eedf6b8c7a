import path from 'node:path'
import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import typescript from 'typescript-eslint'

/**
 * The parts of src, top layer first. A file belongs to the longest path here that it starts with.
 * It may import from its own part, and from the layers below.
 */
const LAYERS = [
  ['action/index', 'cli'],
  ['workflow'],
  ['action'],
  ['github'],
  ['commands'],
  ['report'],
  ['run/archive'],
  ['run'],
  ['run/execute'],
  ['run/schedule', 'run/host'],
  ['run/results'],
  ['run/suite'],
  ['generate/import'],
  ['generate/plan'],
  ['generate/ports', 'generate/agreement'],
  ['generate/tables', 'generate/manifests', 'environment', 'github/event'],
  ['generate/sources', 'generate/outputs'],
  ['project'],
  ['cmake', 'options'],
  ['system'],
  ['diagnostics'],
  ['collections'],
]

const PACKAGE_USERS = {
  '@actions/core': ['action', 'github', 'workflow'],
  '@actions/github': ['action', 'github'],
  '@actions/exec': ['system'],
  'node:child_process': ['system'],
  'node:fs': ['system', 'run', 'workflow/job'],
}

const isInside = (file, part) => file === part || file.startsWith(`${part}/`)
const depthOf = (part) => LAYERS.findIndex((layer) => layer.includes(part))
const partOf = (file) =>
  LAYERS.flat()
    .filter((part) => isInside(file, part))
    .sort((a, b) => b.length - a.length)[0]

/** What is wrong with an import, if anything is. `file` is relative to src, without its ending. */
function faultOfImport(file, imported) {
  if (typeof imported !== 'string') return 'Give import() a plain string.'
  if (imported.startsWith('.') && imported.endsWith('.js')) {
    const [from, to] = [file, path.posix.join(file, '..', imported.slice(0, -3))].map(partOf)
    return from === to || depthOf(to) > depthOf(from) ? undefined : `${to} is not below ${from}.`
  }
  const [name, users] = Object.entries(PACKAGE_USERS).find(([key]) => isInside(imported, key)) ?? []
  return !name || users.some((part) => isInside(file, part))
    ? undefined
    : `Only these folders may use ${name}: ${users.join(', ')}.`
}

const layers = {
  create(context) {
    const fromSource = path.relative(path.join(import.meta.dirname, 'src'), context.filename)
    const file = fromSource.replaceAll(path.sep, '/').replace(/\.ts$/, '')
    function check({ source }) {
      const message = source && faultOfImport(file, source.value)
      if (message) context.report({ node: source, message })
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration': check }
  },
}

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
  {
    files: ['src/**'],
    plugins: { local: { rules: { layers } } },
    rules: { 'local/layers': 'error' },
  },
)
