// All that differs between GPU vendors. Each vendor is a folder beside this file, listed in vendors.ts.
import type { Config } from '../project/config.js'
import type { VendorName } from '../project/vendors.js'
import type { Exports } from './exports.js'
import type { Root } from './folders.js'
import type { Inspection } from './inspection.js'
import type { Python } from './python.js'

export interface Gpu {
  readonly name: string
  /** Such as `90` or `gfx942`. Undefined when the driver does not say. */
  readonly arch: string | undefined
  readonly uuid: string | undefined
  readonly memoryMiB?: number
  /** How much of its memory is in use, from 0 to 1. */
  readonly usedMemory?: number
  /** Its number on the host, whatever the masks are. */
  readonly index?: number
}

export interface Device extends Gpu {
  /** How the vendor's device mask names it. */
  readonly id: string
  /** Why a process cannot use it now. */
  readonly obstacle?: string
  /** Whether a process that uses it can use no other GPU. */
  readonly isSolitary?: boolean
  /** Whether only one process at a time can use it. */
  readonly isExclusive?: boolean
}

/** One vendor's GPUs, as the inherited masks leave them. */
export interface Devices {
  readonly visible: readonly Device[]
  /** What to build for: the visible GPUs' architectures, or more when a mask is ambiguous. */
  readonly archs: readonly string[]
  /** What told us. */
  readonly source: string
  readonly driver?: string
  /** Masks that have to replace the inherited ones, so that programs see these GPUs. */
  readonly masks?: Readonly<Record<string, string>>
}

export interface Toolkit extends Root {
  readonly version: string | undefined
  /** Where its shared libraries are. */
  readonly libraries: string | undefined
  readonly moreLibraries?: readonly string[]
  /** Undefined in an image that has only the runtime. */
  readonly compiler?: string
  readonly include?: string
  /** The architectures that it can compile, if it says. */
  readonly archs?: readonly number[]
}

/** What is to be built. */
export interface Build extends Pick<Devices, 'archs' | 'source' | 'driver'> {
  /** Whether `gpu-archs` asks for these architectures. */
  readonly isRequested: boolean
  readonly toolkit: Toolkit | undefined
  readonly python: Python
}

export interface MaskVariables {
  /** The variable that gets the ids of a program's GPUs. */
  readonly mask: string
  /** Variables that count from 0 within what `mask` leaves. */
  readonly innerMasks: readonly string[]
}

export interface Vendor {
  readonly name: VendorName
  readonly toolkitName: string
  /** The name of its language in CMake. */
  readonly language: string

  /** The variables that decide which GPUs a process sees. */
  readonly deviceVariables: readonly string[]
  readonly masks: MaskVariables
  /**
   * Undefined if it has no GPU here. A driver that is there but does not work is reported with
   * `inspection.driverFailed`. `isWanted` tells whether anything but the hardware speaks for this vendor.
   */
  findDevices(
    inspection: Inspection,
    isWanted: () => Promise<boolean>,
  ): Promise<Devices | undefined>

  /** The variables that name its toolkit's folder. */
  readonly rootVariables: readonly string[]
  /** The Python packages that can hold its toolkit. */
  readonly pythonPackages: readonly string[]
  findToolkit(inspection: Inspection, python: Python): Promise<Toolkit | undefined>
  exportToolkit(inspection: Inspection, exports: Exports, toolkit: Toolkit): void
  /** Where its own OpenMP runtime may be. */
  openMpFolders(inspection: Inspection, toolkit: Toolkit | undefined): string[]

  /** An architecture as CMake spells it. Undefined if the text is not one of this vendor's. */
  spellArch(text: string): string | undefined
  /** Words such as `all`, each with the architectures that it means for a toolkit. */
  readonly archSets: ReadonlyMap<string, (toolkit: Toolkit | undefined) => string[]>
  /** The variable that has the architectures, as CMake spells them. */
  readonly archVariable: string
  /** Returns those that the toolkit can compile, as CMake spells them. */
  exportArchs(inspection: Inspection, exports: Exports, build: Build): Promise<string[]>
  /** Warns of final values that the programs here will refuse, wherever those values came from. */
  checkExports?(inspection: Inspection, exports: Exports, build: Build): Promise<void>
  /** Whether code that is built for `built` runs on a GPU of `arch`. */
  runsOn(built: string, arch: string): boolean

  /** The CMake variables that say a project is built for it. */
  switches(config: Config): readonly string[]
  /** The CMake variables that get its architectures, beside `CMAKE_<language>_ARCHITECTURES`. */
  readonly moreArchEntries: readonly string[]
}

export function archsOf(gpus: readonly Gpu[]): string[] {
  return gpus.flatMap(({ arch }) => arch ?? [])
}
