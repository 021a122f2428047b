add_library(oddscope_detectors STATIC
    device.cpp
    fit_monitor.cpp
    registry.cpp
    self_check.cpp
    methods/autoencoder.cpp
    methods/cande_embedding.cpp
    methods/cande_one_hot.cpp
    methods/individual_autoencoders.cpp
    methods/network_settings.cpp
    methods/shared_autoencoder.cpp
    network/backend.cpp
    network/$<IF:$<BOOL:${LibTorch_HAS_CUDA}>,cuda,cuda_absent>.cpp
    network/evaluator.cpp
    network/loop_kernels.cpp
    network/network.cpp
    network/pass.cpp
    network/stepper.cpp
    network/tensor_kernels.cpp
    network/trainer.cpp
    network/training_plan.cpp
)
target_link_libraries(oddscope_detectors PUBLIC oddscope_numeric PRIVATE LibTorch::LibTorch)
target_compile_options(oddscope_detectors PRIVATE -fopenmp-simd -fno-math-errno)
precompile(oddscope_detectors <ATen/ATen.h>)
