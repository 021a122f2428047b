# Finds LibTorch 2.10 or later under LIBTORCH_ROOT: a conda prefix, an unpacked LibTorch, or PyTorch's torch folder.
# LibTorch's own package file is not used, because for a CUDA build it demands nvcc and the whole toolkit.
#
# Defines the targets LibTorch::LibTorch and LibTorch::Runtime, for a program that loads it later, and LibTorch_HAS_CUDA.

set(LIBTORCH_ROOT "" CACHE PATH "The folder that holds LibTorch's include and lib")
set(libraryDir ${LIBTORCH_ROOT}/lib)
set(apiDir ${LIBTORCH_ROOT}/include/torch/csrc/api/include)

file(GLOB versionHeaders ${LIBTORCH_ROOT}/include/torch/headeronly/version.h)
if(NOT versionHeaders OR NOT EXISTS ${libraryDir}/libtorch_cpu.so)
    message(FATAL_ERROR "There is no LibTorch 2.10 or later in LIBTORCH_ROOT (\"${LIBTORCH_ROOT}\"). ./run.sh sets one up.")
endif()

# A link directory, so that a conda build's own newer libstdc++ is the one that is linked and loaded.
add_library(LibTorch::Runtime INTERFACE IMPORTED)
target_link_directories(LibTorch::Runtime INTERFACE ${libraryDir})
# Its OpenMP must come before the system's, which libsoxr loads. Or OpenBLAS would take that one, and use every core.
file(GLOB openMp ${libraryDir}/libgomp*.so.1)
target_link_libraries(LibTorch::Runtime INTERFACE -Wl,--push-state,--no-as-needed ${openMp} -Wl,--pop-state)

add_library(LibTorch::LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch::LibTorch INTERFACE ${LIBTORCH_ROOT}/include ${apiDir})
target_link_libraries(LibTorch::LibTorch INTERFACE LibTorch::Runtime ${libraryDir}/libtorch_cpu.so ${libraryDir}/libc10.so)

set(LibTorch_HAS_CUDA OFF)
if(EXISTS ${libraryDir}/libtorch_cuda.so)
    set(LibTorch_HAS_CUDA ON)
    file(GLOB cudaRoots ${LIBTORCH_ROOT}/targets/* ${LIBTORCH_ROOT}/../nvidia/cu* $ENV{CUDA_HOME} /usr/local/cuda)
    find_path(CUDA_HEADERS crt/host_config.h HINTS ${cudaRoots} PATH_SUFFIXES include NO_CACHE REQUIRED)
    find_library(CUDA_RUNTIME NAMES libcudart.so.13 libcudart.so.12 NAMES_PER_DIR
                 HINTS ${LIBTORCH_ROOT} ${cudaRoots} PATH_SUFFIXES lib lib64 NO_CACHE REQUIRED)
    target_include_directories(LibTorch::LibTorch INTERFACE ${CUDA_HEADERS})
    target_link_libraries(LibTorch::LibTorch INTERFACE
        ${libraryDir}/libtorch_cuda.so ${libraryDir}/libc10_cuda.so ${CUDA_RUNTIME})
    # The driver's library is there only at run time, and only on a machine with a GPU.
    target_link_options(LibTorch::LibTorch INTERFACE LINKER:--allow-shlib-undefined)
endif()
set(LibTorch_FOUND ON)
