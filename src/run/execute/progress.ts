// Reads results from what `ctest --verbose` prints, as it comes. CTest's files would serve less well:
// it writes none when it is cancelled, and they grow with what tests print and attach.
//
//       Start  8: name
//   8: Test command: /path/to/program
//   8: Test timeout computed to be: 1500
//   8: a line that the test printed
//    3/11 Test  #8: name ..........***Failed    0.25 sec
import { stripVTControlCharacters } from 'node:util'
import type { Attempt, Outcome } from '../results/results.js'
import { Tail } from './tail.js'
import type { UserArguments } from '../suite/ctest-args.js'

/** One start of a test. */
export interface Execution extends Attempt {
  /** CTest's number for the test in this run. It tells namesakes apart. */
  readonly number: number
  readonly name: string
  readonly outcome: Outcome
  /** False if CTest gave its verdict without running the program. */
  readonly hasRun: boolean
  /** In seconds, by `performance.now`. */
  readonly start: number
  readonly end: number
}

interface Running {
  readonly name: string
  readonly start: number
  readonly output: Tail
  hasRun: boolean
  /** Why it is not going to run. */
  obstacle?: string
}

/** How many characters of output are kept. */
const KEPT = { ofFailure: 100_000, ofAllFailures: 20_000_000, afterThat: 3000, ofOthers: 1000 }

const OUTPUT = /^(\d+): /
const START = /^ +Start +(\d+): ([^]*)$/
const RESULT = /^[\d /]*Test +#(\d+): ([^]*)$/
/** A reason that lists regular expressions takes several lines. */
const RESULT_END = / +(\d+\.\d+) sec$/
const VERDICT = /^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/
const NOT_RUN = 'Not Run'
const NOT_RUN_RESULT = /\*\*\*Not Run +[\d.]+ sec$/
/** CTest tells on its standard error why a test could not start. */
const OBSTACLE =
  /^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/

export const now = (): number => performance.now() / 1000

function verdictOf(text: string): Pick<Execution, 'outcome' | 'reason'> {
  const [, cause = '', passed, words = text] = VERDICT.exec(text) ?? []
  if (passed) return { outcome: 'passed', reason: '' }
  if (words.startsWith('Skipped')) return { outcome: 'skipped', reason: 'It skipped itself' }
  if (words.includes('(Disabled)')) return { outcome: 'skipped', reason: 'Disabled' }
  const reason = `${words} ${cause}`
    .replace(/^Failed +(?=\S)/, '')
    .replace(/\s+/g, ' ')
    .trim()
  return {
    outcome: 'failed',
    reason: reason === 'Failed' ? 'its exit status means failure' : reason,
  }
}

export class Progress {
  private readonly finished: Execution[] = []
  private readonly running = new Map<number, Running>()
  private readonly obstacles: string[] = []
  private latest: Running | undefined
  /** The test whose command and variables CTest is printing. Their further lines have no number. */
  private starting: number | undefined
  private unfinishedResult = ''
  private room = KEPT.ofAllFailures

  constructor(
    private readonly verbosity: UserArguments['verbosity'],
    private readonly print: (lines: string) => void,
  ) {}

  readonly onLine = (typed: string): void => {
    if (this.verbosity === 'verbose') this.print(`${typed}\n`)
    const output = this.unfinishedResult ? null : OUTPUT.exec(typed)
    if (output) this.readOutput(Number(output[1]), typed.slice(output[0].length))
    else this.readOwnLine(this.unfinishedResult + stripVTControlCharacters(typed))
  }

  readonly onError = (line: string): void => {
    if (OBSTACLE.test(line)) this.obstacles.push(line.replace(/:$/, ''))
    // Its closing advice is about a run of plain CTest.
    if (
      !/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(line)
    ) {
      this.print(`${line}\n`)
    }
  }

  /** All that has started, once CTest has ended. What has not finished is lost. */
  executions(): Execution[] {
    const isUnexplained = ({ reason }: Execution): boolean => reason === NOT_RUN
    const obstacles =
      this.finished.filter(isUnexplained).length === this.obstacles.length
        ? this.obstacles.toReversed()
        : []
    const unfinished = [...this.running].map(([number, test]) =>
      this.executionOf(
        number,
        test,
        { outcome: 'lost', reason: 'it was still running' },
        now() - test.start,
      ),
    )
    const explained = this.finished.map((each) =>
      isUnexplained(each) ? { ...each, reason: obstacles.pop() ?? NOT_RUN } : each,
    )
    return [...explained, ...unfinished]
  }

  private readOutput(number: number, line: string): void {
    const test = this.running.get(number)
    if (test?.hasRun) test.output.add(line)
    else if (test && line.startsWith('Test command:')) this.starting = number
    else if (test && line.startsWith('Test timeout computed to be:')) {
      test.hasRun = true
      this.starting = undefined
    }
  }

  private readOwnLine(line: string): void {
    const [start, result] = [START.exec(line), RESULT.exec(line)]
    if (this.starting !== undefined && (start ?? result)) {
      // Only a test that cannot start gets its result here. Any other such line is part of an argument.
      if (Number(result?.[1]) !== this.starting || !NOT_RUN_RESULT.test(line)) return
      this.starting = undefined
    }
    if (start) {
      this.latest = {
        name: start[2] ?? '',
        start: now(),
        output: new Tail(KEPT.ofFailure),
        hasRun: false,
      }
      this.running.set(Number(start[1]), this.latest)
      this.show(line)
    } else if (result) {
      this.unfinishedResult = RESULT_END.test(line) ? '' : `${line}\n`
      if (!this.unfinishedResult) this.readResult(Number(result[1]), result[2] ?? '', line)
    } else if (line.startsWith('Failed test dependencies:') && this.latest) {
      this.latest.obstacle = `the setup of its fixture failed (${line.replace(/.*?: /, '')})`
    }
  }

  private readResult(number: number, text: string, line: string): void {
    const test = this.running.get(number)
    if (!test) return
    this.running.delete(number)
    const afterName = text.startsWith(test.name) ? text.slice(test.name.length) : text
    const { outcome, reason } = verdictOf(afterName.replace(RESULT_END, ''))
    const seconds = Number(RESULT_END.exec(text)?.[1])
    const execution = this.executionOf(
      number,
      test,
      { outcome, reason: test.obstacle ?? reason },
      seconds,
    )
    this.finished.push(execution)
    this.show(outcome === 'failed' && execution.output ? `${line}\n${execution.output}` : line)
  }

  private executionOf(
    number: number,
    test: Running,
    verdict: Pick<Execution, 'outcome' | 'reason'>,
    seconds: number,
  ): Execution {
    const isFailure = verdict.outcome === 'failed' || verdict.outcome === 'lost'
    const kept = isFailure ? (this.room > 0 ? KEPT.ofFailure : KEPT.afterThat) : KEPT.ofOthers
    const output = stripVTControlCharacters(test.output.last(kept))
    if (isFailure) this.room -= output.length
    const { name, start, hasRun } = test
    return { number, name, ...verdict, seconds, output, hasRun, start, end: now() }
  }

  private show(lines: string): void {
    if (this.verbosity === 'normal') this.print(`${lines}\n`)
  }
}
