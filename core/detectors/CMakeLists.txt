add_library(oddscope_detectors STATIC
    device.cpp
    fit_monitor.cpp
    methods/autoencoder.cpp
    methods/cande_embedding.cpp
    methods/cande_one_hot.cpp
    methods/dgp_autoencoder.cpp
    methods/individual_autoencoders.cpp
    methods/isolation_forest.cpp
    methods/latent_detector.cpp
    methods/likelihood_settings.cpp
    methods/model_detector.cpp
    methods/nade.cpp
    methods/network_settings.cpp
    methods/proportional_autoencoder.cpp
    methods/robust_kernel_density.cpp
    methods/shared_autoencoder.cpp
    methods/variational_autoencoder.cpp
    network/$<IF:$<BOOL:${LibTorch_HAS_CUDA}>,cuda,cuda_absent>.cpp
    network/backend.cpp
    network/evaluator.cpp
    network/loop_kernels.cpp
    network/model.cpp
    network/network.cpp
    network/network_flow.cpp
    network/plain_model.cpp
    network/stepper.cpp
    network/tensor_kernels.cpp
    network/trainer.cpp
    network/training_plan.cpp
    probabilistic/gaussian_weights.cpp
    probabilistic/gp_flow.cpp
    probabilistic/gp_stack.cpp
    probabilistic/latent_model.cpp
    probabilistic/likelihood.cpp
    probabilistic/likelihood_model.cpp
    probabilistic/nade_model.cpp
    probabilistic/noise.cpp
    registry.cpp
    rows.cpp
    self_check.cpp
    table/gap_filler.cpp
    table/table_detector.cpp
    table/table_encoding.cpp
)
target_link_libraries(oddscope_detectors PUBLIC oddscope_numeric PRIVATE LibTorch::LibTorch)
target_compile_options(oddscope_detectors PRIVATE -fopenmp-simd -fno-math-errno)
precompile(oddscope_detectors <ATen/ATen.h>)
