// What each GPU did during a run, as strips of text or as a Mermaid diagram.
import type { GpuUse, Timeline } from '../run/results/timeline.js'
import { counted, duration, shorten, visible } from '../diagnostics/wording.js'

interface Slice {
  load: number
  main?: GpuUse // The test with the highest rank gives the slice its name.
  rank: number
}

type Bar = [name: string, tag: string, milliseconds: number]

const STRIP_WIDTH = 60
const MOST = { gpus: 16, slices: 180, characters: 30_000, name: 60, label: 16 }
/** The width is fixed, so we know about how many letters fit across the diagram. */
const LAYOUT = { displayMode: 'compact', useWidth: 900, barHeight: 22, barGap: 6, rightPadding: 30 }
const LETTERS_ACROSS = 120
/** Mermaid has four kinds of bar, and a tag chooses the kind. */
const TAGS = { full: '', partial: 'active,', idle: 'done,', failed: 'crit,' }
const KEY = { 'fully used': TAGS.full, 'partly used': TAGS.partial, failed: TAGS.failed }
const BLANK = '\u200b' // It has no width. A name that starts with it is never empty or a keyword.
/** These colours work on both a light and a dark page. */
const FILLS = { task: '#1f6feb', activeTask: '#a5d0ff', doneTask: '#8b949e22', crit: '#da3633' }

/** Cuts the run into equal slices, so the size of a picture does not depend on the tests. */
function sliced({ gpus, seconds, uses }: Timeline, count: number): Slice[][] {
  const rows = gpus.map((): Slice[] => Array.from({ length: count }, () => ({ load: 0, rank: 0 })))
  const scale = seconds > 0 ? count / seconds : 0
  for (const use of uses) {
    const [from, to] = [use.start * scale, (use.start + use.seconds) * scale]
    // The margin keeps a rounding error from spilling into the next slice.
    const first = Math.max(0, Math.min(count - 1, Math.floor(from + 1e-6)))
    const end = Math.max(first + 1, Math.ceil(to - 1e-6))
    rows[use.gpu]?.slice(first, end).forEach((slice, index) => {
      const overlap = Math.max(0, Math.min(to, first + index + 1) - Math.max(from, first + index))
      slice.load += overlap * use.share
      // A failure always wins, however short it is. Among equals, the longest test wins.
      const rank = (use.hasFailed ? 2 : 0) + overlap + (to - from) / count / 1000
      if (rank > slice.rank) [slice.main, slice.rank] = [use, rank]
    })
  }
  return rows
}

function busy(row: readonly Slice[]): string {
  const sum = row.reduce((total, { load }) => total + Math.min(1, load), 0)
  return `${Math.round((100 * sum) / row.length)}%`
}

export function busyNote(timeline: Timeline): string {
  const { length } = timeline.gpus
  const share = busy(sliced(timeline, 1).flat())
  return `${length === 1 ? 'The GPU was' : `The ${length} GPUs were`} busy for ${share} of ${duration(timeline.seconds)}.`
}

export function timelineLines(timeline: Timeline): string[] {
  if (timeline.gpus.length === 0) return []
  const labels = timeline.gpus.map((label) => visible(label).replace(/\s/g, ' '))
  const width = Math.max(...labels.map(({ length }) => length))
  const block = ({ load, main }: Slice): string =>
    main?.hasFailed ? 'X' : '·▁▂▃▄▅▆▇█'.charAt(load && Math.min(8, Math.round(load * 8) || 1))
  const strip = (row: Slice[], gpu: number): string =>
    `${(labels[gpu] ?? '').padEnd(width)}  ${row.map(block).join('')} ${busy(row).padStart(4)} busy`
  const middle = duration(timeline.seconds / 2)
  const left = '0'.padEnd((STRIP_WIDTH - middle.length) / 2) + middle
  const scale = left + duration(timeline.seconds).padStart(STRIP_WIDTH - left.length)
  const key = timeline.uses.some(({ hasFailed }) => hasFailed) ? '  X = failed' : ''
  return [...sliced(timeline, STRIP_WIDTH).map(strip), `${' '.repeat(width)}  ${scale}${key}`]
}

/** Keeps only the characters that mean nothing to Mermaid, Markdown or HTML. */
function plain(text: string, limit: number): string {
  return shorten(text, limit).replace(/[^\p{L}\p{N} .,/+=()…-]/gu, '_')
}

