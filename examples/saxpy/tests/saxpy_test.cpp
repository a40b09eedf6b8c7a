#include <iostream>
#include <string>

#include "saxpy.h"

// Usage: saxpy_test <device to ask for> <device to expect> <length>
int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const auto device = [](const std::string& name) { return name == "gpu" ? Device::gpu : Device::cpu; };
  const std::vector<float> x(std::stoul(argv[3]), 2.0f);
  std::vector<float> y(x.size(), 1.0f);

  if (saxpy(device(argv[1]), 3.0f, x, y) != device(argv[2])) {
    std::cerr << "It did not run on the " << argv[2] << ".\n";
    return 1;
  }
  if (y != std::vector<float>(x.size(), 7.0f)) {
    std::cerr << "3 * 2 + 1 is not 7 everywhere.\n";
    return 1;
  }
}
