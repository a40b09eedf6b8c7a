import { unquote } from '../../cmake/arguments.js'
import type { Call } from '../../cmake/call.js'
import { SupportBlock } from '../../reconcile/codec.js'

const VARIABLE = 'CMAKE_RIG_GPU_LAUNCHER'
const REFERENCE = `\${${VARIABLE}}`

// CTest only names the GPUs that it has reserved, as 0 to n-1 of the visible ones. Masks do not
// nest, so each becomes the entry at that position of the inherited mask. `exec` keeps the exit
// status and signals.
const SCRIPT = `
[ -n "$CTEST_RESOURCE_GROUP_COUNT" ] || exec "$@"
reserved_of() {
  set -f
  IFS=', ' visible=, mask= group=0
  for device in $1; do
    case $visible in *",$device,"*) ;; *) visible=$visible$device, ;; esac
  done
  set -- \${visible#,}
  while [ "$group" -lt "$CTEST_RESOURCE_GROUP_COUNT" ]; do
    eval "id=\\\${CTEST_RESOURCE_GROUP_\${group}_GPUS#id:}"
    id=\${id%%,*}
    [ "$visible" = ,all, ] || eval "id=\\\${$((id + 1)):--1}"
    mask=$mask\${mask:+,}$id group=$((group + 1))
  done
  printf %s "$mask"
}
export CUDA_VISIBLE_DEVICES="$(reserved_of "\${CUDA_VISIBLE_DEVICES-all}")"
[ -z "\${HIP_VISIBLE_DEVICES+set}" ] || HIP_VISIBLE_DEVICES=$(reserved_of "$HIP_VISIBLE_DEVICES")
exec "$@"
`

const NAME = `set(${VARIABLE})`

/** What stands before a test's command. Were the variable not set, an empty script would pass. */
const WORDS = ['sh', '-c', `"${REFERENCE}exit 127"`, 'sh']

/** The keyword under which a definition says that its command had the launcher. */
export const LAUNCHED = 'the GPU launcher'

export function launcherBlock(neededBy: () => string[]): SupportBlock {
  const calls = [{ name: 'set', args: [VARIABLE, `[=[${SCRIPT}]=]`] }]
  return new SupportBlock(NAME, calls, { reference: REFERENCE, neededBy })
}

export function readLauncherBlock(calls: readonly Call[]): SupportBlock | undefined {
  const isLauncher = calls.length === 1 && calls[0]?.name === 'set' && calls[0].args[0] === VARIABLE
  return isLauncher ? new SupportBlock(NAME, calls, { reference: REFERENCE }) : undefined
}

/** add_test resolves a target only as its first word, so behind the launcher this does it. */
export function withLauncher([keyword = '', program = '', ...rest]: readonly string[]): string[] {
  const exists = `$<TARGET_EXISTS:${program}>`
  const resolved = `"$<${exists}:$<TARGET_FILE:${program}>>$<$<NOT:${exists}>:${program}>"`
  return [
    keyword,
    ...WORDS,
    /^[\w.+-]+(?:::[\w.+-]+)*$/.test(program) ? resolved : program,
    ...rest,
  ]
}

/** The command behind the launcher. Undefined if it has none. */
export function withoutLauncher(command: readonly string[]): string[] | undefined {
  if (!WORDS.every((word, index) => command[index] === word)) return undefined
  const [program = '', ...rest] = command.slice(WORDS.length)
  return [/^\$<\$<TARGET_EXISTS:([^>]+)>/.exec(unquote(program))?.[1] ?? program, ...rest]
}
