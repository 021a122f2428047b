# The layers that use QtCore. numeric and detectors have their own lists, because they also build without Qt.
add_library(oddscope_core STATIC
    data/context_scheme.cpp
    data/dataset.cpp
    data/download.cpp
    data/examples.cpp
    data/idx_file.cpp
    data/load.cpp
    data/mnist_layout.cpp
    data/mnist_reader.cpp
    data/protocol.cpp
    data/protocol_review.cpp
    data/split.cpp
    experiment/comparison.cpp
    experiment/experiment.cpp
    experiment/reconstructor.cpp
    experiment/result_tables.cpp
    experiment/run_job.cpp
    experiment/run_queue.cpp
    experiment/run_result.cpp
    experiment/text_table.cpp
    experiment/training_request.cpp
    project/files.cpp
    project/project_file.cpp
    project/project_store.cpp
    project/run_record.cpp
    project/safetensors.cpp
)
target_link_libraries(oddscope_core
    PUBLIC oddscope_detectors Qt6::Core
    PRIVATE Qt6::Network tomlplusplus::tomlplusplus ZLIB::ZLIB
)
target_precompile_headers(oddscope_core PRIVATE <QtCore>)
