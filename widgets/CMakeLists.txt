add_library(oddscope_widgets STATIC
    common/bar_delegate.cpp
    common/bar_list.cpp
    common/captions.cpp
    common/check_menu.cpp
    common/controls.cpp
    common/file_saver.cpp
    common/page.cpp
    common/settings_form.cpp
    common/worker.cpp
    contexts/column_tools.cpp
    contexts/contexts_page.cpp
    contexts/scheme_model.cpp
    contexts/scheme_view.cpp
    data/columns_panel.cpp
    data/data_page.cpp
    data/features_panel.cpp
    desktop/help_dialogs.cpp
    desktop/language.cpp
    desktop/log.cpp
    desktop/manual_window.cpp
    desktop/preferences.cpp
    desktop/preferences_dialog.cpp
    desktop/tab_order.cpp
    desktop/training_controls.cpp
    document/decision_keeper.cpp
    document/document.cpp
    document/job_monitor.cpp
    document/opener.cpp
    document/selection.h
    explore/contexts_view.cpp
    explore/curves/curves_view.cpp
    explore/curves/history_view.cpp
    explore/curves/threshold_view.cpp
    explore/explore_page.cpp
    explore/gallery/confusion_matrix.cpp
    explore/gallery/gallery.cpp
    explore/inspector/clip_explanation.cpp
    explore/inspector/image_explanation.cpp
    explore/inspector/inspection.cpp
    explore/inspector/inspector.cpp
    explore/inspector/mark_bar.cpp
    explore/inspector/nearest_panel.cpp
    explore/inspector/row_explanation.cpp
    explore/inspector/side_by_side.cpp
    explore/inspector/what_if_panel.cpp
    explore/map/case_scatter.cpp
    explore/map/decoding_panel.cpp
    explore/map/latent_view.cpp
    explore/map/map_view.cpp
    explore/map/two_runs_view.cpp
    explore/scope.cpp
    explore/view_task.cpp
    export/export_dialog.cpp
    export/export_layout.cpp
    export/figure_copier.cpp
    export/figure_menu.cpp
    export/layout_form.cpp
    export/plotted_numbers.cpp
    export/sheet.cpp
    export/sheet_view.cpp
    figures/colouring.cpp
    figures/comparison_figures.cpp
    figures/context_matrices.cpp
    figures/curve_figure.cpp
    figures/figure_kinds.cpp
    figures/figure_set.cpp
    figures/gallery_filters.cpp
    figures/gallery_ranking.cpp
    figures/history_figures.cpp
    figures/latent_figure.cpp
    figures/loss_figure.cpp
    figures/map_layout.cpp
    figures/recipe.cpp
    figures/run_pairs.cpp
    figures/sample_figures.cpp
    figures/threshold_figures.cpp
    plot/axis_scale.cpp
    plot/clipping.cpp
    plot/colour_scale.cpp
    plot/dot_layer.cpp
    plot/figure_painter.cpp
    plot/figure_view.cpp
    plot/legend.cpp
    plot/marker_view.cpp
    plot/plot_layout.cpp
    plot/plot_style.cpp
    plot/pointer_marks.cpp
    plot/scatter_view.cpp
    report/comparison_view.cpp
    report/pin_board.cpp
    report/pin_card.cpp
    report/report_contents.cpp
    report/report_file.cpp
    report/report_html.cpp
    report/report_page.cpp
    report/report_pdf.cpp
    samples/picture_view.cpp
    samples/row_entries.cpp
    samples/row_table.cpp
    samples/sample_grid.cpp
    samples/sample_picture.cpp
    samples/sample_view.cpp
    sound/clip_picture.cpp
    sound/clip_view.cpp
    sound/player.cpp
    start/start_page.cpp
    theme/theme.cpp
    train/preview_strip.cpp
    train/request_panel.cpp
    train/run_details.cpp
    train/run_list_model.cpp
    train/run_list_panel.cpp
    train/train_page.cpp
    verdicts/judging.cpp
    verdicts/model_chooser.cpp
    verdicts/new_context_dialog.cpp
    verdicts/timeline.cpp
    verdicts/verdict_inspection.cpp
    verdicts/verdict_list.cpp
    verdicts/verdicts_page.cpp
)
set_target_properties(oddscope_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(oddscope_widgets PUBLIC oddscope_core Qt6::Widgets Qt6::Multimedia Qt6::Svg)
precompile(oddscope_widgets <QtWidgets>)

file(GLOB resources ${PROJECT_SOURCE_DIR}/resources/style.qss ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(oddscope_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

file(GLOB manual ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(oddscope_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/LICENSE)

foreach(language de ja)
    set(source ${PROJECT_SOURCE_DIR}/translations/oddscope_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/oddscope_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source})
    list(APPEND translations ${compiled})
endforeach()
qt_add_resources(oddscope_widgets translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
