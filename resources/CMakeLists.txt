set(files
    style.qss
    art/logo.svg
    art/battleship/bridge.svg
    art/battleship/funnel.svg
    art/battleship/hit.svg
    art/battleship/last-shot.svg
    art/battleship/miss.svg
    art/battleship/plane.svg
    art/battleship/sunk.svg
    art/battleship/turret.svg
    art/evopawness/atk.svg
    art/evopawness/bishop.svg
    art/evopawness/hp.svg
    art/evopawness/king.svg
    art/evopawness/knight.svg
    art/evopawness/mana.svg
    art/evopawness/queen.svg
    art/evopawness/rook.svg
    art/evopawness/rune-atk.svg
    art/evopawness/rune-hp.svg
    art/evopawness/rune-step.svg
    art/evopawness/rune-unknown.svg
    art/evopawness/soldier.svg
    art/evopawness/step.svg
    icons/analyse.svg
    icons/arrow-down.svg
    icons/arrow-up.svg
    icons/branch.svg
    icons/campaign.svg
    icons/close.svg
    icons/club.svg
    icons/copy.svg
    icons/dock-close.svg
    icons/dock-float.svg
    icons/done.svg
    icons/edit.svg
    icons/erase.svg
    icons/evolve.svg
    icons/flip.svg
    icons/friends.svg
    icons/help.svg
    icons/hint.svg
    icons/home.svg
    icons/join.svg
    icons/move-now.svg
    icons/new.svg
    icons/next-game.svg
    icons/open.svg
    icons/overlay.svg
    icons/paste.svg
    icons/pause.svg
    icons/play.svg
    icons/puzzle-daily.svg
    icons/puzzle-sea.svg
    icons/puzzle-storm.svg
    icons/puzzle-streak.svg
    icons/puzzle.svg
    icons/redo.svg
    icons/resign.svg
    icons/review.svg
    icons/ruler.svg
    icons/rules.svg
    icons/save.svg
    icons/select.svg
    icons/shade.svg
    icons/sleep.svg
    icons/step-back.svg
    icons/step-forward.svg
    icons/tick.svg
    icons/to-start.svg
    icons/undo.svg
    icons/warning.svg
    icons/zoom-fit.svg
    icons/zoom-in.svg
    icons/zoom-out.svg
)

# Nothing names a resource's symbol, so the objects must reach the linker outside any archive.
foreach(target tf_resources tf_weights tf_report_files)
    add_library(${target} OBJECT)
    target_link_libraries(${target} INTERFACE $<TARGET_OBJECTS:${target}>)
    target_link_libraries(${target} PRIVATE Qt6::Core)
endforeach()
qt_add_resources(tf_resources art PREFIX / FILES ${files})

file(GLOB portraits CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/characters/*.svg)
qt_add_resources(tf_resources portraits PREFIX / FILES ${portraits})

file(GLOB gifts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/gifts/*.svg)
qt_add_resources(tf_resources gifts PREFIX / FILES ${gifts})

file(GLOB badges CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} art/badges/*.svg)
qt_add_resources(tf_resources badges PREFIX / FILES ${badges})

file(GLOB sounds CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} sounds/*.wav)
qt_add_resources(tf_resources sounds PREFIX / FILES ${sounds})

# The command line has these too. They are uncompressed, since a bot reads them while its clock runs.
qt_add_resources(tf_weights weights PREFIX / OPTIONS --no-compress FILES
    weights/betelgeuse.tfnet
    weights/evopawness.tfnet
    weights/evopawness-zero-original.tfnet
    weights/evopawness-zero-rebalanced.tfnet
)
file(GLOB puzzles CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} puzzles/*.jsonl)
qt_add_resources(tf_weights puzzles PREFIX / FILES ${puzzles})
file(GLOB missions CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} campaign/*/*.tfmission)
qt_add_resources(tf_weights missions PREFIX / FILES ${missions})

# What a web page needs to draw a game. The command line has these too.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} report/*)
qt_add_resources(tf_report_files report_pages PREFIX / FILES ${pages})
set(board_art ${files})
list(FILTER board_art INCLUDE REGEX "^art/")
qt_add_resources(tf_report_files report_art PREFIX /report FILES ${board_art})

# Each game's page of the player's guide is also its help in the window.
qt_add_resources(tf_resources help PREFIX /help BASE ../docs/play FILES
    ../docs/play/battleship.md
    ../docs/play/betelgeuse.md
    ../docs/play/evopawness.md
)

# Only translators need Qt's language tools, so the build does without them.
find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
if(LUPDATE)
    add_custom_target(translations
        COMMAND ${LUPDATE} -I . -locations none -no-obsolete app controllers model views
            -ts ${PROJECT_BINARY_DIR}/threefronts.ts
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
