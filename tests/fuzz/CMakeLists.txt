add_executable(fuzz-readers FuzzReaders.cpp)
target_link_libraries(fuzz-readers PRIVATE meikyu-core)
target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)
