import path from 'node:path'
import { Folder } from './folder.js'

export const PADDLE_HEADER =
  'name,os,arch,timeout,run_type,launcher,num_port,run_serial,envs,conditions'
export const TABLE = 'testslist.csv'
export const OUTPUT = 'CMakeLists.txt'

const quoted = (cell) => (/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)

export const csvLine = (cells) => cells.map((cell) => quoted(String(cell))).join(',')

/** A Paddle row that runs under Python. */
export function python(name, cells = {}) {
  const all = { name, run_type: 'DIST', envs: 'A=1', ...cells }
  return csvLine(PADDLE_HEADER.split(',').map((column) => all[column] ?? ''))
}

/** A Paddle row that runs under a script, with two ports. */
export const shell = (name, cells = {}) =>
  python(name, { launcher: 'run.sh', num_port: 2, ...cells })

/** A table, with the files that its rows name. */
export function paddleFiles(rows, folder = '.') {
  const names = rows.map((row) => /^\W*(test_[\w.-]+)/.exec(row)?.[1]).filter(Boolean)
  const files = [
    [TABLE, [PADDLE_HEADER, ...rows, ''].join('\n')],
    ['run.sh', ''],
    ...names.map((name) => [`${name}.py`, '']),
  ]
  return Object.fromEntries(files.map(([name, text]) => [path.posix.join(folder, name), text]))
}

export const paddle = (...rows) => new Folder(paddleFiles(rows))

export const plain = (...lines) =>
  new Folder({ [TABLE]: `${lines.join('\n')}\n`, [OUTPUT]: 'include(testslist.cmake)\n' })

/** The first port of each shell test in a Paddle output. */
export function portsIn(folder, file = OUTPUT) {
  const calls = folder.read(file).split('bash_test_modules(').slice(1)
  return Object.fromEntries(
    calls.map((call) => [/\S+/.exec(call)[0], Number(/PORT=(\d+)/.exec(call)[1])]),
  )
}

// Paddle's two functions, reduced to recording their arguments.
const PROJECT = `cmake_minimum_required(VERSION 3.20)
project(tests NONE)
enable_testing()
function(py_test_modules name)
  add_test(NAME \${name} COMMAND echo python \${ARGN})
endfunction()
function(bash_test_modules name)
  add_test(NAME \${name} COMMAND echo shell \${ARGN})
endfunction()
add_subdirectory("\${TESTS}" tests)
`

/** A build folder for the tests in `folder`, configured by the real CMake. */
export function configure(folder, args = [], cmake = 'cmake') {
  const project = new Folder({ [OUTPUT]: PROJECT })
  project.must(cmake, ['-S', '.', '-B', 'build', `-DTESTS=${folder.path}`, ...args])
  return project.at('build')
}

/** What the real CTest knows of each test, in order. */
export function registered(folder, ...args) {
  const { tests } = JSON.parse(
    folder.must('ctest', ['--test-dir', configure(folder, args), '--show-only=json-v1']),
  )
  return tests.map(({ name, command, properties }) => ({
    name,
    args: command?.slice(1),
    ...Object.fromEntries(
      properties.map((each) => [
        each.name,
        String(each.value).replace(/^.*\/build\/tests/, 'build'),
      ]),
    ),
  }))
}
