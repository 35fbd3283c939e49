# Each folder is one executable, test_<folder>. Each *_test.cpp in it holds one class and is one CTest test.

clockmaker_precompile(tests ${widgets_headers} <QTest>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(clockmaker_test_support OBJECT ${support_sources})
clockmaker_use_layer(clockmaker_test_support tests)
target_link_libraries(clockmaker_test_support PUBLIC Qt6::Test rapidcheck)
target_compile_definitions(clockmaker_test_support PUBLIC CLOCKMAKER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

set(patience 300)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(patience 3600)
endif()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(test_${folder} ${sources})
    clockmaker_use_layer(test_${folder} tests)
    target_link_libraries(test_${folder} PRIVATE
        clockmaker_test_support clockmaker_app clockmaker_resources clockmaker_translations)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}/${name} COMMAND test_${folder} ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${patience} ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endforeach()

# Only the program itself can show what it does on a desktop of another language, or with no display.
foreach(test test_saving test_window)
    target_compile_definitions(${test} PRIVATE CLOCKMAKER_PROGRAM="$<TARGET_FILE:clockmaker>")
    add_dependencies(${test} clockmaker)
endforeach()

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    add_test(NAME architecture/thread_sanitizer_finds_a_race COMMAND test_architecture thread_sanitizer_test race)
    set_tests_properties(architecture/thread_sanitizer_finds_a_race PROPERTIES
        ENVIRONMENT CLOCKMAKER_RACE=1 PASS_REGULAR_EXPRESSION "data race .* in ThreadSanitizerTest::race")
endif()

# Benchmarks report figures and assert none. Build them with `--target benchmarks`.
add_custom_target(benchmarks)
file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*_benchmark.cpp)
foreach(source IN LISTS benchmark_sources)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE clockmaker_app clockmaker_resources Qt6::Test)
    target_compile_definitions(${name} PRIVATE CLOCKMAKER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    add_dependencies(benchmarks ${name})
endforeach()

# The fuzzer needs the core instrumented, as the `fuzz` preset builds it.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzzer fuzz/fuzzer.cpp fuzz/every_parser.cpp)
    clockmaker_use_layer(fuzzer core)
    target_link_libraries(fuzzer PRIVATE clockmaker_core)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
