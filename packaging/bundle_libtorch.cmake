# At installation: copies what the engine needs from LibTorch's folder, and the licences of the packages there.

set(target $ENV{DESTDIR}${CMAKE_INSTALL_PREFIX})
file(GET_RUNTIME_DEPENDENCIES
    LIBRARIES ${engine}
    RESOLVED_DEPENDENCIES_VAR needed
    UNRESOLVED_DEPENDENCIES_VAR fromTheDriver
    CONFLICTING_DEPENDENCIES_PREFIX twice
    PRE_EXCLUDE_REGEXES "^liboddscope")
# Where the system has a library too, LibTorch's is the one to take.
foreach(name IN LISTS twice_FILENAMES ITEMS libz.so.1)
    list(APPEND needed ${twice_${name}} ${libtorch}/lib/${name})
endforeach()
foreach(library IN LISTS needed)
    cmake_path(IS_PREFIX libtorch ${library} NORMALIZE isOwn)
    if(isOwn AND EXISTS ${library})
        file(INSTALL ${library} DESTINATION ${CMAKE_INSTALL_PREFIX}/${private} FOLLOW_SYMLINK_CHAIN MESSAGE_NEVER)
    endif()
endforeach()

file(GLOB packages ${libtorch}/conda-meta/*.json)
if(NOT packages OR packages MATCHES "/mkl-")
    message(FATAL_ERROR "Packages need a conda build of LibTorch, which names its parts' licences, and one without MKL.")
endif()
file(REMOVE ${target}/${docs}/third-party/index.txt)
foreach(package IN LISTS packages)
    file(READ ${package} facts)
    foreach(key name version license extracted_package_dir)
        string(JSON ${key} GET "${facts}" ${key})
    endforeach()
    file(APPEND ${target}/${docs}/third-party/index.txt "${name} ${version}: ${license}\n")
    if(NOT EXISTS ${extracted_package_dir}/info)
        message(FATAL_ERROR "The licence of ${name} has left conda's cache. Remove ${libtorch}, and it is fetched again.")
    endif()
    file(GLOB texts ${extracted_package_dir}/info/licenses/* ${libtorch}/share/licenses/${name}/*)
    file(INSTALL ${texts} DESTINATION ${CMAKE_INSTALL_PREFIX}/${docs}/third-party/${name} MESSAGE_NEVER)
endforeach()
