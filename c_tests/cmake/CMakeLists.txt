# A user's project: the frozen client, linked to each library. FROM says where mazewright comes
# from: `subdirectory`, `fetch` or `installed`.

cmake_minimum_required(VERSION 3.19)
project(user C)

get_filename_component(checkout ../.. ABSOLUTE)
if(FROM STREQUAL "subdirectory")
  add_subdirectory("${checkout}" mazewright)
elseif(FROM STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(mazewright SOURCE_DIR "${checkout}")
  FetchContent_MakeAvailable(mazewright)
else()
  find_package(mazewright 0.1 REQUIRED COMPONENTS shared static)
endif()

foreach(library mazewright static)
  add_executable(with_${library} ../frozen/client.c)
  target_link_libraries(with_${library} PRIVATE mazewright::${library})
endforeach()
