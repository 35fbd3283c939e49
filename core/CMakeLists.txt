add_library(clockmaker_core)
clockmaker_add_modules(clockmaker_core core
    PLAIN dice engine scene
    LINK SQLite::SQLite3 PkgConfig::yaml PkgConfig::gmpxx PkgConfig::gumbo PkgConfig::icu PkgConfig::magic)
target_link_libraries(clockmaker_core_odds_exact PRIVATE Eigen3::Eigen)
# In position-independent code, GCC would otherwise inline none of the small functions in these hot loops.
foreach(module dice engine odds analysis_search analysis_ranges)
    target_compile_options(clockmaker_core_${module} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()
