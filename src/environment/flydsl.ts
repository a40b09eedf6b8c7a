// The options that FlyDSL reads from the environment.
import { Failure } from '../diagnostics/failure.js'
import { listed, quoted } from '../diagnostics/wording.js'
import { flatten, option, type Group, type NamedOption, type Option } from '../options/model.js'
import { boolean, choice, integer, string } from '../options/types.js'
import { amd } from './amd/index.js'
import type { Exports } from './exports.js'
import type { Inspection } from './inspection.js'

const off = (description: string, variable?: string): Option =>
  option(boolean, false, description, { variable })

export const FLYDSL: Group = {
  groups: {
    compile: {
      options: {
        opt_level: option(integer({ min: 0, max: 3 }), 2, 'How hard the compiler optimises.'),
        compile_only: off(
          'Compile kernels but do not run them, which needs no GPU.',
          'COMPILE_ONLY',
        ),
        arch: option(
          string,
          '',
          'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',
          { variable: 'ARCH' },
        ),
        backend: option(string, 'rocm', 'The compiler backend.'),
        llvm_dir: option(string, '', 'An LLVM to use in place of the bundled one.'),
      },
    },
    debug: {
      options: {
        dump_asm: off('Write the assembly to a file.'),
        dump_ir: off('Write the IR to a file.', 'FLYDSL_DUMP_IR'),
        dump_dir: option(string, '~/.flydsl/debug', 'Where dumps go.', {
          variable: 'FLYDSL_DUMP_DIR',
        }),
        ast_diff: off('Show how rewriting changes the syntax tree.'),
        log_level: option(
          choice(['DEBUG', 'INFO', 'WARNING', 'ERROR']),
          'WARNING',
          'The least severe message to log.',
        ),
        log_to_file: option(string, '', 'A file to log to.'),
        log_to_console: off('Log to the console.'),
        print_origin_ir: off('Show the IR before the first pass.'),
        print_after_all: off('Show the IR after every MLIR pass.'),
        enable_debug_info: off('Put debug information into compiled code.'),
        enable_verifier: option(boolean, true, 'Run the IR verifier.'),
        show_stacktrace: off('Show the full stack trace of an error.'),
        max_loc_depth: option(integer({ min: 1 }), 5, 'How many frames a source location keeps.'),
      },
    },
    runtime: {
      options: {
        kind: option(string, 'rocm', 'The device runtime. It has to match the backend.'),
        cache_dir: option(string, '~/.flydsl/cache', 'Where compiled kernels are kept.'),
        enable_cache: option(boolean, true, 'Keep compiled kernels.'),
        run_only: off('Run cached kernels, and compile none.'),
      },
    },
    autotune: {
      options: { config_dir: option(string, '', 'Where tuned configurations are kept.') },
    },
  },
}

const GFX = /^(?:gfx[\da-f]+\S*)?$/

/** FlyDSL is stricter than we are: it trims nothing, knows four words for true, and minds case. */
function misreading({ type, variable }: NamedOption, raw: string): string | undefined {
  if (variable === 'ARCH') return GFX.test(raw) ? undefined : 'takes it for the GPU architecture'
  const value = type.parse(raw)
  if (type === boolean) {
    const isTrue = /^(?:1|true|yes|on)$/i.test(raw)
    return raw === '' || value === isTrue ? undefined : 'reads it as false'
  }
  const isRejected = value instanceof Failure || (typeof value === 'string' && value !== raw)
  return isRejected ? `rejects it (it takes ${type.label})` : undefined
}

/** The value of `flydsl.compile.arch`, with `auto` resolved. */
export function resolveArch(typed: string, archs: readonly string[]): string | Failure {
  if (typed.toLowerCase() !== 'auto') return typed
  const amdArchs = archs.filter((arch) => amd.spellArch(arch))
  const [only] = amdArchs
  if (only && amdArchs.length === 1) return only
  return new Failure(
    `auto needs exactly one AMD architecture, but there ${only ? `are ${listed(amdArchs)}` : 'is none'}`,
  )
}

/** Checks the environment that FlyDSL will see. Inherited values are pointed out, not rewritten. */
export function checkFlyDsl(inspection: Inspection, exports: Exports): void {
  const [backend, kind] = ['FLYDSL_COMPILE_BACKEND', 'FLYDSL_RUNTIME_KIND'].map(
    (name) => exports.get(name) ?? 'rocm',
  )
  if (backend?.toLowerCase() !== kind?.toLowerCase()) {
    inspection.fail(
      'flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).',
      'Set both.',
    )
  }
  for (const each of flatten({ groups: { flydsl: FLYDSL } })) {
    const raw = inspection.machine.variables[each.variable]
    const fault =
      raw !== undefined && raw === exports.get(each.variable) ? misreading(each, raw) : undefined
    if (fault) {
      inspection.warn(
        `The job has ${each.variable}=${quoted(raw ?? '')}, and FlyDSL ${fault}.`,
        `Set the option ${each.path}.`,
      )
    }
  }
}
