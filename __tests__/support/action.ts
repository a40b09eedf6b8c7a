import path from 'node:path'
import { Folder } from './folder.js'
import { ROOT } from './programs.js'

const FILES = ['ENV', 'OUTPUT', 'PATH', 'STEP_SUMMARY']

const unescape = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, decodeURIComponent)

function assignments(text) {
  const entries = text.matchAll(/^(.+?)<<(.+)\n([^]*?)\n\2$/gm)
  return Object.fromEntries(Array.from(entries, ([, name, , value]) => [name, value]))
}

/** The commands that GitHub's runner would obey: `::` after any space, and `##[` anywhere. */
export function obeyed(log) {
  const commands = []
  let resumeAt
  for (const line of log.split(/[\r\n]/)) {
    if (resumeAt) {
      if (line.trim() === resumeAt) resumeAt = undefined
      continue
    }
    const [, name, properties = '', data] =
      /^\s*::([^\s:]+) ?(.*?)::(.*)/.exec(line) ?? /##\[([^\s\]]+) ?(.*?)\](.*)/.exec(line) ?? []
    const pairs = properties.split(',').map((pair) => pair.split('=').map(unescape))
    if (name === 'stop-commands') resumeAt = `::${data}::`
    else if (name) commands.push({ name, message: unescape(data), ...Object.fromEntries(pairs) })
  }
  return commands
}

/** Runs the built action as a runner would. The API address leads nowhere unless a test sets it. */
export async function runAction(workspace, inputs = {}, { event = {}, env = {} } = {}) {
  const temp = new Folder({
    'event.json': JSON.stringify(event),
    ...Object.fromEntries(FILES.map((name) => [name, ''])),
  })
  const { status, output } = await workspace.start(
    process.execPath,
    [path.join(ROOT, 'dist/action/index.js')],
    {
      GITHUB_ACTIONS: 'true',
      GITHUB_API_URL: 'http://127.0.0.1:1',
      GITHUB_SERVER_URL: 'http://127.0.0.1:1',
      GITHUB_REPOSITORY: 'acme/kernels',
      GITHUB_WORKSPACE: workspace.path,
      GITHUB_EVENT_PATH: temp.at('event.json'),
      RUNNER_TEMP: temp.path,
      ...Object.fromEntries(FILES.map((name) => [`GITHUB_${name}`, temp.at(name)])),
      ...Object.fromEntries(
        Object.entries(inputs).map(([name, value]) => [
          `INPUT_${name.toUpperCase()}`,
          String(value),
        ]),
      ),
      ...env,
    },
  )
  const commands = obeyed(output)
  return {
    status,
    log: output,
    commands,
    errors: commands.filter(({ name }) => name === 'error'),
    warnings: commands.filter(({ name }) => name === 'warning'),
    outputs: assignments(temp.read('OUTPUT')),
    exported: assignments(temp.read('ENV')),
    paths: temp.read('PATH').split('\n').filter(Boolean),
    summary: temp.read('STEP_SUMMARY'),
  }
}

/** What actions/checkout leaves for a pull request: the test merge, at depth 1. */
export function checkOutMerge(origin, branch = 'topic') {
  const [base, head] = ['main', branch].map((name) => origin.git('rev-parse', name))
  origin.git('checkout', '--quiet', '--detach', base)
  origin.git('merge', '--quiet', '--no-ff', '--no-edit', head)
  const workspace = checkOut(origin, origin.git('rev-parse', 'HEAD'))
  const pull_request = {
    number: 7,
    base: { sha: base },
    head: { sha: head, ref: branch, repo: { full_name: 'acme/kernels' } },
  }
  return { workspace, event: { pull_request } }
}

export function checkOut(origin, commit) {
  const workspace = new Folder()
  origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true')
  workspace.git('init', '--quiet')
  workspace.git('remote', 'add', 'origin', `file://${origin.path}`)
  workspace.git('fetch', '--quiet', '--depth=1', 'origin', commit)
  workspace.git('checkout', '--quiet', '--detach', commit)
  return workspace
}
