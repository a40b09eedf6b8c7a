// The generated parts of the reusable workflow.
import fs from 'node:fs'
import { dump } from 'js-yaml'
import { INPUTS } from '../../src/action/interface.js'
import type { Option } from '../../src/options/model.js'
import { boolean } from '../../src/options/types.js'
import { SET_BY_WORKFLOW, WORKFLOW_OPTIONS } from '../../src/workflow/inputs.js'

export const WORKFLOW_FILE = '.github/workflows/rig.yml'

export const PASSED_ON = Object.entries<Option>(INPUTS).filter(
  ([name]) => !SET_BY_WORKFLOW.includes(name) && !(name in WORKFLOW_OPTIONS),
)

function typeOf(option: Option): string {
  return option.type === boolean
    ? 'boolean'
    : typeof option.default === 'number'
      ? 'number'
      : 'string'
}

function inputs(): string {
  const own = Object.entries<Option>(WORKFLOW_OPTIONS).map(([name, option]) =>
    dump(
      {
        [name]: { type: typeOf(option), default: option.default, description: option.description },
      },
      { lineWidth: -1 },
    ),
  )
  const passedOn = PASSED_ON.map(
    ([name, option]) => `${name}: { type: ${typeOf(option)}, description: The action's input. }\n`,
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
