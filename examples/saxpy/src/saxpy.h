#pragma once

#include <vector>

enum class Device { cpu, gpu };

// y = a * x + y. It runs on the CPU when no GPU can be used, and returns where it ran.
Device saxpy(Device preferred, float a, const std::vector<float>& x, std::vector<float>& y);
