# Fails when a file includes a header from a layer that it must not know.
# The linker catches most such mistakes, but not the ones that need only a header.

function(forbid files pattern)
    file(GLOB_RECURSE paths ${ROOT}/${files})
    if(NOT paths)
        message(SEND_ERROR "no file matches ${files}")
    endif()
    foreach(path IN LISTS paths)
        file(STRINGS ${path} includes REGEX "^#include \"(${pattern})")
        foreach(line IN LISTS includes)
            message(SEND_ERROR "${path} must not ${line}")
        endforeach()
    endforeach()
endfunction()

set(a_game "model/games/|model/items/[a-z]+/")

forbid(model/* "controllers/|views/|app/")
forbid(model/core/* "model/games/|model/items/")
forbid(model/games/* "model/items/|model/match/match")
forbid(controllers/* "views/|app/|${a_game}")
forbid(views/* "app/")
forbid(views/shell/* "${a_game}")
forbid(views/board/* "${a_game}|controllers/|views/shell/")

# A game's page reads its item models alone: no controller, no match, no other game.
file(GLOB games LIST_DIRECTORIES true RELATIVE ${ROOT}/model/games ${ROOT}/model/games/*)
list(FILTER games EXCLUDE REGEX "\\.")
foreach(game IN LISTS games)
    set(others ${games})
    list(REMOVE_ITEM others ${game})
    list(TRANSFORM others REPLACE "(.+)" "|.*/\\1/")
    list(JOIN others "" other_games)
    forbid(views/games/${game}/* "controllers/|model/match/match${other_games}")
endforeach()