/** Mermaid would draw a name that is too long over the next bar, so we cut it or leave it out. */
function fitted(name: string, part: number): string {
  const letterWidth = /[^ -~]/.test(name) ? 2 : /[A-Z]{4}/.test(name) ? 1.4 : 1
  const room = Math.min(MOST.name, Math.floor((part * LETTERS_ACROSS) / letterWidth))
  return room >= Math.min(name.length, 10) ? plain(name, room) : ''
}

function tagAt(row: readonly Slice[], index: number): string {
  const [before = 0, load = 0, after = 0] = [-1, 0, 1].map((step) => row[index + step]?.load)
  if (row[index]?.main?.hasFailed) return TAGS.failed
  // The slice in which a full stretch starts or ends is not a partly used stretch.
  const isEdge = Math.min(before, after) === 0 && Math.max(before, after) >= 0.9
  if (load >= 0.9 || (isEdge && load >= 0.5)) return TAGS.full
  return load === 0 || isEdge ? TAGS.idle : TAGS.partial
}

/** Each bar starts where the one before it ends. Idle time is a bar too. */
function section(title: string, bars: readonly Bar[]): string[] {
  // Mermaid reads and prints this date in the viewer's time zone, so it is midnight everywhere.
  const start = (index: number): string => (index === 0 ? '2018-01-01,' : '')
  const lines = bars.map(([name, tag, ms], at) => `${BLANK}${name} :${tag}${start(at)}${ms}ms`)
  return [`section ${title}`, ...lines]
}

function barsOf(row: readonly Slice[], milliseconds: number): Bar[] {
  const timeAt = (index: number): number => Math.round((index * milliseconds) / row.length)
  // Short tests join into one bar. A long test gets a bar of its own.
  const isLong = ({ seconds }: GpuUse): boolean => seconds * 1000 >= milliseconds / 30
  const names = row.map(({ main }) => (main && (main.hasFailed || isLong(main)) ? main.test : ''))
  const bars: Bar[] = []
  for (let from = 0, to = 1; to <= row.length; to++) {
    const tag = tagAt(row, from)
    const isSame = tag === TAGS.idle || names[to] === names[from]
    if (to < row.length && tagAt(row, to) === tag && isSame) continue
    const name = tag === TAGS.idle ? '' : fitted(names[from] ?? '', (to - from) / row.length)
    bars.push([name, tag, timeAt(to) - timeAt(from)])
    from = to
  }
  return bars
}

function axisFormat(milliseconds: number): string {
  if (milliseconds < 10_000) return '%-S.%Ls'
  if (milliseconds < 60_000) return '%-Ss'
  if (milliseconds < 3_600_000) return '%-Mm %Ss'
  return milliseconds < 86_400_000 ? '%-Hh %Mm' : 'day %-d %Hh'
}

/** A Gantt chart without the code fence. It uses fewer slices when the text gets too long. */
export function timelineDiagram(timeline: Timeline): string {
  const total = Math.max(MOST.slices, Math.round(timeline.seconds * 1000))
  const gpus = timeline.gpus.slice(0, MOST.gpus).map((label) => plain(label, MOST.label))
  const cut = timeline.gpus.length > MOST.gpus ? `The first ${MOST.gpus} of ` : ''
  const leftPadding = 65 + 7 * Math.max(3, ...gpus.map(({ length }) => length))
  const gantt = { ...LAYOUT, leftPadding, numberSectionStyles: 1 }
  const colours: Record<string, string> = { taskTextColor: '#fff', taskTextDarkColor: '#012' }
  for (const [kind, colour] of Object.entries(FILLS)) {
    colours[`${kind}BkgColor`] = colour
    colours[`${kind}BorderColor`] = 'transparent'
  }
  // Mermaid joins rows that have the same title, so each gets its own number of blanks.
  const rowLines = (row: Slice[], gpu: number): string[] =>
    section(`${BLANK.repeat(gpu + 1)}${gpus[gpu] ?? ''} · ${busy(row)}`, barsOf(row, total))
  const key = Object.entries(KEY).map(([name, tag]): Bar => [name, tag, Math.floor(total / 9)])
  const head = [
    `%%{init: ${JSON.stringify({ gantt, themeVariables: colours })}}%%`,
    'gantt',
    `title ${cut}${counted(timeline.gpus.length, 'GPU')} over ${duration(timeline.seconds)}`,
    'dateFormat YYYY-MM-DD',
    `axisFormat ${axisFormat(total)}`,
    'todayMarker off',
    ...section('Key', key),
  ]
  for (let slices = MOST.slices; ; slices = Math.floor(slices / 2)) {
    const text = [...head, ...sliced({ ...timeline, gpus }, slices).flatMap(rowLines)].join('\n')
    if (text.length <= MOST.characters) return text
  }
}
