// The generated parts of the reusable workflow.
import fs from 'node:fs'
import { dump } from 'js-yaml'
import type { Option } from '../../src/options/model.js'
import { boolean } from '../../src/options/types.js'
import { PASSED_ON, WORKFLOW_OPTIONS } from '../../src/workflow/inputs.js'

export const WORKFLOW_FILE = '.github/workflows/rig.yml'

function typeOf(option: Option): string {
  return option.type === boolean
    ? 'boolean'
    : typeof option.default === 'number'
      ? 'number'
      : 'string'
}

/** GitHub gives 0 for a number that the caller has left out, so each number needs its default. */
function declaration(name: string, option: Option, description: string): string {
  const isOwn = name in WORKFLOW_OPTIONS
  const type = typeOf(option)
  const hasDefault = type === 'number' || (isOwn && !Array.isArray(option.default))
  const fields = { type, default: hasDefault ? option.default : undefined, description }
  return dump({ [name]: fields }, { lineWidth: -1, flowLevel: isOwn ? -1 : 1 })
}

function inputs(): string {
  const own = Object.entries<Option>(WORKFLOW_OPTIONS).map(([name, option]) =>
    declaration(name, option, option.description),
  )
  const passedOn = Object.entries(PASSED_ON).map(([name, option]) =>
    declaration(name, option, "The action's input."),
  )
  return [...own, ...passedOn].join('').replace(/^(?=.)/gm, '      ')
}

const LOGIN_CONTAINER = `    container:
      image: \${{ matrix.container.image }} # zizmor: ignore[unpinned-images] The caller names the image, and pins it.
      options: \${{ matrix.container.options }}
      credentials:
        username: \${{ matrix.container.credentials.username }}
        password: \${{ secrets.container-password }} # zizmor: ignore[secrets-outside-env] The caller passes it in.
`

function jobsWithLogin(workflow: string): string {
  return ['build', 'test']
    .map(
      (id) =>
        new RegExp(`^  ${id}:\\n(?:    .*\\n)+`, 'm').exec(
          workflow.slice(workflow.indexOf('\njobs:')),
        )?.[0] ?? '',
    )
    .join('\n')
    .replace(/^ {2}(build|test):/gm, '  $1-with-login:')
    .replace(/outputs\.(build|test)\b/g, 'outputs.$1-with-login')
    .replace(/^ {4}container: .*\n/gm, () => LOGIN_CONTAINER)
    .replace(/^ *#.*\n/gm, '')
}

/** Each part stands between a line `# Generated: <its name>` and a line `# End of the generated part.` */
export function workflow(): string {
  const text = fs.readFileSync(WORKFLOW_FILE, 'utf8')
  const parts: Record<string, string> = { inputs: inputs(), jobs: jobsWithLogin(text) }
  return text.replace(
    /(# Generated: (\w+).*\n)[^]*?( *# End of the generated part)/g,
    (_, start: string, name: string, end: string) => start + (parts[name] ?? '') + end,
  )
}
