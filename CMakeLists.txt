# The whole library for C and C++, on every system. docs/c.md is the manual.
#
# Cargo builds one archive, which is mazewright::static. The project's own linker makes the shared
# library, mazewright::mazewright, out of that, so CMake names and installs it as the system expects.

cmake_minimum_required(VERSION 3.19...3.31)

if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_CURRENT_BINARY_DIR)
  message(FATAL_ERROR "That would overwrite the Makefile: delete CMakeCache.txt, and use `cmake -B build`")
endif()

file(STRINGS include/mazewright.h version REGEX "^#define MW_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(mazewright VERSION ${version} LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(MAZEWRIGHT_INSTALL "Install mazewright's libraries and headers" ${is_top_level})
set(MAZEWRIGHT_RUST_TARGET "" CACHE STRING "Rust's target, if not the one that suits the C compiler")
set(MAZEWRIGHT_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

include(packaging/rust.cmake)

# ---- The static library.

set(output "${MAZEWRIGHT_CARGO_TARGET_DIR}/${rust_target}/dist")
if(rust_target MATCHES "-msvc$")
  # mazewright.lib is the import library of the DLL.
  set(static_name mazewright_static.lib)
  set(built "${output}/mazewright.lib")
else()
  set(static_name libmazewright.a)
  set(built "${output}/libmazewright.a")
endif()
set(static "${PROJECT_BINARY_DIR}/${static_name}")

if(APPLE OR WIN32)
  set(copy "${CMAKE_COMMAND}" -E copy)
else()
  # The symbol is weak so that a program's own solve_maze replaces it.
  set(copy "${CMAKE_OBJCOPY}" --weaken-symbol=solve_maze --strip-debug -R .llvmbc -R .llvmcmd)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.rs)
add_custom_command(OUTPUT "${static}"
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS "RUSTC=${MAZEWRIGHT_RUSTC}"
    "${MAZEWRIGHT_CARGO}" rustc -p mazewright --lib --profile dist --crate-type staticlib
    --no-default-features --features capi
    --target ${rust_target} --target-dir "${MAZEWRIGHT_CARGO_TARGET_DIR}"
  COMMAND ${copy} "${built}" "${static}"
  DEPENDS ${sources} Cargo.toml Cargo.lock
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building mazewright for ${rust_target}"
  USES_TERMINAL VERBATIM)
add_custom_target(mazewright_cargo ALL DEPENDS "${static}")

add_library(mazewright::static STATIC IMPORTED GLOBAL)
add_dependencies(mazewright::static mazewright_cargo)
set_target_properties(mazewright::static PROPERTIES
  IMPORTED_LOCATION "${static}"
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
  INTERFACE_LINK_LIBRARIES "${system_libs}")

# ---- The shared library.

# A library needs a source, and ISO C forbids an empty one.
file(CONFIGURE OUTPUT empty.c CONTENT "typedef int mazewright_is_written_in_rust;\n")
add_library(mazewright SHARED "${PROJECT_BINARY_DIR}/empty.c")
add_library(mazewright::mazewright ALIAS mazewright)
target_include_directories(mazewright INTERFACE include)
target_link_libraries(mazewright PRIVATE mazewright::static)
# Every release keeps the ABI of the first, so the SOVERSION stays. One build serves all
# configurations, under one name.
set_target_properties(mazewright PROPERTIES VERSION ${version} SOVERSION 0 DEBUG_POSTFIX "")

# Each kind of linker has its own form for the list of exports. The archive's code is one object,
# which asking for any symbol brings in.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packaging/symbols.txt)
file(STRINGS packaging/symbols.txt symbols)
set(exports "${PROJECT_BINARY_DIR}/exports")
if(WIN32)
  list(JOIN symbols "\n" lines)
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${lines}\n")
  target_sources(mazewright PRIVATE "${exports}.def")
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # Or else the DLL would need GCC's own beside it.
    target_link_options(mazewright PRIVATE -static-libgcc)
  endif()
elseif(APPLE)
  list(JOIN symbols "\n_" lines)
  file(CONFIGURE OUTPUT exports CONTENT "_${lines}\n")
  target_link_options(mazewright PRIVATE
    "LINKER:-u,_mw_version,-dead_strip,-exported_symbols_list,${exports}")
else()
  list(JOIN symbols ";\n" lines)
  file(CONFIGURE OUTPUT exports CONTENT "{ global:\n${lines};\nlocal: *; };\n")
  target_link_options(mazewright PRIVATE
    "LINKER:-u,mw_version,--gc-sections,--as-needed,--version-script=${exports}")
endif()

if(MAZEWRIGHT_INSTALL)
  include(packaging/install.cmake)
endif()
