add_library(oddscope_numeric SHARED
    bootstrap.cpp
    job_control.cpp
    large_memory.cpp
    message.cpp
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
target_link_libraries(oddscope_numeric PUBLIC Threads::Threads LibTorch::Runtime)
target_compile_options(oddscope_numeric PRIVATE -fopenmp-simd -fno-math-errno)
