# All but main(), so that tests can open the real window.
add_library(oddscope_app STATIC
    commands/add_context.cpp
    commands/command.cpp
    commands/console.cpp
    commands/current_runs.cpp
    commands/doctor.cpp
    commands/export_model.cpp
    commands/features.cpp
    commands/figures.cpp
    commands/inspect.cpp
    commands/locate.cpp
    commands/map.cpp
    commands/marks.cpp
    commands/methods.cpp
    commands/new.cpp
    commands/report.cpp
    commands/results.cpp
    commands/score.cpp
    commands/scores.cpp
    commands/train.cpp
    main_window.cpp
    menus.cpp
    queue_bar.cpp
    workbench.cpp
)
set_target_properties(oddscope_app PROPERTIES AUTOMOC ON)
target_link_libraries(oddscope_app PUBLIC oddscope_widgets)
target_precompile_headers(oddscope_app REUSE_FROM oddscope_widgets)

add_executable(oddscope main.cpp)
target_link_libraries(oddscope PRIVATE oddscope_app)
add_dependencies(oddscope oddscope_engine)
