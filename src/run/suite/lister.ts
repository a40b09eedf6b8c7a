// Puts questions about one build to CTest, and reads the answers.
import path from 'node:path'
import { unique } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { catchSystemError, files } from '../../system/files.js'
import type { Finished } from '../../system/programs.js'
import { removeFile, writeFiles } from '../../system/scratch.js'
import type { Supervisor } from '../../system/supervisor.js'
import { withCanonicalNames, type Variables } from '../../system/variables.js'
import { TEST_FILE } from './build.js'
import { complaintOf } from './ctest.js'
import { parseListing, type ListedTest } from './listing.js'
import {
  ANSWERS,
  customFilesScript,
  includingScript,
  notingScript,
  propertyCallsScript,
  savingVariables,
  type ScriptPaths,
} from './scripts.js'

const CUSTOM_FILES = ['CTestCustom.cmake', 'CTestCustom.ctest']
const LOG_FILE = 'listing.log'
const HOOK_SCRIPT = 'hooks.cmake'
/** For each test that it lists without a command, CTest's log has such a paragraph. */
const SEARCH_IN_LOG =
  /^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm

export interface ListerSetup extends ScriptPaths {
  readonly ctest: string
  /** The folder in which a user would start CTest. */
  readonly start: string
  readonly variables: Variables
  readonly supervisor: Supervisor
  readonly stopSignal: AbortSignal
}

/** A program that CTest has not found. */
export interface MissingProgram {
  readonly name: string
  /** Where it has looked, apart from PATH. They are relative to the test's folder. */
  readonly places: readonly string[]
}

export interface TestList {
  readonly tests: readonly ListedTest[]
  readonly missing: ReadonlyMap<ListedTest, MissingProgram | undefined>
}

/** A list, with what CTest knew when it made it. */
export interface NotedTestList extends TestList {
  readonly version: string
  /** What CTEST_RESOURCE_SPEC_FILE says. */
  readonly specFile: string | undefined
  readonly filesRead: readonly string[]
}

function missingPrograms(tests: readonly ListedTest[], log: string): TestList['missing'] {
  const searches = Array.from(log.matchAll(SEARCH_IN_LOG), ([, name = '', places = '']) => ({
    name,
    places: unique(places.trim().split(/\r?\n/)),
  }))
  const lacking = tests.filter(({ command }) => !command)
  if (searches.length !== lacking.length) return new Map()
  return new Map(lacking.map((test, index) => [test, searches[index]]))
}

export class Lister {
  /** Those with which CTest starts. The custom files may have changed them. */
  variables: Variables
  /** All questions share our folder, so each waits for the one before it. */
  private latest: Promise<unknown> = Promise.resolve()

  constructor(private readonly setup: ListerSetup) {
    this.variables = setup.variables
  }

  hasCustomFiles(): boolean {
    return CUSTOM_FILES.some((name) => files.isFile(path.join(this.setup.start, name)))
  }

  /** Reads the build's custom files and runs the commands of a hook. Returns what those have printed. */
  async readCustomFiles(hook?: 'PRE_TEST' | 'POST_TEST'): Promise<string | Failure> {
    const { ctest, start, folder, supervisor, variables, stopSignal } = this.setup
    if (!this.hasCustomFiles()) return ''
    const refusal = this.write(HOOK_SCRIPT, customFilesScript(this.setup, hook))
    if (refusal) return refusal
    const cmake = path.join(path.dirname(files.realPath(ctest)), 'cmake')
    const args = ['-P', path.join(folder, HOOK_SCRIPT)]
    const answer = await supervisor.capture(cmake, args, { cwd: start, variables, stopSignal })
    if (answer.status !== 0) {
      const orHook = hook ? `, or a command of CTEST_CUSTOM_${hook},` : ''
      return new Failure(
        `its CTestCustom file${orHook} failed: ${complaintOf({ ...answer, stderr: answer.stdout.slice(-1000) + answer.stderr })}`,
      )
    }
    this.variables = this.takeVariables() ?? variables
    return answer.stdout + answer.stderr
  }

