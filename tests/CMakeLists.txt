# oddscope-check needs no Qt, so it also builds on a GPU server.
add_executable(oddscope-check
    check/main.cpp check/autograd_check.cpp check/memory_check.cpp check/probabilistic_check.cpp check/step_benchmark.cpp
    check/training_check.cpp)
target_link_libraries(oddscope-check PRIVATE oddscope_detectors oddscope_engine LibTorch::LibTorch)
add_test(NAME check COMMAND oddscope-check)

if(NOT ODDSCOPE_WITH_QT)
    return()
endif()
set(CMAKE_AUTOMOC ON)

add_library(oddscope_test_support STATIC
    fuzz/parsers.cpp support/fixtures.cpp support/http_server.cpp support/shell.cpp support/sounds.cpp support/window_driver.cpp)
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
    app/desktop
    app/every_page
    app/journey
    app/layering
    app/limits
    app/random_clicks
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
    experiment/resume
    experiment/table_training
    experiment/tables
    fuzz/parsers
    numeric/metrics
    numeric/significance
    numeric/uncertainty
    project/failing_writes
    project/format1
    project/kill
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
target_sources(failing_writes_test PRIVATE project/failing_disk.cpp)
foreach(language de ja)
    add_test(NAME every_page_${language} COMMAND every_page_test)
    set_tests_properties(every_page_${language} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;ODDSCOPE_LANGUAGE=${language}")
endforeach()
add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations.sh --check)
add_test(NAME slurm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/slurm_test.sh $<TARGET_FILE:oddscope>)
set_tests_properties(accuracy auto_accuracy dgp_accuracy machines PROPERTIES PROCESSORS 2)
set_tests_properties(accuracy auto_accuracy dgp_accuracy PROPERTIES
    SKIP_REGULAR_EXPRESSION "SKIP +: (Auto|Dgp)?AccuracyTest::initTestCase")

add_qt_program(audio_benchmark benchmarks/audio_benchmark.cpp)
add_qt_program(explore_benchmark benchmarks/explore_benchmark.cpp)
add_qt_program(export_benchmark benchmarks/export_benchmark.cpp)
add_qt_program(method_benchmark benchmarks/method_benchmark.cpp)
add_qt_program(window_benchmark benchmarks/window_benchmark.cpp)

# Only the preset fuzz links it into a program.
add_library(oddscope_fuzzer OBJECT fuzz/fuzzer.cpp)
target_link_libraries(oddscope_fuzzer PUBLIC oddscope_test_support)
target_precompile_headers(oddscope_fuzzer REUSE_FROM oddscope_test_support)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(oddscope-fuzz)
    target_link_libraries(oddscope-fuzz PRIVATE oddscope_fuzzer)
    target_link_options(oddscope-fuzz PRIVATE -fsanitize=fuzzer)
    add_dependencies(oddscope-fuzz oddscope_engine)
endif()
