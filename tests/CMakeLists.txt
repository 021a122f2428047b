# oddscope-check needs no Qt, so it also builds on a GPU server.
add_executable(oddscope-check
    check/main.cpp check/autograd_check.cpp check/memory_check.cpp check/probabilistic_check.cpp check/step_benchmark.cpp)
target_link_libraries(oddscope-check PRIVATE oddscope_detectors oddscope_engine LibTorch::LibTorch)
add_test(NAME check COMMAND oddscope-check)

if(NOT ODDSCOPE_WITH_QT)
    return()
endif()
set(CMAKE_AUTOMOC ON)

add_library(oddscope_test_support STATIC support/fixtures.cpp support/http_server.cpp support/shell.cpp support/sounds.cpp support/window_driver.cpp)
target_link_libraries(oddscope_test_support PUBLIC oddscope_app Qt6::Network Qt6::Test PRIVATE z PkgConfig::Media)
target_compile_definitions(oddscope_test_support PUBLIC
    ODDSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ODDSCOPE_PROGRAM="$<TARGET_FILE:oddscope>")
target_compile_options(oddscope_test_support PUBLIC -O1)
precompile(oddscope_test_support <QtTest> <QtWidgets>)

function(add_qt_program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE oddscope_test_support)
    target_precompile_headers(${name} REUSE_FROM oddscope_test_support)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(${name} oddscope)
endfunction()

foreach(test
    app/commands
    app/journey
    app/layering
    app/reports
    data/arrays
    data/audio
    data/download
    data/folders
    data/mnist_reader
    data/split
    data/text_tables
    detectors/methods
    detectors/projection
    detectors/settings
    experiment/accuracy
    experiment/auto_accuracy
    experiment/dgp_accuracy
    experiment/inspection
    experiment/judge
    experiment/machines
    experiment/marks
    experiment/new_context
    experiment/published
    experiment/queue
    experiment/table_training
    experiment/tables
    numeric/metrics
    numeric/significance
    numeric/uncertainty
    project/store
    widgets/contexts_page
    widgets/explore
    widgets/figure_files
    widgets/latent
    widgets/map
    widgets/report_page
    widgets/sound
    widgets/table_pages
    widgets/train_page
    widgets/verdicts
)
    cmake_path(GET test FILENAME name)
    add_qt_program(${name}_test ${test}_test.cpp)
    add_test(NAME ${name} COMMAND ${name}_test)
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/cache")
endforeach()
add_test(NAME slurm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/slurm_test.sh $<TARGET_FILE:oddscope>)
set_tests_properties(accuracy auto_accuracy dgp_accuracy machines PROPERTIES PROCESSORS 2)
set_tests_properties(accuracy auto_accuracy dgp_accuracy PROPERTIES
    SKIP_REGULAR_EXPRESSION "SKIP +: (Auto|Dgp)?AccuracyTest::initTestCase")

add_qt_program(audio_benchmark benchmarks/audio_benchmark.cpp)
add_qt_program(explore_benchmark benchmarks/explore_benchmark.cpp)
add_qt_program(export_benchmark benchmarks/export_benchmark.cpp)
add_qt_program(method_benchmark benchmarks/method_benchmark.cpp)
add_qt_program(window_benchmark benchmarks/window_benchmark.cpp)
