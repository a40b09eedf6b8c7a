import fs from 'node:fs'
import path from 'node:path'
import process from 'node:process'

const { HUB, GITHUB_RUN_ATTEMPT, INPUT_NAME: name, INPUT_PATH, INPUT_OVERWRITE } = process.env
const read = (file) => fs.existsSync(file) && fs.readFileSync(file, 'utf8')
const isNamedIn = (file) => read(`${HUB}/${file}`) && new RegExp(read(`${HUB}/${file}`)).test(name)

function end(status, message) {
  process.stdout.write(`${message}\n`)
  process.exit(status)
}

if (/["\\/:<>|*?\r\n]/.test(name)) end(1, `The artifact name is not valid: ${name}`)
const lines = INPUT_PATH.split('\n').map((line) => line.trim())
const find = (globs) => fs.globSync(globs.flatMap((glob) => [glob, `${glob}/**`]))
const wanted = lines.filter((line) => !line.startsWith('!')).map((line) => path.resolve(line))
const excluded = find(lines.filter((line) => line.startsWith('!')).map((line) => line.slice(1)))
const found = find(wanted).filter((file) => fs.statSync(file).isFile() && !excluded.includes(file))
if (found.length === 0) {
  end(process.env['INPUT_IF-NO-FILES-FOUND'] === 'error' ? 1 : 0, 'No files were found.')
}
if (isNamedIn('refuses')) end(1, 'Artifact storage quota has been hit.')
if (isNamedIn('loses')) end(0, 'Uploaded.')

const [folder, attemptFile] = [`${HUB}/artifacts/${name}`, `${HUB}/attempts/${name}`]
const earlier = fs.existsSync(folder) && read(attemptFile)
if (earlier && earlier !== GITHUB_RUN_ATTEMPT) end(0, 'Uploaded, behind the older one.')
if (earlier && INPUT_OVERWRITE !== 'true') end(1, 'An artifact with this name already exists.')

// The artifact starts at the deepest folder that all the paths share.
let root = wanted[0].replace(/\/[^/]*[*?[].*/, '')
const isBelowRoot = (file) => `${file}/`.startsWith(`${root}/`)
while (!wanted.every(isBelowRoot) || found.includes(root)) root = path.dirname(root)
for (const file of found) {
  const copy = path.join(folder, path.relative(root, file))
  fs.mkdirSync(path.dirname(copy), { recursive: true })
  fs.writeFileSync(copy, fs.readFileSync(file))
}
fs.mkdirSync(path.dirname(attemptFile), { recursive: true })
fs.writeFileSync(attemptFile, GITHUB_RUN_ATTEMPT)
