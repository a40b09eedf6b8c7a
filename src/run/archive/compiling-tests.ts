// Finds the tests that compile something. They need the compiler where the archive is unpacked.
import { readCache } from '../../cmake/cache.js'
import { unquote } from '../../cmake/arguments.js'
import { parseCommands } from '../../cmake/parser.js'
import { unique } from '../../collections/collections.js'
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { catchSyntaxError, Failure } from '../../diagnostics/failure.js'
import { counted, listed } from '../../diagnostics/wording.js'

const BUILD_FLAGS = ['--build', '--build-and-test']
const BUILD_TOOL = /^CMAKE_(?:\w+_COMPILER|MAKE_PROGRAM)$/

/** `testFiles` are the texts of the build's CTestTestfile.cmake files. */
export function warnOfCompilingTests(build: string, testFiles: readonly string[]): Diagnostic[] {
  const tools = [...readCache(build)]
    .filter(([name, program]) => BUILD_TOOL.test(name) && program)
    .map(([, program]) => program)
  const compiles = ([program = '', ...args]: string[]): boolean =>
    tools.includes(program) ||
    (/(?:cmake|ctest)(?:\.exe)?$/.test(program) && args.some((arg) => BUILD_FLAGS.includes(arg)))
  const names = testFiles
    .filter((text) => [...tools, ...BUILD_FLAGS].some((word) => text.includes(word)))
    .map((text) => catchSyntaxError(() => [...parseCommands(text)]))
    .flatMap((commands) => (commands instanceof Failure ? [] : commands))
    .filter(({ name }) => name === 'add_test')
    .map(({ args }) => args.map(unquote))
    .flatMap(([name = '', ...command]) => (compiles(command) ? [name] : []))
  if (names.length === 0) return []
  const tests = unique(names)
  const message = `The machine that unpacks this archive needs the compiler for ${counted(tests.length, 'test')}: ${listed(tests, 20)}.`
  const hint =
    'The archive has no object files, so they compile again. Run them where you build, and leave them out elsewhere with -E in ctest-args.'
  return [warning('bad-archive', message, { hint })]
}
