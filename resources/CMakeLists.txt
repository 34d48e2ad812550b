# The translations, which both programs hold. After changing a text in the sources, build the
# target update-translations and fill in the new entries with Qt Linguist.
set(translation ${CMAKE_CURRENT_SOURCE_DIR}/translations/meikyu_ja.ts)

add_library(meikyu-translations STATIC ${translation})
set_target_properties(meikyu-translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(meikyu-translations PRIVATE Qt6::Core)
qt_add_lrelease(meikyu-translations TS_FILES ${translation} QM_FILES_OUTPUT_VARIABLE compiled
    OPTIONS -silent)
qt_add_resources(meikyu-translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update-translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I . app core ui -ts ${translation}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# The icon that Windows shows for both programs.
add_library(meikyu-icon INTERFACE)
if(WIN32)
    target_sources(meikyu-icon INTERFACE windows/meikyu.rc)
    target_include_directories(meikyu-icon INTERFACE windows)
endif()
