// The README's picture: the real report on the Paddle example after two careless edits.
import path from 'node:path'
import { escapeXml } from '../../src/ctest/xml.js'
import { play } from './scene.js'

const SCENE = {
  setup: `cp -R "${path.resolve('examples/paddle')}/." .
commit
sed -e '/^test_allreduce,/s/,120,/,300,/' -e '/^test_broadcast,/s/rocm/rcom/' collective/testslist.csv > edited
mv edited collective/testslist.csv`,
  command: 'cmake-rig check',
}
const COLOURS: [RegExp, string][] = [
  [/^\$ |^To |^If /, '#ffffff'],
  [/: error: |^ +\| +\^+$|^-/, '#ff7b72'],
  [/^\+/, '#7ee787'],
  [/^@@|^ += /, '#79c0ff'],
]
const [CHARACTER_WIDTH, LINE_HEIGHT, MARGIN] = [7.9, 18, 16]

export function reportPicture(): string {
  const lines = `$ ${SCENE.command}\n${play(SCENE)}`.trimEnd().split('\n')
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
