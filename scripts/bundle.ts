// Builds dist/: one bundle for each front end, with the licences of what it contains.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import ts from 'typescript'

interface Bundle {
  code: string
  assets: Record<string, { source: string | Buffer }>
}

type Ncc = (entry: string, options: Record<string, unknown>) => Promise<Bundle>

const ncc = createRequire(import.meta.url)('@vercel/ncc') as Ncc

// CommonJS starts sooner than a module. Minified code starts a little sooner still, but runs slower.
const OPTIONS = {
  esm: false,
  transpileOnly: true,
  license: 'licenses.txt',
  quiet: true,
  cache: false,
}

async function bundle(frontEnd: string, name: string): Promise<string> {
  const { code, assets } = await ncc(path.resolve('src', frontEnd, 'index.ts'), OPTIONS)
  const folder = path.join('dist', frontEnd)
  fs.mkdirSync(folder, { recursive: true })
  for (const [asset, { source }] of Object.entries(assets))
    fs.writeFileSync(path.join(folder, asset), source)
  fs.writeFileSync(path.join(folder, name), code)
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "commonjs" }\n')
  return code
}

/** The command line's starter loads the bundle with the real `require`, so it is not bundled. */
function writeStarter(code: string): void {
  const digest = createHash('sha256').update(code).digest('hex').slice(0, 16)
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 }
  const { outputText } = ts.transpileModule(fs.readFileSync('src/cli/start.ts', 'utf8'), {
    compilerOptions,
  })
  fs.writeFileSync('dist/cli/index.js', outputText.replace('BUNDLE_DIGEST', `'${digest}'`), {
    mode: 0o755,
  })
}

fs.rmSync('dist', { recursive: true, force: true })
await bundle('action', 'index.js')
writeStarter(await bundle('cli', 'main.js'))
