# The item models that suit any game, and then each game's own, which have a folder.
tf_sources(items .)
set(game_items ${items})
list(FILTER items EXCLUDE REGEX "/")
list(FILTER game_items INCLUDE REGEX "/")
tf_add_layer(tf_items tf_core_headers SOURCES ${items} USES tf_match MOC)
tf_add_layer(tf_game_items tf_core_headers SOURCES ${game_items} USES tf_items tf_games MOC)
