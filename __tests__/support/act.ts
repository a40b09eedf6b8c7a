import fs from 'node:fs'
import path from 'node:path'
import { dump } from 'js-yaml'
import { Folder } from './folder.js'
import { needing, ROOT, succeeds, tool } from './programs.js'
import { copyOf, release } from './release.js'

const ACT = tool('workflow', 'act')
const ISOLATED = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
export const actTest = needing(ACT, 'git', 'cmake', 'c++', [
  'a network namespace',
  succeeds('unshare', ...ISOLATED, 'true'),
])
export const RIG = fs.readFileSync(path.join(ROOT, '.github/workflows/rig.yml'), 'utf8')

/** Another repository, by default with the example in it, on a GitHub that is a folder. */
export class Caller {
  hub = new Folder()
  rig = release()

  attempt = 1
  /** The address of the GitHub that it is on. */
  server = 'https://github.com'

  constructor(repository = copyOf('examples/saxpy')) {
    this.repository = repository
    fs.mkdirSync(this.hub.at('repositories/acme'), { recursive: true })
    fs.symlinkSync(this.rig.path, this.hub.at('repositories/acme/cmake-rig'))
    fs.symlinkSync(this.repository.path, this.hub.at('repositories/acme/kernels'))
    this.repository.git('init', '--quiet', '--initial-branch', 'main')
    this.repository.git('remote', 'add', 'origin', 'https://github.com/acme/kernels')
  }

  /** Runs the jobs under act, with nothing but loopback to reach. */
  run(jobs, name = 'push', event = {}) {
    if (this.attempt === 1) {
      this.repository.write({ '.github/workflows/ci.yml': dump({ on: name, jobs }) }).commit()
      fs.rmSync(this.hub.at('artifacts'), { recursive: true, force: true })
    }
    const home = new Folder({ 'event.json': JSON.stringify(event) })
    const standIns = Array.from(
      RIG.matchAll(/uses: actions\/([\w-]+)\S*@(\w+)/g),
      ([, action, commit]) =>
        `actions/${action}@${commit}=${path.join(ROOT, '__tests__/stand-ins', action)}`,
    )
    const args = [
      ...[
        name,
        '--eventpath',
        home.at('event.json'),
        '--json',
        '--action-offline-mode',
        '--no-cache-server',
        '--container-daemon-socket',
        '-',
      ],
      ...[
        '--artifact-server-addr',
        '127.0.0.1',
        '--cache-server-addr',
        '127.0.0.1',
        '--action-cache-path',
        home.at('cache'),
      ],
      ...['--secret', 'KEY=open sesame'],
      ...['ubuntu-latest', 'self-hosted', 'gpu-a', 'gpu-b'].flatMap((label) => [
        '--platform',
        `${label}=-self-hosted`,
      ]),
      ...[...standIns, `acme/cmake-rig@v3=${this.rig.path}`].flatMap((each) => [
        '--local-repository',
        each,
      ]),
      ...[
        `HUB=${this.hub.path}`,
        `GITHUB_RUN_ATTEMPT=${this.attempt}`,
        `GITHUB_SERVER_URL=${this.server}`,
        'GITHUB_API_URL=http://127.0.0.1:1',
      ].flatMap((each) => ['--env', each]),
    ]
    const env = {
      HOME: home.path,
      ACT_DISABLE_VERSION_CHECK: '1',
      PATH: `${this.node24()}:${this.repository.env.PATH}`,
    }
    const { status, output } = this.repository.run('unshare', [...ISOLATED, ACT, ...args], env)
    const lines = output
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map(JSON.parse)
    const results = lines
      .filter(({ jobResult }) => jobResult && jobResult !== 'skipped')
      .map(({ jobID, jobResult }) => `${jobID} ${jobResult}`)
    return {
      status,
      results: results.sort(),
      verdict: lines
        .filter(({ jobID }) => jobID === 'result')
        .map(({ msg }) => msg.trimEnd())
        .join('\n'),
      log: lines.map(({ msg }) => msg.trimEnd()).join('\n') || output,
    }
  }

  /** act runs an action with the first node on PATH. */
  node24() {
    const folder = new Folder()
    fs.symlinkSync(tool('workflow', 'node'), folder.at('node'))
    return folder.path
  }

  /** act does not tell a workflow its own repository, as GitHub Enterprise Server does not. */
  call(inputs, ...rest) {
    const given = {
      'action-repository': 'acme/cmake-rig',
      'action-ref': 'v3',
      'min-gpus': 0,
      'gpu-vendor': 'none',
      ...inputs,
    }
    return this.run(
      {
        rig: {
          uses: 'acme/cmake-rig/.github/workflows/rig.yml@v3',
          with: given,
          secrets: { 'setup-secret': '${{ secrets.KEY }}' },
        },
      },
      ...rest,
    )
  }

  /** The files of all artifacts of the last run, each with its artifact's name in front. */
  uploaded() {
    return fs
      .readdirSync(this.hub.at('artifacts'), { recursive: true })
      .filter((name) => fs.statSync(this.hub.at('artifacts', name)).isFile())
  }

  /** The tests in each JUnit report that the last run kept, by file. */
  reports() {
    const files = this.uploaded().filter((name) => /-junit-.*\.xml$/.test(name))
    return Object.fromEntries(
      files.map((name) => [
        path.basename(name).split('.')[0],
        (this.hub.read(`artifacts/${name}`).match(/(?<=<testcase name=")\w+/g) ?? []).sort(),
      ]),
    )
  }
}
