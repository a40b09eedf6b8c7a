// Jetson boards before JetPack 6 have no nvidia-smi.
import type { Inspection } from '../inspection.js'
import type { Card } from './smi.js'

const ARCH_OF_CHIP = new Map([
  ['210', '53'],
  ['186', '62'],
  ['194', '72'],
  ['234', '87'],
  ['23x', '87'],
  ['264', '110'],
])
/** A container does not see the device tree. These releases of Jetson Linux are for one chip each. */
const ARCH_OF_RELEASE = new Map([
  ['36', '87'],
  ['38', '110'],
])

export function findJetson({ machine: { files } }: Inspection): Card[] {
  const release = files.read('/etc/nv_tegra_release')
  const chip = /nvidia,tegra(\w+)/.exec(files.read('/proc/device-tree/compatible') ?? '')?.[1]
  // Other systems run on these chips too, with no CUDA driver.
  const hasDriver = release !== undefined || files.exists('/dev/nvhost-ctrl-gpu')
  if (!hasDriver) return []
  const arch =
    ARCH_OF_CHIP.get(chip ?? '') ?? ARCH_OF_RELEASE.get(/^# R(\d+)/.exec(release ?? '')?.[1] ?? '')
  const name = files.read('/proc/device-tree/model')?.replaceAll('\0', '').trim() ?? 'NVIDIA Jetson'
  return [{ id: '0', name, arch, uuid: undefined, instances: [] }]
}
