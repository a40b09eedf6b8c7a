// A real Slurm cluster whose nodes have two made-up GPUs each. It has its own network and its own
// processes, so nothing outside can reach it, and it ends with the script that it runs.
import os from 'node:os'
import { Folder } from './folder.js'
import { needing, succeeds } from './programs.js'

const NAMESPACES = ['--net', '--mount-proc', '--pid', '--fork', '--kill-child']

export const withSlurm = needing('ctest', 'slurmctld', 'slurmd', 'munged', 'sbatch', 'ip', [
  'namespaces',
  process.getuid?.() === 0 && succeeds('unshare', ...NAMESPACES, 'true'),
])

function settingsIn(folder, nodes) {
  const settings = {
    ClusterName: 'test',
    SlurmctldHost: 'localhost',
    AuthInfo: `socket=${folder}/munge`,
    StateSaveLocation: folder,
    SlurmdSpoolDir: `${folder}/%n`,
    SlurmctldPidFile: `${folder}/controller.pid`,
    SlurmdPidFile: `${folder}/%n.pid`,
    ProctrackType: 'proctrack/linuxproc',
    SelectType: 'select/cons_tres',
    SelectTypeParameters: 'CR_CPU',
    SlurmdParameters: 'config_overrides',
    SchedulerParameters: 'batch_sched_delay=0,sched_interval=1',
    GresTypes: 'gpu',
    NodeName: `node[1-${nodes}] Port=[7001-${7000 + nodes}] CPUs=4 Gres=gpu:2`,
    PartitionName: 'all Nodes=ALL Default=YES',
  }
  return Object.entries(settings)
    .map(([key, value]) => `${key}=${value}\n`)
    .join('')
}

// Slurm looks a name up only if the machine has an address besides 127.0.0.1.
const START = `set -e
cd "$1"
ip link set lo up
ip address add 127.0.0.2/8 dev lo
mount --bind hosts /etc/hosts
mknod gpu0 c 1 3
mknod gpu1 c 1 3
mungekey --keyfile "$1/key"
munged --force --key-file "$1/key" --socket "$1/munge" --pid-file "$1/munge.pid" --log-file "$1/munge.log" --seed-file "$1/seed"
slurmctld
for node in $(seq "$4"); do slurmd -N "node$node"; done
timeout 30 sh -c 'until [ "$(sinfo --noheader --format %t)" = idle ]; do sleep 0.2; done'
cd "$2"
timeout 90 sh -c "$3"
`

/** Runs a script in a project's folder while the cluster is up. */
export function inCluster(project, script, nodes = 1) {
  const cluster = new Folder({ hosts: `127.0.0.1 localhost ${os.hostname()} node1 node2\n` })
  cluster.write({
    'slurm.conf': settingsIn(cluster.path, nodes),
    'gres.conf': `Name=gpu File=${cluster.path}/gpu[0-1]\n`,
  })
  const args = [
    ...NAMESPACES,
    'sh',
    '-c',
    START,
    'sh',
    cluster.path,
    project.path,
    script,
    String(nodes),
  ]
  return project.run('unshare', args, { SLURM_CONF: cluster.at('slurm.conf') })
}
