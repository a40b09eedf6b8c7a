// The lint rules keep the layers apart. This looks at the files within them.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from '@jest/globals'
import { ROOT } from './support/programs.js'

const SOURCE = path.join(ROOT, 'src')

function importsOf(file) {
  const text = fs.readFileSync(path.join(SOURCE, file), 'utf8')
  const found = text.matchAll(/(?:from |import\()'(\.[^']+)\.js'/g)
  return Array.from(found, ([, imported]) => path.join(file, '..', `${imported}.ts`))
}

test('no file imports itself through other files, not even for a type', () => {
  const [done, circles] = [new Set(), []]
  function visit(file, chain) {
    if (chain.includes(file)) circles.push([...chain.slice(chain.indexOf(file)), file])
    else if (!done.has(file)) {
      for (const imported of importsOf(file)) visit(imported, [...chain, file])
      done.add(file)
    }
  }
  const files = fs.readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('.ts'))
  for (const file of files) visit(file, [])
  expect(circles).toEqual([])
  expect(done.size).toBe(files.length)
})
