// CTest only names the GPUs that it has reserved for a test. The launcher stands before the test's
// command, turns those names into device masks, and then becomes the test.
//
// Its arguments are the test's number, what to do, and the test's command. What to do is one of:
//   mask             show the test just its GPUs, or none if it has none
//   keep             leave the masks as they are
//   type:TYPE:slots  leave them, and hand the GPUs on as the resource groups that the test asked for
import path from 'node:path'
import { NO_GPU, type DeviceMasks } from '../../environment/device-masks.js'
import { shellQuote } from '../../options/shell-words.js'
import { which, type Machine } from '../../system/machine.js'
import { VARIABLE_NAME } from '../../system/variables.js'
import type { ListedTest } from '../suite/listing.js'

export interface Launcher {
  /** To be written into the stage, by name. */
  readonly files: Record<string, string>
  /** The words that start it. */
  readonly command: readonly string[]
}

/** Gets a line for each test that starts: its number, and the positions of its GPUs. */
export const GPU_LOG = 'gpus.log'

// Its variables start with rig_, as it would change any of the test's that has the same name.
// If the program cannot be started, it dies of a signal, which WILL_FAIL does not turn into a pass.
function shellScript({ ids, mask, innerMasks }: DeviceMasks, log: string): string {
  const idCases = ids.map((id, at) => `    ${at}) rig_mask=$rig_mask,${shellQuote(id)} ;;`)
  return `rig_test=$1 rig_use=$2 rig_program=$3
shift 3
rig_positions= rig_mask= rig_inner= rig_count=0
while [ $rig_count -lt "\${CTEST_RESOURCE_GROUP_COUNT:-0}" ]; do
  rig_group=CTEST_RESOURCE_GROUP_$rig_count
  eval "rig_position=\\\${\${rig_group}_GPUS#id:}"
  unset $rig_group \${rig_group}_GPUS \${rig_group}_CPUS
  [ -n "$rig_position" ] || break
  rig_position=\${rig_position%%,*}
  case $rig_position in
${idCases.join('\n')}
  esac
  case $rig_use in *:*)
    rig_rest=\${rig_use#*:}
    export "$rig_group=\${rig_use%%:*}" "\${rig_group}_\${rig_rest%:*}=id:$rig_position,slots:\${rig_rest#*:}" ;;
  esac
  rig_positions=$rig_positions,$rig_position rig_inner=$rig_inner,$rig_count rig_count=$((rig_count + 1))
done
case $rig_use in *:*) ;; *) unset CTEST_RESOURCE_GROUP_COUNT ;; esac
if [ "$rig_use" = mask ]; then
  rig_mask=\${rig_mask:-,${NO_GPU}} rig_inner=\${rig_inner:-,${NO_GPU}}
  export ${mask}="\${rig_mask#,}"${innerMasks.map((name) => ` ${name}="\${rig_inner#,}"`).join('')}
fi
echo "$rig_test \${rig_positions#,}" >> ${shellQuote(log)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`
}

/** The same for Node, which takes far longer to start. On Windows, CTest takes 0xC0000005 for a crash. */
function nodeScript({ ids, mask, innerMasks }: DeviceMasks, log: string): string {
  return `const fs = require('node:fs')
const [ids, mask, innerMasks, log] = ${JSON.stringify([ids, mask, innerMasks, log])}
const [test, use, program, ...args] = process.argv.slice(2)
const [type, upperType, slots] = use.split(':')
const { env } = process
const positions = []
for (let count = 0; count < Number(env.CTEST_RESOURCE_GROUP_COUNT); count++) {
  const group = 'CTEST_RESOURCE_GROUP_' + count
  const position = /\\d+/.exec(env[group + '_GPUS'] ?? '')?.[0]
  for (const ending of ['', '_GPUS', '_CPUS']) delete env[group + ending]
  if (!position) break
  positions.push(position)
  if (slots) Object.assign(env, { [group]: type, [group + '_' + upperType]: 'id:' + position + ',slots:' + slots })
}
if (!slots) delete env.CTEST_RESOURCE_GROUP_COUNT
if (use === 'mask') {
  env[mask] = positions.map((position) => ids[position]).join() || '${NO_GPU}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${NO_GPU}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`
}

/** A shell that passes every variable on. The smallest `sh` drops those whose names it cannot spell. */
function shellFor(machine: Machine, tests: readonly ListedTest[]): string[] | undefined {
  // The shells of Windows rewrite arguments, and those of macOS drop the loader's variables.
  if (machine.platform !== 'linux') return undefined
  const isOdd = (name: string): boolean => !VARIABLE_NAME.test(name)
  const hasOddName =
    Object.keys(machine.variables).some(isOdd) ||
    tests.some(({ environment }) => environment.some((item) => isOdd(item.replace(/=[^]*/, ''))))
  const shell = which(machine, hasOddName ? 'bash' : 'sh')
  // With -p, bash reads no start-up file and imports no function.
  return shell === undefined ? undefined : [shell, ...(hasOddName ? ['-p'] : [])]
}

export function launcherIn(
  folder: string,
  machine: Machine,
  masks: DeviceMasks,
  tests: readonly ListedTest[],
): Launcher {
  const shell = shellFor(machine, tests)
  const [name, script] = shell ? ['launch.sh', shellScript] : ['launch.cjs', nodeScript]
  return {
    files: { [name]: script(masks, path.join(folder, GPU_LOG)) },
    command: [...(shell ?? [process.execPath]), path.join(folder, name)],
  }
}

/** For each test's number, the positions of the GPUs that it had each time that it started. */
export function parseGpuLog(log: string): Map<number, number[][]> {
  const starts = new Map<number, number[][]>()
  for (const [, test, positions = ''] of log.matchAll(/^(\d+) ([\d,]+)$/gm)) {
    const earlier = starts.get(Number(test)) ?? []
    earlier.push(positions.split(',').map(Number))
    starts.set(Number(test), earlier)
  }
  return starts
}
