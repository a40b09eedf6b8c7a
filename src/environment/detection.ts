// Looks for each vendor's GPUs and toolkit, and chooses the vendor.
import type { Machine } from '../system/machine.js'
import { splitArchs } from './arch-lists.js'
import { Inspection } from './inspection.js'
import type { Python } from './python.js'
import { isNative, vendorOfArchs, type EnvironmentRequest } from './request.js'
import { withinSlurmJob } from './slurm.js'
import type { Devices, Toolkit, Vendor } from './vendor.js'

export interface Detection {
  /** Undefined if the job has no GPU and builds for none. */
  readonly vendor: Vendor | undefined
  readonly devices: Devices | undefined
  /** The job's own list, if `gpu-vendor` names the vendor. It counts where there is no GPU. */
  readonly archsOfJob: readonly string[] | undefined
  /** That of the chosen vendor. If there is none, all that were found. */
  readonly toolkits: ReadonlyMap<Vendor, Toolkit>
}

interface Candidate {
  readonly vendor: Vendor
  readonly devices: Devices | undefined
  readonly toolkit: Toolkit | undefined
  /** Its findings are kept apart, since those about a vendor that is not chosen do not matter. */
  readonly ofDevices: Inspection
  readonly ofToolkit: Inspection
}

async function inspectVendor(
  machine: Machine,
  vendor: Vendor,
  request: EnvironmentRequest,
  python: Python,
): Promise<Candidate> {
  const [ofDevices, ofToolkit] = [new Inspection(machine), new Inspection(machine)]
  const search = vendor.findToolkit(ofToolkit, python)
  const isWanted = async (): Promise<boolean> =>
    request.vendors.length === 1 || (await search) !== undefined
  const [devices, toolkit] = await Promise.all([vendor.findDevices(ofDevices, isWanted), search])
  return { vendor, devices, toolkit, ofDevices, ofToolkit }
}

function archsOfJobFor(
  { variables }: Machine,
  { vendors }: EnvironmentRequest,
): string[] | undefined {
  const [vendor, ...others] = vendors
  const archs = splitArchs(vendor && variables[vendor.archVariable])
  return vendor && others.length === 0 && vendorOfArchs(archs) === vendor ? archs : undefined
}

/** Nobody who asks for a GPU build may get a CPU build in silence. */
function explainNoVendor(
  inspection: Inspection,
  { settings, vendors, buildCache }: EnvironmentRequest,
): void {
  const [vendor, ...others] = vendors
  if (isNative(settings['gpu-archs'])) {
    inspection.fail('gpu-archs is native, but this job has no GPU.', 'Name the architectures.')
  } else if (vendor && others.length === 0 && !buildCache) {
    inspection.warn(
      `gpu-vendor is ${vendor.name}, but this job has no such GPU, so the build is for the CPU.`,
      `To build for GPUs here, give gpu-archs or ${vendor.archVariable}.`,
    )
  }
}

/** `machine` is as later steps will see it. */
export async function detect(
  inspection: Inspection,
  machine: Machine,
  request: EnvironmentRequest,
  python: Python,
): Promise<Detection> {
  const archsOfJob = archsOfJobFor(machine, request)
  // A broken driver keeps its place, so that another vendor's GPU never takes over by accident.
  const isChosen = ({ devices, ofDevices }: Candidate): boolean =>
    (request.archs ?? archsOfJob) !== undefined ||
    ofDevices.driverFault !== undefined ||
    (devices?.visible.length ?? 0) > 0
  // A later vendor is not asked once one is chosen, as its programs may be slow or hang.
  const asked: Candidate[] = []
  for (const vendor of request.vendors) {
    if (!asked.some(isChosen)) asked.push(await inspectVendor(machine, vendor, request, python))
  }
  const chosen = asked.find(isChosen)
  const used = chosen ? [chosen] : asked
  inspection.diagnostics.push(
    ...asked.flatMap(({ ofDevices }) => ofDevices.diagnostics),
    ...used.flatMap(({ ofToolkit }) => ofToolkit.diagnostics),
  )
  const fault = chosen?.ofDevices.driverFault
  if (fault !== undefined) inspection.reportDriver(fault, request.archs !== undefined)
  if (!chosen) explainNoVendor(inspection, request)
  return {
    vendor: chosen?.vendor,
    devices: chosen?.devices && (await withinSlurmJob(inspection, chosen.vendor, chosen.devices)),
    archsOfJob,
    toolkits: new Map(used.flatMap(({ vendor, toolkit }) => (toolkit ? [[vendor, toolkit]] : []))),
  }
}
