#include "saxpy.h"

#include <cstddef>

#ifdef SAXPY_CUDA
bool saxpy_on_gpu(float a, const float* x, float* y, std::size_t count);
#else
static bool saxpy_on_gpu(float, const float*, float*, std::size_t) { return false; }
#endif

Device saxpy(Device preferred, float a, const std::vector<float>& x, std::vector<float>& y) {
  if (preferred == Device::gpu && saxpy_on_gpu(a, x.data(), y.data(), x.size())) return Device::gpu;
  for (std::size_t i = 0; i < x.size(); ++i) y[i] += a * x[i];
  return Device::cpu;
}
