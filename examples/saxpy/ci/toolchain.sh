# The workflow sources this file, as you would source the one that your site provides.
export CXX=g++
export CMAKE_BUILD_TYPE=Release
export PATH="$PATH:/usr/local/cuda/bin"
