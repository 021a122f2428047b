add_library(oddscope_numeric STATIC
    bootstrap.cpp
    job_control.cpp
    metrics.cpp
    parallel.cpp
    repulsion.cpp
    sample_array.cpp
    settings.cpp
    significance.cpp
    statistics.cpp
    text.cpp
    thresholds.cpp
    tsne.cpp
)
target_link_libraries(oddscope_numeric PUBLIC Threads::Threads)
target_compile_options(oddscope_numeric PRIVATE -fopenmp-simd -fno-math-errno)
