// CTest runs in a small folder of ours that includes the build. There tests can be given more
// properties without touching the build, and shards of one build do not share their logs.
import path from 'node:path'
import { quoteLiteral } from '../cmake/arguments.js'
import { Failure } from '../diagnostics/failure.js'
import { unfinished } from '../system/child.js'
import { files, catchSystemError, withSlashes } from '../system/files.js'
import { runInForeground } from '../system/foreground.js'
import { run, type Finished } from '../system/programs.js'
import { removeFolder, writeFiles } from '../system/scratch.js'
import type { Variables } from '../system/variables.js'
import { parseListing, type ListedTest } from './listing.js'
import { parseResults, type Result } from './results.js'

export type Properties = Record<string, string | number>

const SELECTION_FILE = 'selection.txt'
const LARGEST_OUTPUT = 4 * 1024 * 1024
// Versions before 3.24 ignore the last flag, and keep the start of a longer output.
const REPORTING = [
  '-T',
  'Test',
  '--no-compress-output',
  '--output-on-failure',
  '--test-output-size-failed',
  String(LARGEST_OUTPUT),
  '--test-output-truncation',
  'head',
]

const cmakePath = (file: string): string => quoteLiteral(withSlashes(file))

export class Stage {
  constructor(
    private readonly ctest: string,
    private readonly build: string,
    private readonly folder: string,
    private readonly variables: Variables,
  ) {}

  /** Starts afresh, with the build's own CTest settings. */
  prepare(): Failure | undefined {
    const inBuild = (name: string): string => path.join(this.build, name)
    const settings =
      files.read(inBuild('CTestConfiguration.ini')) ??
      files.read(inBuild('DartConfiguration.tcl')) ??
      ''
    return catchSystemError(() => {
      removeFolder(this.folder)
      writeFiles(this.folder, {
        'CTestTestfile.cmake': this.testFile([]),
        'CTestCustom.cmake': this.customFile((hook) => `unset(${hook})`),
        'DartConfiguration.tcl': `${settings}\nBuildDirectory: ${withSlashes(this.folder)}\n`,
      })
      return undefined
    })
  }

  async list(args: readonly string[]): Promise<ListedTest[] | Failure> {
    const options = { cwd: this.folder, variables: this.variables }
    const { status, stdout, stderr } = await run(
      this.ctest,
      ['--show-only=json-v1', ...args],
      options,
    )
    const complaint = stderr.trim().replace(/\s+/g, ' ').replace(/\.$/, '')
    return status === 0
      ? parseListing(stdout.toString())
      : new Failure(`ctest cannot list the tests: ${complaint}`)
  }

  /** Runs the tests at these positions of the listing, counted from 1. */
  async run(
    positions: readonly number[],
    properties: readonly [name: string, Properties][],
    args: readonly string[],
    onOutput: (text: string) => void,
  ): Promise<{ ending: Finished<string>; results: Result[] | Failure }> {
    const refusal = catchSystemError(() => {
      const cmake = path.join(path.dirname(this.ctest), 'cmake')
      const inBuild = withSlashes(`"${cmake}" -E chdir "${this.build}" `)
      // A file, since a long list of numbers is more than a command line takes.
      const selection = `0,0,0,${positions.join(',')}\n`
      writeFiles(this.folder, {
        'CTestTestfile.cmake': this.testFile(properties),
        [SELECTION_FILE]: selection,
        'CTestCustom.cmake': this.customFile(
          (hook) => `list(TRANSFORM ${hook} PREPEND ${quoteLiteral(inBuild)})`,
        ),
      })
    })
    if (refusal instanceof Failure) return { ending: unfinished(refusal.reason), results: refusal }
    const all = [...REPORTING, '-I', path.join(this.folder, SELECTION_FILE), ...args]
    const ending = await runInForeground(this.ctest, all, {
      cwd: this.folder,
      variables: this.variables,
      onOutput,
    })
    const [tag = ''] = (files.read(path.join(this.folder, 'Testing', 'TAG')) ?? '').split(/\r?\n/)
    const xml = files.read(path.join(this.folder, 'Testing', tag, 'Test.xml'))
    return {
      ending,
      results: xml === undefined ? new Failure('ctest wrote no results') : parseResults(xml),
    }
  }

  /** The build's own customisation. Its hooks are off for a listing, and run in the build folder. */
  private customFile(adjust: (hook: string) => string): string {
    const include = `include(${cmakePath(path.join(this.build, 'CTestCustom.cmake'))} OPTIONAL)`
    return [include, ...['CTEST_CUSTOM_PRE_TEST', 'CTEST_CUSTOM_POST_TEST'].map(adjust), ''].join(
      '\n',
    )
  }

  private testFile(properties: readonly [string, Properties][]): string {
    const calls = properties.map(([name, values]) => {
      const pairs = Object.entries(values).map(([key, value]) => `${key} "${value}"`)
      return `set_tests_properties(${quoteLiteral(name)} PROPERTIES ${pairs.join(' ')})\n`
    })
    return `subdirs(${cmakePath(this.build)})\n${calls.join('')}`
  }
}
