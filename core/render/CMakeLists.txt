add_library(clockmaker_render)
clockmaker_add_modules(clockmaker_render gui)
target_link_libraries(clockmaker_render PUBLIC clockmaker_core)
if(NOT MSVC)
    # Unoptimised, this search takes many seconds for each chart.
    set_target_properties(clockmaker_render_print_chart_search PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    target_compile_options(clockmaker_render_print_chart_search PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()
