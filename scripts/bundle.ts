// Builds dist/: one bundle for each front end, with the licences of what it contains.
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { transformSync } from 'esbuild'

interface Bundle {
  code: string
  assets: Record<string, { source: string | Buffer }>
  stats: { compilation: { fileDependencies: Iterable<string> } }
}

type Ncc = (entry: string, options: Record<string, unknown>) => Promise<Bundle>

const ncc = createRequire(import.meta.url)('@vercel/ncc') as Ncc

// CommonJS starts sooner than a module. `target` only decides how the bundler wraps each module:
// V8 reads a `function` in parentheses once, but an arrow function twice.
const OPTIONS = {
  esm: false,
  target: 'es5',
  transpileOnly: true,
  quiet: true,
  cache: false,
  // Otherwise ncc takes a path such as <a user's folder>/CMakeCache.txt for a file of ours, and copies it.
  filterAssetBase: path.resolve('dist'),
}

/** Node starts sooner on shorter code. The statements stay as they are, which keeps them fast. */
function compact(code: string): string {
  const options = { minifyWhitespace: true, minifyIdentifiers: true, lineLimit: 200 }
  return transformSync(code, { ...options, legalComments: 'none' }).code
}

/** ncc's own `license` option leaves packages out of a bundle that has several chunks. */
function licencesOf(files: Iterable<string>): string {
  const folders = [...files].flatMap(
    (file) => /^(.*node_modules.(?:@[^/\\]+.)?[^/\\]+).+\.[cm]?js$/.exec(file)?.[1] ?? [],
  )
  const notices = [...new Set(folders)].map((folder) => {
    const read = (name: string): string => fs.readFileSync(path.join(folder, name), 'utf8')
    const { name, license } = JSON.parse(read('package.json')) as Record<'name' | 'license', string>
    const texts = fs
      .readdirSync(folder)
      .filter((each) => /^licen[cs]e/i.test(each))
      .map(read)
    return [name, license, ...texts].join('\n').trimEnd()
  })
  return `${[...new Set(notices)].sort().join('\n\n')}\n`
}

async function bundle(frontEnd: string): Promise<void> {
  const { code, assets, stats } = await ncc(path.resolve('src', frontEnd, 'index.ts'), OPTIONS)
  const folder = path.join('dist', frontEnd)
  fs.mkdirSync(folder, { recursive: true })
  for (const [asset, { source }] of Object.entries(assets)) {
    fs.writeFileSync(
      path.join(folder, asset),
      asset.endsWith('.js') ? compact(source.toString()) : source,
    )
  }
  fs.writeFileSync(path.join(folder, 'index.js'), compact(code))
  fs.writeFileSync(
    path.join(folder, 'licenses.txt'),
    licencesOf(stats.compilation.fileDependencies),
  )
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "commonjs" }\n')
}

fs.rmSync('dist', { recursive: true, force: true })
await bundle('action')
await bundle('cli')
fs.chmodSync('dist/cli/index.js', 0o755)
fs.cpSync('src/workflow/actions', 'dist/workflow', { recursive: true })
