import { Frame } from '../reconcile/format.js'

const VARIABLE = 'CMAKE_RIG_GPU_LAUNCHER'
const REFERENCE = `\${${VARIABLE}}`

// CTest only names the GPUs that it has reserved, as 0 to n-1 of the visible ones. Masks do not
// nest, so each becomes the entry at that position of the inherited mask. `exec` keeps the exit
// status and signals. Generated files hold this text: a change needs the old one to stay readable.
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

export const LAUNCHER_FRAME = new Frame(
  `set(${VARIABLE})`,
  [{ name: 'set', args: [VARIABLE, `[=[${SCRIPT}]=]`] }],
  REFERENCE,
)

/** What stands before a test's command. Were the variable not set, an empty script would pass. */
export const LAUNCHER_WORDS = ['sh', '-c', `"${REFERENCE}exit 127"`, 'sh']
