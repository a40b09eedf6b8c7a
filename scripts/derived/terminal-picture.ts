import { escapeXml } from '../../src/run/results/xml.js'

const COLOURS: [RegExp, string][] = [
  [/^\$ |^To |^If |^Tests: /, '#ffffff'],
  [/: error: |^ +\| +\^+$|^-/, '#ff7b72'],
  [/^\+/, '#7ee787'],
  [/^@@|^ += |^GPU \d/, '#79c0ff'],
]
const TERMINAL_ROW = /.{1,130}/gu
const [CHARACTER_WIDTH, LINE_HEIGHT, MARGIN] = [7.9, 18, 16]

/** A command and its output, as an SVG picture. */
export function terminalPicture(command: string, output: string): string {
  const lines = `$ ${command}\n${output}`
    .trimEnd()
    .split('\n')
    .flatMap((line) => line.match(TERMINAL_ROW) ?? '')
  const width = Math.ceil(
    Math.max(...lines.map(({ length }) => length)) * CHARACTER_WIDTH + 2 * MARGIN,
  )
  const height = lines.length * LINE_HEIGHT + 2 * MARGIN
  const texts = lines.map((line, index) => {
    const [, fill = '#c9d1d9'] = COLOURS.find(([pattern]) => pattern.test(line)) ?? []
    return `<text x="${MARGIN}" y="${MARGIN + 13 + index * LINE_HEIGHT}" fill="${fill}" xml:space="preserve">${escapeXml(line)}</text>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="Menlo, 'DejaVu Sans Mono', Consolas, monospace" font-size="13">
<rect width="${width}" height="${height}" rx="8" fill="#0d1117"/>
${texts.join('\n')}
</svg>
`
}
