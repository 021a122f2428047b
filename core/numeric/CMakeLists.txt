add_library(oddscope_numeric STATIC job_control.cpp metrics.cpp parallel.cpp sample_array.cpp settings.cpp statistics.cpp text.cpp)
target_link_libraries(oddscope_numeric PUBLIC Threads::Threads)
