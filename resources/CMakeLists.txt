file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} examples/*.yaml examples/*/*.yaml templates/*.yaml)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)

add_library(clockmaker_resources OBJECT)
target_link_libraries(clockmaker_resources PRIVATE Qt6::Core)
set_target_properties(clockmaker_resources PROPERTIES UNITY_BUILD OFF LINKER_LANGUAGE CXX)
qt_add_resources(clockmaker_resources clockmaker PREFIX / FILES clockmaker.svg ${examples} ${icons})

# The manual for F1. Its pictures are apart, so that a change of words does not compile them again.
file(GLOB manual_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB manual_pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/pictures/*.png)
foreach(part IN ITEMS manual_pages manual_pictures)
    qt_add_resources(clockmaker_resources ${part} PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${${part}})
endforeach()
qt_add_resources(clockmaker_resources licence PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/LICENSE)
