# The layers that use QtCore. numeric and detectors have their own lists, because they also build without Qt.
add_library(oddscope_core STATIC
    data/audio/audio_file.cpp
    data/audio/extractor.cpp
    data/audio/feature_cache.cpp
    data/audio/feature_settings.cpp
    data/audio/log_mel.cpp
    data/audio/synthetic_machines.cpp
    data/context_scheme.cpp
    data/dataset.cpp
    data/download.cpp
    data/examples.cpp
    data/folders/attribute_tables.cpp
    data/folders/file_facts.cpp
    data/folders/folder_reader.cpp
    data/folders/image_file.cpp
    data/folders/path_layouts.cpp
    data/folders/source_file.cpp
    data/idx/idx_file.cpp
    data/idx/mnist_layout.cpp
    data/idx/mnist_reader.cpp
    data/load.cpp
    data/protocol.cpp
    data/protocol_review.cpp
    data/roles.cpp
    data/sample_search.cpp
    data/split.cpp
    data/tables/arff_header.cpp
    data/tables/array_reader.cpp
    data/tables/column_roles.cpp
    data/tables/csv_parser.cpp
    data/tables/npy_array.cpp
    data/tables/table_builder.cpp
    data/tables/table_column.cpp
    data/tables/table_labels.cpp
    data/tables/table_reader.cpp
    data/tables/text_layout.cpp
    data/tables/text_table_reader.cpp
    data/tables/written_number.cpp
    experiment/arrivals.cpp
    experiment/comparison.cpp
    experiment/context_comparison.cpp
    experiment/cross_validation.cpp
    experiment/dcase_submission.cpp
    experiment/experiment.cpp
    experiment/judge.cpp
    experiment/marks.cpp
    experiment/model_inputs.cpp
    experiment/model_rows.cpp
    experiment/nearest_normals.cpp
    experiment/new_context.cpp
    experiment/reconstructor.cpp
    experiment/result_tables.cpp
    experiment/run_job.cpp
    experiment/run_queue.cpp
    experiment/run_result.cpp
    experiment/sample_map.cpp
    experiment/test_probe.cpp
    experiment/text_table.cpp
    experiment/training_request.cpp
    experiment/verdict_feed.cpp
    experiment/what_if.cpp
    project/decisions.cpp
    project/files.cpp
    project/model_file.cpp
    project/project_file.cpp
    project/project_store.cpp
    project/run_record.cpp
    project/safetensors.cpp
)
# zlib by name: a conda LibTorch brings its own, and CMake would warn that it hides the system's.
target_link_libraries(oddscope_core
    PUBLIC oddscope_detectors Qt6::Core
    PRIVATE Qt6::Gui Qt6::Network PkgConfig::Media ${CSV_LIBRARY} tomlplusplus::tomlplusplus z
)
target_compile_options(oddscope_core PRIVATE -fopenmp-simd)
precompile(oddscope_core <QtCore>)
