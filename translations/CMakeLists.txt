find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB languages CONFIGURE_DEPENDS *.ts)

add_library(clockmaker_translations OBJECT)
target_link_libraries(clockmaker_translations PRIVATE Qt6::Core)
set_target_properties(clockmaker_translations PROPERTIES UNITY_BUILD OFF LINKER_LANGUAGE CXX)
qt_add_lrelease(clockmaker_translations TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(clockmaker_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
