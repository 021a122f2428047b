# precompile(TARGET HEADER...) precompiles library headers in a way that ccache can share between checkouts.
#
# A precompiled header holds absolute paths, so its hash differs from folder to folder. With pch_external_checksum,
# which the default preset sets, ccache hashes the .sum file beside it instead. That file names the libraries' versions.
function(precompile target)
    target_precompile_headers(${target} PRIVATE ${ARGN})
    file(SHA256 ${LIBTORCH_ROOT}/include/torch/headeronly/version.h torchVersion)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/cmake_pch.hxx.gch.sum
        "${ARGN} ${CMAKE_CXX_COMPILER_VERSION} ${Qt6_VERSION} ${LIBTORCH_ROOT} ${torchVersion}\n")
endfunction()
