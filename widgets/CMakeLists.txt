add_library(oddscope_widgets STATIC
    common/bar_delegate.cpp
    common/bar_list.cpp
    common/controls.cpp
    common/page.cpp
    common/settings_form.cpp
    contexts/column_tools.cpp
    contexts/contexts_page.cpp
    contexts/scheme_model.cpp
    contexts/scheme_view.cpp
    data/columns_panel.cpp
    data/data_page.cpp
    data/features_panel.cpp
    document/document.cpp
    document/job_monitor.cpp
    document/opener.cpp
    document/selection.h
    document/worker.cpp
    explore/clip_explanation.cpp
    explore/curves_view.cpp
    explore/explore_page.cpp
    explore/history_figures.cpp
    explore/image_explanation.cpp
    explore/inspector.cpp
    explore/latent/decoding_panel.cpp
    explore/latent/latent_figure.cpp
    explore/latent/latent_view.cpp
    explore/roc_figures.cpp
    explore/row_explanation.cpp
    plot/dot_layer.cpp
    plot/figure_view.cpp
    plot/scatter_view.cpp
    report/report_page.cpp
    samples/picture_view.cpp
    samples/row_table.cpp
    samples/sample_grid.cpp
    samples/sample_picture.cpp
    samples/sample_view.cpp
    sound/clip_picture.cpp
    sound/clip_view.cpp
    sound/player.cpp
    start/start_page.cpp
    theme/theme.cpp
    train/loss_figure.cpp
    train/preview_strip.cpp
    train/queue_bar.cpp
    train/request_panel.cpp
    train/run_details.cpp
    train/run_list_model.cpp
    train/run_list_panel.cpp
    train/train_page.cpp
)
set_target_properties(oddscope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(oddscope_widgets PUBLIC oddscope_core Qt6::Widgets Qt6::Multimedia Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
precompile(oddscope_widgets <QtWidgets>)

file(GLOB resources ${PROJECT_SOURCE_DIR}/resources/style.qss ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(oddscope_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