  /** `changes` is CMake code that runs after the build's own. */
  list(args: readonly string[], changes = ''): Promise<TestList | Failure> {
    const listing = this.latest.then(() =>
      this.listWith(includingScript(this.setup, changes), args),
    )
    this.latest = listing
    return listing
  }

  async listWithNotes(args: readonly string[]): Promise<NotedTestList | Failure> {
    const list = await this.listWith(notingScript(this.setup), args)
    if (list instanceof Failure) return list
    const [version = '', specFile] = this.take(ANSWERS.facts).split(/\r?\n/)
    const filesRead = unique(this.take(ANSWERS.filesRead).split(/\r?\n/)).filter(
      (file) =>
        file !== '' &&
        path.resolve(this.setup.folder, file) !== path.join(this.setup.folder, TEST_FILE),
    )
    return { ...list, version, specFile: specFile || undefined, filesRead }
  }

  /** The variables that CTest has once it has read the build's test files. */
  async variablesAfterReading(args: readonly string[]): Promise<Variables | Failure> {
    const answer = await this.ask(includingScript(this.setup, savingVariables(this.setup)), [
      '-N',
      ...args,
    ])
    if (answer instanceof Failure) return answer
    return (
      this.takeVariables() ??
      new Failure('its test files set variables with which Node cannot start')
    )
  }

  /** How many tests there are. Unlike the list, this includes those that the configuration lacks. */
  async count(args: readonly string[]): Promise<number | Failure> {
    const answer = await this.ask(includingScript(this.setup), ['-N', ...args])
    return answer instanceof Failure
      ? answer
      : Number(/^Total Tests: (\d+)/m.exec(answer.stdout)?.[1])
  }

  /** The arguments of each call of set_tests_properties that matches `pattern`. */
  async propertyCalls(args: readonly string[], pattern: string): Promise<string[][] | Failure> {
    const answer = await this.ask(propertyCallsScript(this.setup, pattern), ['-N', ...args])
    if (answer instanceof Failure) return answer
    const lines = this.take(ANSWERS.propertyCalls).match(/.+(?= \r?$)/gm) ?? []
    return lines.map((line) => line.split(' ').map((word) => Buffer.from(word, 'hex').toString()))
  }

  private async listWith(script: string, args: readonly string[]): Promise<TestList | Failure> {
    const answer = await this.ask(script, [
      '--show-only=json-v1',
      '--output-log',
      LOG_FILE,
      ...args,
    ])
    const tests = answer instanceof Failure ? answer : parseListing(answer.stdout)
    return tests instanceof Failure
      ? tests
      : { tests, missing: missingPrograms(tests, this.take(LOG_FILE)) }
  }

  private async ask(script: string, args: readonly string[]): Promise<Finished<string> | Failure> {
    const { ctest, folder: cwd, supervisor, stopSignal } = this.setup
    const options = { cwd, variables: this.variables, stopSignal }
    const answer = this.write(TEST_FILE, script) ?? (await supervisor.capture(ctest, args, options))
    return answer instanceof Failure || answer.status === 0
      ? answer
      : new Failure(`ctest cannot list the tests: ${complaintOf(answer)}`)
  }

  private write(name: string, text: string): Failure | undefined {
    return catchSystemError(() => {
      writeFiles(this.setup.folder, { [name]: text })
      return undefined
    })
  }

  /** Reads an answer and removes it, so that it cannot pass for the next one. */
  private take(name: string): string {
    const file = path.join(this.setup.folder, name)
    const text = files.read(file) ?? ''
    removeFile(file)
    return text
  }

  private takeVariables(): Variables | undefined {
    const text = this.take(ANSWERS.variables)
    return text.endsWith('}') ? withCanonicalNames(JSON.parse(text) as Variables) : undefined
  }
}
