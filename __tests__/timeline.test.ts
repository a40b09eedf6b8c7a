import { describe, expect, test } from '@jest/globals'
import { timelineDiagram, timelineLines } from '../src/report/timeline.js'

const BLANK = '\u200b'
const labels = (count) => Array.from({ length: count }, (_, gpu) => `GPU ${gpu}`)
const use = (test, gpu, start, seconds, more = {}) => ({
  ...{ test, gpu, start, seconds, share: 1, hasFailed: false },
  ...more,
})
const SMALL = {
  gpus: labels(2),
  seconds: 120,
  uses: [
    use('train', 0, 0, 60),
    use('infer', 0, 80, 40, { share: 0.5 }),
    use('crash', 1, 120, 0, { hasFailed: true }),
  ],
}

describe('the strips', () => {
  test('show load, idle time, the shortest failure and the time scale', () => {
    expect(timelineLines(SMALL)).toEqual([
      `GPU 0  ${'█'.repeat(30)}${'·'.repeat(10)}${'▄'.repeat(20)}  67% busy`,
      `GPU 1  ${'·'.repeat(59)}X   0% busy`,
      `       0${' '.repeat(26)}1m 0s${' '.repeat(23)}2m 0s  X = failed`,
    ])
  })

  test('add up the tests that share a GPU', () => {
    const uses = labels(8).map((name) => use(name, 0, 0, 0.3, { share: 1 / 8 }))
    const [strip] = timelineLines({ gpus: labels(1), seconds: 0.3, uses })
    expect(strip).toBe(`GPU 0  ${'█'.repeat(60)} 100% busy`)
  })

  test('cope with an empty run', () => {
    expect(timelineLines({ gpus: [], seconds: 0, uses: [] })).toEqual([])
    const [strip] = timelineLines({ gpus: labels(1), seconds: 0, uses: [use('a', 0, 0, 0)] })
    expect(strip).toBe(`GPU 0  ${'·'.repeat(60)}   0% busy`)
  })
})

describe('the diagram', () => {
  test('has a row of bars for each GPU', () => {
    expect(timelineDiagram(SMALL).replaceAll(BLANK, '').split('\n').slice(-7)).toEqual([
      'section GPU 0 · 67%',
      'train :2018-01-01,60000ms',
      ' :done,20000ms',
      'infer :active,40000ms',
      'section GPU 1 · 0%',
      ' :done,2018-01-01,119333ms',
      ' :crit,667ms',
    ])
  })

  test.each([
    [0.3, '%-S.%Ls'],
    [30, '%-Ss'],
    [59.9999, '%-Mm %Ss'],
    [21_600, '%-Hh %Mm'],
  ])('has an axis that suits %d seconds', (seconds, format) => {
    expect(timelineDiagram({ ...SMALL, seconds })).toContain(`axisFormat ${format}\n`)
  })

  test.each([2880, 100_000])('stays small with %d tests, and says what it cut', (count) => {
    const seconds = (21_600 * 16) / count
    const uses = Array.from({ length: count }, (_, index) => {
      const turn = Math.floor(index / 16)
      const more = { share: 0.5, hasFailed: turn % 2 === 0 }
      return use(`test_${index}`, index % 16, turn * seconds, seconds, more)
    })
    const text = timelineDiagram({ gpus: labels(20), seconds: 21_600, uses })
    expect(text.length).toBeLessThanOrEqual(30_000)
    expect(text).toContain('title The first 16 of 20 GPUs over 6h 0m')
  })

  test.each([
    'section',
    'title x',
    'click a href "x"',
    '2020-01-01',
    'a:crit; #35; b',
    '%%{init: {}}%%',
    '<b>x</b> &amp; $$y$$',
    'a\r\n```\u2028section b',
    '',
  ])('keeps the name %j as text', (name) => {
    const text = timelineDiagram({ gpus: [name], seconds: 1, uses: [use(name, 0, 0, 1)] })
    const lines = text.split('\n')
    expect(lines).toHaveLength(12)
    expect(lines.at(-2)).toMatch(/^section \u200b[\w ./…-]* · 100%$/)
    expect(lines.at(-1)).toMatch(/^\u200b[\w ./-]* :2018-01-01,1000ms$/)
  })
})
