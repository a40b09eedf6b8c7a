// Runs the `setup` script, and finds out what it has exported. Secrets stay behind.
import { isError, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { listed } from '../../diagnostics/wording.js'
import { shellQuote } from '../../options/shell-words.js'
import { files, withSlashes } from '../../system/files.js'
import { removeFolder, writeFiles } from '../../system/scratch.js'
import { isReserved, looksSecret, type Variables } from '../../system/variables.js'
import { runScript } from './scripts.js'
import { inJobFolder, type JobState } from './state.js'
import { changesBetween, type VariableChange } from './variables.js'

const SECRET = 'SETUP_SECRET'
const KEPT_BY_BASH = ['_', 'PWD', 'OLDPWD', 'SHLVL']
/** A shorter word of a secret could stand in any value by chance. */
const SHORTEST_WORD = 8
const PASSWORD_IN_URL = /:\/\/[^/\s:@]*:[^/\s@]+@/

/** Writes the variables to the file $1. Programs outside bash need PATH as Windows spells it. */
const SAVING = `cmake_rig_save() {
  set +x
  case $OSTYPE in
    msys* | cygwin*) PATH=$(/usr/bin/cygpath --windows --path "$PATH") /usr/bin/env -0 ;;
    *) /usr/bin/env -0 ;;
  esac > "$1"
}`

function readVariables(file: string): Variables | undefined {
  const entries = files.read(file)?.split('\0').filter(Boolean)
  const split = (entry: string): [string, string] => {
    const end = entry.indexOf('=', 1)
    return [entry.slice(0, end), entry.slice(end + 1)]
  }
  return entries && Object.fromEntries(entries.map(split))
}

/** The secret and its words, also as they stand in a URL or in a header. */
function formsOf(secret: string): string[] {
  const words = secret.split(/[\s"',:;=@]+/).filter(({ length }) => length >= SHORTEST_WORD)
  return [secret.trim(), ...words]
    .filter(Boolean)
    .flatMap((text) => [text, encodeURIComponent(text)])
}

export function isSecret(
  { name, before = '', after = '' }: VariableChange,
  secret: string,
): boolean {
  const decoded = (after.match(/[A-Za-z\d+/]{8,}/g) ?? []).map((word) =>
    Buffer.from(word, 'base64').toString(),
  )
  const isNewlyThere = (form: string): boolean =>
    !before.includes(form) && [after, ...decoded].some((text) => text.includes(form))
  return (
    after !== '' &&
    (looksSecret(name) || PASSWORD_IN_URL.test(after) || formsOf(secret).some(isNewlyThere))
  )
}

function warnOfSecrets(withheld: readonly VariableChange[]): Diagnostic[] {
  if (withheld.length === 0) return []
  const names = listed(withheld.map(({ name }) => name))
  const message = `The later steps do not get these variables of setup, as they look like secrets: ${names}.`
  const hint = 'If the build or the tests need one, write it to "$GITHUB_ENV".'
  return [warning('doubtful-environment', message, { hint })]
}

export async function runSetup(
  state: JobState,
  text: string,
): Promise<{ exported: VariableChange[]; diagnostics: Diagnostic[] }> {
  const folder = inJobFolder('setup')
  writeFiles(folder, {})
  const save = (name: string): string =>
    `cmake_rig_save ${shellQuote(`${withSlashes(folder)}/${name}`)}`
  // The trap is for a script that calls exit. The last line is for one that sets a trap of its own.
  const diagnostics = await runScript(state, {
    name: 'setup',
    text,
    before: [SAVING, save('before'), `trap ${shellQuote(save('after'))} EXIT`].join('\n'),
    after: save('after'),
  })
  const [before, after] = ['before', 'after'].map((name) => readVariables(`${folder}/${name}`))
  removeFolder(folder)
  if (diagnostics.some(isError)) return { exported: [], diagnostics }
  if (!before || !after) {
    const message =
      'What setup has exported is lost, as it has replaced its shell or its EXIT trap.'
    const hint = 'Let the script run to its end, without exec or exit.'
    return { exported: [], diagnostics: [warning('doubtful-environment', message, { hint })] }
  }

  const changes = changesBetween(before, after).filter(
    ({ name }) => name !== SECRET && !KEPT_BY_BASH.includes(name) && !isReserved(name),
  )
  const withheld = changes.filter((change) => isSecret(change, process.env[SECRET] ?? ''))
  const exported = changes
    .filter((change) => !withheld.includes(change))
    .map((change) => ({ ...change, before: process.env[change.name] }))
  return { exported, diagnostics: warnOfSecrets(withheld) }
}
