add_library(oddscope_detectors SHARED
    detector.cpp
    device.cpp
    engine.cpp
    fit_monitor.cpp
    pattern_problem.cpp
    projection.cpp
    registry.cpp
    rows.cpp
    self_check.cpp
    training_plan.cpp
)
target_link_libraries(oddscope_detectors PUBLIC oddscope_numeric PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(oddscope_detectors PRIVATE ODDSCOPE_ENGINE_LIBRARY="liboddscope_engine.so")
target_compile_options(oddscope_detectors PRIVATE -fopenmp-simd -fno-math-errno)

# Loaded by engine.cpp. A program that needs it says so with add_dependencies().
add_library(oddscope_engine SHARED
    algebra/linear_algebra.cpp
    algebra/neighbour_search.cpp
    methods/autoencoder.cpp
    methods/automatic.cpp
    methods/automatic_images.cpp
    methods/automatic_sounds.cpp
    methods/cande_contrast.cpp
    methods/cande_embedding.cpp
    methods/cande_interpolate.cpp
    methods/cande_one_hot.cpp
    methods/context_discriminator.cpp
    methods/dgp_autoencoder.cpp
    methods/discriminator.cpp
    methods/entry.cpp
    methods/individual_autoencoders.cpp
    methods/isolation_forest.cpp
    methods/latent_detector.cpp
    methods/likelihood_settings.cpp
    methods/methods.cpp
    methods/model_detector.cpp
    methods/nade.cpp
    methods/nearest.cpp
    methods/network_settings.cpp
    methods/proportional_autoencoder.cpp
    methods/robust_kernel_density.cpp
    methods/shared_autoencoder.cpp
    methods/sound_classifier.cpp
    methods/variational_autoencoder.cpp
    network/backend.cpp
    network/$<IF:$<BOOL:${LibTorch_HAS_CUDA}>,cuda,cuda_absent>.cpp
    network/evaluator.cpp
    network/loop_kernels.cpp
    network/model.cpp
    network/network.cpp
    network/network_flow.cpp
    network/plain_model.cpp
    network/product.cpp
    network/stepper.cpp
    network/tensor_kernels.cpp
    network/trainer.cpp
    network/training_history.cpp
    probabilistic/gaussian_weights.cpp
    probabilistic/gp_flow.cpp
    probabilistic/gp_stack.cpp
    probabilistic/latent_model.cpp
    probabilistic/likelihood.cpp
    probabilistic/likelihood_model.cpp
    probabilistic/nade_model.cpp
    probabilistic/noise.cpp
    table/gap_filler.cpp
    table/table_detector.cpp
    table/table_encoding.cpp
)
target_link_libraries(oddscope_engine PRIVATE oddscope_detectors LibTorch::LibTorch)
target_compile_options(oddscope_engine PRIVATE -fopenmp-simd -fno-math-errno)
precompile(oddscope_engine <ATen/ATen.h>)
