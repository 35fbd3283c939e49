# A module is one folder of sources. Its listing is its source list, so adding a file needs no edit here.

set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_library(clockmaker_options INTERFACE)
target_include_directories(clockmaker_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(clockmaker_options INTERFACE
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
if(MSVC)
    target_compile_options(clockmaker_options INTERFACE /W4 /permissive- /utf-8)
else()
    # Designated initializers leave members at their defaults on purpose. Clang blames the caller for a
    # deprecation inside libstdc++ 12's stable_sort, so deprecations are left to GCC. GCC's full -Wshadow
    # takes a scoped enumerator for shadowing a type of its name.
    target_compile_options(clockmaker_options INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion
        $<IF:$<CXX_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow> -Wold-style-cast -Wnon-virtual-dtor
        -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
        $<$<CXX_COMPILER_ID:Clang>:-Wshadow-all -Wno-shadow-field -Wno-deprecated-declarations>)
    # Without a timestamp in it, ccache can reuse what was compiled against a precompiled header.
    target_compile_options(clockmaker_options INTERFACE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# What each layer may use: plain C++, Qt Core, Qt Gui or Qt Widgets.
add_library(clockmaker_uses_plain INTERFACE)
target_link_libraries(clockmaker_uses_plain INTERFACE clockmaker_options)
add_library(clockmaker_uses_core INTERFACE)
target_link_libraries(clockmaker_uses_core INTERFACE clockmaker_options Qt6::Core)
add_library(clockmaker_uses_gui INTERFACE)
target_link_libraries(clockmaker_uses_gui INTERFACE clockmaker_options Qt6::Gui Qt6::Svg)
add_library(clockmaker_uses_widgets INTERFACE)
target_link_libraries(clockmaker_uses_widgets INTERFACE
    clockmaker_options Qt6::Widgets Qt6::Svg Qt6::PrintSupport Qt6::Concurrent)
add_library(clockmaker_uses_tests INTERFACE)
target_link_libraries(clockmaker_uses_tests INTERFACE clockmaker_uses_widgets Qt6::Test)
# A test's own code gains nothing from the optimiser, which would double the time to build it.
target_compile_options(clockmaker_uses_tests INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0 -fPIC>)

# Parsing these headers, and instantiating their classes, would otherwise be a third of each unit's cost.
function(clockmaker_precompile layer)
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/precompiled_${layer}.cpp CONTENT "")
    add_library(clockmaker_precompiled_${layer} OBJECT ${CMAKE_BINARY_DIR}/precompiled_${layer}.cpp)
    target_link_libraries(clockmaker_precompiled_${layer} PRIVATE clockmaker_uses_${layer})
    set_target_properties(clockmaker_precompiled_${layer} PROPERTIES UNITY_BUILD OFF)
    target_precompile_headers(clockmaker_precompiled_${layer} PRIVATE ${ARGN})
endfunction()

set(core_headers <algorithm> <functional> <memory> <ranges> <span> <vector>
    <QCoreApplication> <QHash> <QRegularExpression> <QSet> <core/model/design.h>)
set(gui_headers ${core_headers} <QPainter>)
set(widgets_headers ${gui_headers}
    <QApplication> <QBoxLayout> <QKeyEvent> <QLineEdit> <QListView> <QMenu> <QScrollArea> <QTimer>)
clockmaker_precompile(core ${core_headers})
clockmaker_precompile(gui ${gui_headers})
clockmaker_precompile(widgets ${widgets_headers})

# Compiles `target` as a module of the given layer.
function(clockmaker_use_layer target layer)
    target_link_libraries(${target} PRIVATE clockmaker_uses_${layer})
    if(layer MATCHES "widgets|tests")
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        # CMake 3.25 does not run moc again when a folder only gains a file.
        file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
    endif()
    if(NOT layer STREQUAL plain)
        target_precompile_headers(${target} REUSE_FROM clockmaker_precompiled_${layer})
    endif()
endfunction()

# Adds every folder below the current one to `library`, as a module of `layer`. PLAIN lists those without Qt,
# and a folder with a CMakeLists.txt of its own is left to that.
function(clockmaker_add_modules library layer)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "PLAIN;LINK")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    file(GLOB nested RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(list_file IN LISTS nested)
        cmake_path(GET list_file PARENT_PATH folder)
        list(FILTER sources EXCLUDE REGEX "^${folder}/")
        add_subdirectory(${folder})
    endforeach()
    set(folders ${sources})
    list(FILTER folders INCLUDE REGEX "/.*\\.cpp$")
    list(TRANSFORM folders REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        set(own ${sources})
        list(FILTER own INCLUDE REGEX "^${folder}/[^/]*$")
        string(REPLACE "/" "_" module ${library}_${folder})
        add_library(${module} OBJECT ${own})
        if(folder IN_LIST arg_PLAIN)
            clockmaker_use_layer(${module} plain)
        else()
            clockmaker_use_layer(${module} ${layer})
        endif()
        target_link_libraries(${module} PRIVATE ${arg_LINK})
        target_sources(${library} PRIVATE $<TARGET_OBJECTS:${module}>)
    endforeach()
    target_link_libraries(${library} PUBLIC clockmaker_uses_${layer} ${arg_LINK})
endfunction()
