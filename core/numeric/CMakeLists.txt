add_library(oddscope_numeric STATIC job_control.cpp metrics.cpp sample_array.cpp statistics.cpp text.cpp)
target_link_libraries(oddscope_numeric PUBLIC Threads::Threads)
