add_library(clockmaker_core)
clockmaker_add_modules(clockmaker_core core
    PLAIN dice engine
    LINK SQLite::SQLite3 PkgConfig::yaml PkgConfig::gmpxx PkgConfig::gumbo)
target_link_libraries(clockmaker_core_odds_exact PRIVATE Eigen3::Eigen)
