# Finds Rust. Sets rust_target, and system_libs to what its standard library needs there.

find_program(MAZEWRIGHT_CARGO cargo
  PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
get_filename_component(cargo_folder "${MAZEWRIGHT_CARGO}" DIRECTORY)
find_program(MAZEWRIGHT_RUSTC rustc HINTS "${cargo_folder}" NO_CMAKE_FIND_ROOT_PATH)

# Rustup chooses a toolchain by the folder, so each question is asked where cargo will run.
execute_process(COMMAND "${MAZEWRIGHT_RUSTC}" -vV
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE about_rust ERROR_QUIET)
if(NOT MAZEWRIGHT_CARGO OR NOT about_rust MATCHES "host: ([^\n]+)\nrelease: ([0-9.]+)")
  message(FATAL_ERROR "cargo was not found: install Rust from https://rustup.rs")
endif()
set(rust_host "${CMAKE_MATCH_1}")
set(rust_release "${CMAKE_MATCH_2}")

file(STRINGS "${PROJECT_SOURCE_DIR}/Cargo.toml" oldest REGEX "^rust-version")
string(REGEX MATCH "[0-9.]+" oldest "${oldest}")
if(rust_release VERSION_LESS oldest)
  message(FATAL_ERROR "Rust ${rust_release} is too old: "
    "get ${oldest} or later with `rustup update` or from https://rustup.rs")
endif()

# Rust's own default need not suit the C compiler: on Windows it is MSVC's, even beside MinGW.
function(mazewright_choose_target result)
  set(cpu "${CMAKE_SYSTEM_PROCESSOR}")
  if(APPLE AND CMAKE_OSX_ARCHITECTURES)
    set(cpu "${CMAKE_OSX_ARCHITECTURES}")
  elseif(WIN32 AND CMAKE_C_COMPILER_ARCHITECTURE_ID)
    set(cpu "${CMAKE_C_COMPILER_ARCHITECTURE_ID}")
  endif()
  string(TOLOWER "${cpu}" cpu)
  if(cpu MATCHES ";")
    message(FATAL_ERROR "mazewright builds for one CPU at a time: "
      "build for each of ${cpu}, and join the results with lipo")
  elseif(cpu MATCHES "^(x86_64|amd64|x64|x86|i.86)$")
    set(cpu i686)
    if(CMAKE_SIZEOF_VOID_P EQUAL 8)
      set(cpu x86_64)
    endif()
  elseif(cpu MATCHES "^(aarch64|arm64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    set(cpu aarch64)
  else()
    set(cpu "")
  endif()

  set(system "")
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
    set(system pc-windows-gnullvm)
  elseif(MINGW)
    set(system pc-windows-gnu)
  elseif(WIN32)
    set(system pc-windows-msvc)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Darwin")
    set(system apple-darwin)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckSymbolExists)
    check_symbol_exists(__GLIBC__ stdlib.h MAZEWRIGHT_HAS_GLIBC)
    set(system unknown-linux-musl)
    if(MAZEWRIGHT_HAS_GLIBC)
      set(system unknown-linux-gnu)
    endif()
    # A distribution's Rust may put its own name in the target, as in x86_64-alpine-linux-musl.
    string(REPLACE unknown "[a-z]+" any_vendor "${cpu}-${system}")
    if(rust_host MATCHES "^${any_vendor}$")
      set(${result} "${rust_host}" PARENT_SCOPE)
      return()
    endif()
  endif()

  if(cpu AND system)
    set(${result} "${cpu}-${system}" PARENT_SCOPE)
  elseif(NOT CMAKE_CROSSCOMPILING)
    set(${result} "${rust_host}" PARENT_SCOPE)
  else()
    message(FATAL_ERROR "Name Rust's target for this system with -DMAZEWRIGHT_RUST_TARGET=")
  endif()
endfunction()

set(rust_target "${MAZEWRIGHT_RUST_TARGET}")
if(NOT rust_target)
  mazewright_choose_target(rust_target)
endif()

# The list changes between releases of Rust, so ask it, by building an empty library.
file(WRITE "${PROJECT_BINARY_DIR}/probe.rs" "")
execute_process(COMMAND "${MAZEWRIGHT_RUSTC}" --crate-type staticlib --target ${rust_target}
    --print "native-static-libs=${PROJECT_BINARY_DIR}/probe.txt"
    "${PROJECT_BINARY_DIR}/probe.rs" -o "${PROJECT_BINARY_DIR}/probe.a"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE complaint)
if(failed)
  message(FATAL_ERROR "Rust cannot build for ${rust_target}: "
    "run `rustup target add ${rust_target}`\n${complaint}")
endif()
file(READ "${PROJECT_BINARY_DIR}/probe.txt" system_libs)
file(REMOVE "${PROJECT_BINARY_DIR}/probe.a")
string(REGEX MATCHALL "[^ \r\n]+" system_libs "${system_libs}")
# The C compiler chooses the C runtime and the unwinder, by the project's own flags.
list(FILTER system_libs EXCLUDE REGEX "^/defaultlib:|^(-l)?(msvcrt|gcc|mingw|unwind|System$|c$)")
list(REMOVE_DUPLICATES system_libs)
