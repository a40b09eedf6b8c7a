#include <cuda_runtime.h>

#include <cstddef>

__global__ void saxpy_kernel(float a, const float* x, float* y, std::size_t count) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < count) y[i] += a * x[i];
}

bool saxpy_on_gpu(float a, const float* x, float* y, std::size_t count) {
  const std::size_t bytes = count * sizeof(float);
  float* both = nullptr;
  if (cudaMalloc(&both, 2 * bytes) != cudaSuccess) return false;
  cudaMemcpy(both, x, bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(both + count, y, bytes, cudaMemcpyHostToDevice);
  saxpy_kernel<<<static_cast<unsigned>((count + 255) / 256), 256>>>(a, both, both + count, count);
  const bool ran = cudaGetLastError() == cudaSuccess &&
                   cudaMemcpy(y, both + count, bytes, cudaMemcpyDeviceToHost) == cudaSuccess;
  cudaFree(both);
  return ran;
}
