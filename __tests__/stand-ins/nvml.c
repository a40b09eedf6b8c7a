// A driver library for the real nvidia-smi 535. The variable CARDS has one word for each card.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OK = 0, NOT_SUPPORTED = 3, NO_PERMISSION = 4, NOT_FOUND = 6, LOST = 15, NEEDS_RESET = 16, UNKNOWN = 999 };

typedef struct { char state[32]; unsigned index, instance; } Device;
static Device devices[8][3]; // Each card, and then its MIG instances.
static unsigned count;

static int is(const Device *device, const char *state) { return strcmp(device->state, state) == 0; }

static int health(const Device *device) {
  return is(device, "silent") ? LOST : is(device, "reset") ? NEEDS_RESET : OK;
}

int nvmlInit_v2(void) {
  count = 0;
  for (char *word = strtok(strdup(getenv("CARDS")), " "); word; word = strtok(NULL, " "), count++) {
    for (unsigned instance = 0; instance < 3; instance++) {
      devices[count][instance] = (Device){.index = count, .instance = instance};
      strcpy(devices[count][instance].state, word);
    }
  }
  return is(devices[0], "mismatch") ? 18 : OK;
}
int nvmlInitWithFlags(unsigned flags) { return nvmlInit_v2(); }
int nvmlShutdown(void) { return OK; }
int nvmlDeviceGetCount_v2(unsigned *result) { *result = count; return OK; }
int nvmlSystemGetDriverVersion(char *text) { strcpy(text, "580.1"); return OK; }

const char *nvmlErrorString(int code) {
  switch (code) {
    case NO_PERMISSION: return "Insufficient Permissions";
    case LOST: return "GPU is lost";
    case NEEDS_RESET: return "GPU requires reset";
    case 18: return "Driver/library version mismatch";
    default: return "Unknown Error";
  }
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, Device **result) {
  Device *card = devices[index];
  int code = is(card, "lost") ? LOST : is(card, "unknown") ? UNKNOWN : is(card, "denied") ? NO_PERMISSION : OK;
  if (code == OK) *result = card;
  return code;
}

int nvmlDeviceGetIndex(Device *device, unsigned *index) { *index = device->index; return OK; }
int nvmlDeviceGetName(Device *device, char *text) {
  strcpy(text, device->instance ? "NVIDIA A100 MIG 1g.5gb" : "NVIDIA A100");
  return OK;
}
int nvmlDeviceGetUUID(Device *device, char *text) {
  if (device->instance) sprintf(text, "MIG-%u-%u", device->index, device->instance);
  else sprintf(text, "GPU-%u", device->index);
  return OK;
}
int nvmlDeviceGetPciInfo_v3(Device *device, char *info) {
  memset(info, 0, 68);
  sprintf(info, "0000:%02x:00.0", device->index);
  sprintf(info + 36, "00000000:%02x:00.0", device->index);
  return OK;
}
int nvmlDeviceGetCudaComputeCapability(Device *device, int *major, int *minor) { *major = 8, *minor = 0; return OK; }
int nvmlDeviceGetPerformanceState(Device *device, int *state) { *state = 0; return health(device); }
int nvmlDeviceGetComputeMode(Device *device, int *mode) {
  *mode = is(device, "prohibited") ? 2 : is(device, "exclusive") ? 3 : 0;
  return health(device);
}
int nvmlDeviceGetMemoryInfo_v2(Device *device, struct { uint64_t version, total, reserved, free, used; } *memory) {
  memory->total = 40ULL << 30;
  memory->reserved = 0;
  memory->used = is(device, "busy") ? 30ULL << 30 : 0;
  memory->free = memory->total - memory->used;
  return health(device);
}
int nvmlDeviceGetGpuFabricInfo(Device *device, unsigned char *info) {
  memset(info, 0, 24);
  info[24] = is(device, "waiting") ? 2 : 3;
  return OK;
}

int nvmlDeviceGetMigMode(Device *device, unsigned *current, unsigned *pending) {
  *current = *pending = is(device, "split") || is(device, "empty");
  return OK;
}
int nvmlDeviceGetMaxMigDeviceCount(Device *device, unsigned *most) { *most = 2; return OK; }
int nvmlDeviceIsMigDeviceHandle(Device *device, unsigned *result) { *result = device->instance > 0; return OK; }
int nvmlDeviceGetMigDeviceHandleByIndex(Device *card, unsigned index, Device **result) {
  *result = card + 1 + index;
  return is(card, "split") ? OK : NOT_FOUND;
}

// nvidia-smi calls some functions through a private table, which starts with its own size.
static int unsupported(void) { return NOT_SUPPORTED; }
int nvmlInternalGetExportTable(void ***result) {
  static void *table[400];
  for (int entry = 1; entry < 400; entry++) table[entry] = unsupported;
  table[0] = (void *)sizeof table;
  table[81] = nvmlDeviceGetHandleByIndex_v2;
  *result = table;
  return OK;
}
