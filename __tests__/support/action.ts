import { main } from '../../src/action/main.js'
import { Folder } from './folder.js'
import { callInProcess } from './in-process.js'
import { ACTION } from './programs.js'

const FILES = ['ENV', 'OUTPUT', 'PATH']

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
    const pairs = properties.split(',').map((pair) => pair.split(/=(.*)/s, 2).map(unescape))
    if (name === 'stop-commands') resumeAt = `::${data}::`
    else if (name) commands.push({ name, message: unescape(data), ...Object.fromEntries(pairs) })
  }
  return commands
}

/** @actions/core remembers the summary's path, so all runs in one test file must use the same. */
let summaryFolder

/**
 * Runs the action as a runner would: its source in this process, or its bundle if `node` names a
 * program. The API address leads nowhere unless a test sets it.
 */
export async function runAction(
  workspace,
  inputs = {},
  { event = {}, env = {}, node, run = main } = {},
) {
  const temp = new Folder({
    'event.json': JSON.stringify(event),
    ...Object.fromEntries(FILES.map((name) => [name, ''])),
  })
  summaryFolder ??= new Folder()
  summaryFolder.write({ summary: '' })
  const variables = {
    ...workspace.env,
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: 'http://127.0.0.1:1',
    GITHUB_SERVER_URL: 'http://127.0.0.1:1',
    GITHUB_REPOSITORY: 'acme/kernels',
    GITHUB_WORKSPACE: workspace.path,
    GITHUB_EVENT_PATH: temp.at('event.json'),
    GITHUB_STEP_SUMMARY: summaryFolder.at('summary'),
    RUNNER_TEMP: temp.path,
    ...Object.fromEntries(FILES.map((name) => [`GITHUB_${name}`, temp.at(name)])),
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
    ...env,
  }
  const { status, output } = node
    ? await workspace.start(node, [ACTION], variables)
    : await callInProcess(run, { cwd: workspace.path, env: variables })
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
    summary: summaryFolder.read('summary'),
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

/** With `only`, it is a sparse checkout of that folder, which has no other blobs. */
export function checkOut(origin, commit, { only } = {}) {
  const workspace = new Folder()
  origin.git('config', 'uploadpack.allowAnySHA1InWant', 'true')
  workspace.git('init', '--quiet')
  workspace.git('remote', 'add', 'origin', `file://${origin.path}`)
  const filter = only ? ['--filter=blob:none'] : []
  workspace.git('fetch', '--quiet', '--depth=1', ...filter, 'origin', commit)
  if (only) workspace.git('sparse-checkout', 'set', only)
  workspace.git('checkout', '--quiet', '--detach', commit)
  return workspace
}
