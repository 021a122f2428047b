cmake_minimum_required(VERSION 3.25)
project(Oddscope VERSION 0.1.0 LANGUAGES CXX)

option(ODDSCOPE_WITH_QT "Build the program. Without Qt, only the detectors and oddscope-check are built." ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)

# GCC 12 reports overlaps that do not exist in std::string's operator+ (GCC bug 105329), hence -Wno-restrict.
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
add_link_options(LINKER:-Bsymbolic-functions)
add_compile_definitions(ODDSCOPE_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

include(Precompile)
find_package(Threads REQUIRED)
find_package(LibTorch REQUIRED)
add_subdirectory(core/numeric)
add_subdirectory(core/detectors)

if(ODDSCOPE_WITH_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools Multimedia Network Widgets Svg Test)
    find_package(tomlplusplus REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Media REQUIRED IMPORTED_TARGET sndfile soxr fftw3f libzip libisal libxxhash)
    find_library(CSV_LIBRARY csv REQUIRED)
    add_subdirectory(core)
    add_subdirectory(widgets)
    add_subdirectory(app)
    add_subdirectory(packaging)
endif()

enable_testing()
add_subdirectory(tests)
