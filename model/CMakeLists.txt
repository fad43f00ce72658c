# What every game is built on.
add_library(tf_core STATIC
    core/bot.cpp core/bot.h
    core/coach.cpp core/coach.h
    core/expected.h
    core/files.cpp core/files.h
    core/frame.h
    core/game.cpp core/game.h
    core/game_adapter.h
    core/game_definition.h
    core/json.cpp core/json.h
    core/language.cpp core/language.h
    core/match.cpp core/match.h
    core/option.cpp core/option.h
    core/outcome.h
    core/overloaded.h
    core/position.h
    core/random.h
    core/rating.cpp core/rating.h
    core/rule_schema.cpp core/rule_schema.h
    core/rule_set.cpp core/rule_set.h
    core/sample.h
    core/save_file.cpp core/save_file.h
    core/seat.cpp core/seat.h
    core/seed.cpp core/seed.h
    core/setup.cpp core/setup.h
    core/text.cpp core/text.h
    core/vectorized.h
    core/viewer.h
)
target_link_libraries(tf_core PUBLIC Qt6::Core)

# The rules and bots of each game.
add_library(tf_games STATIC
    games/catalog.cpp games/catalog.h
    games/battleship/battleship.cpp games/battleship/battleship.h
    games/battleship/bots.cpp games/battleship/bots.h
    games/battleship/coach.cpp games/battleship/coach.h
    games/battleship/crowding.cpp games/battleship/crowding.h
    games/battleship/explanations.cpp games/battleship/explanations.h
    games/battleship/knowledge.cpp games/battleship/knowledge.h
    games/battleship/notation.cpp games/battleship/notation.h
    games/battleship/opening_book.cpp games/battleship/opening_book.h
    games/battleship/packing.cpp games/battleship/packing.h
    games/battleship/place.h
    games/battleship/planner.cpp games/battleship/planner.h
    games/battleship/posterior.cpp games/battleship/posterior.h
    games/battleship/race.cpp games/battleship/race.h
    games/battleship/rules.cpp games/battleship/rules.h
    games/battleship/sea.cpp games/battleship/sea.h
    games/battleship/ship.cpp games/battleship/ship.h
    games/battleship/shuffle.cpp games/battleship/shuffle.h
    games/battleship/tutorial.cpp games/battleship/tutorial.h
    games/betelgeuse/belief.cpp games/betelgeuse/belief.h
    games/betelgeuse/betelgeuse.cpp games/betelgeuse/betelgeuse.h
    games/betelgeuse/coach.cpp games/betelgeuse/coach.h
    games/betelgeuse/event.cpp games/betelgeuse/event.h
    games/betelgeuse/forecast.cpp games/betelgeuse/forecast.h
    games/betelgeuse/notation.cpp games/betelgeuse/notation.h
    games/betelgeuse/odds.cpp games/betelgeuse/odds.h
    games/betelgeuse/referee.cpp games/betelgeuse/referee.h
    games/betelgeuse/rules.cpp games/betelgeuse/rules.h
    games/betelgeuse/sky.cpp games/betelgeuse/sky.h
    games/betelgeuse/star_map.cpp games/betelgeuse/star_map.h
    games/betelgeuse/table.cpp games/betelgeuse/table.h
    games/betelgeuse/tutorial.cpp games/betelgeuse/tutorial.h
    games/betelgeuse/view_json.cpp games/betelgeuse/view_json.h
    games/betelgeuse/bots/bots.cpp games/betelgeuse/bots/bots.h
    games/betelgeuse/bots/critic.cpp games/betelgeuse/bots/critic.h
    games/betelgeuse/bots/novice.cpp games/betelgeuse/bots/novice.h
    games/betelgeuse/bots/plans.cpp games/betelgeuse/bots/plans.h
    games/betelgeuse/bots/simulation.cpp games/betelgeuse/bots/simulation.h
    games/betelgeuse/bots/strategist.cpp games/betelgeuse/bots/strategist.h
    games/betelgeuse/bots/temperament.cpp games/betelgeuse/bots/temperament.h
    games/betelgeuse/duel/appraisal.cpp games/betelgeuse/duel/appraisal.h
    games/betelgeuse/duel/deliberation.cpp games/betelgeuse/duel/deliberation.h
    games/betelgeuse/duel/duelist.cpp games/betelgeuse/duel/duelist.h
    games/betelgeuse/duel/gradient.cpp games/betelgeuse/duel/gradient.h
    games/betelgeuse/duel/layers.h
    games/betelgeuse/duel/portrait.h
    games/betelgeuse/duel/self_play.cpp games/betelgeuse/duel/self_play.h
    games/betelgeuse/duel/training.cpp games/betelgeuse/duel/training.h
    games/betelgeuse/duel/value_network.cpp games/betelgeuse/duel/value_network.h
    games/betelgeuse/duel/variation.cpp games/betelgeuse/duel/variation.h
    games/betelgeuse/duel/weights.inc
    games/evopawness/action.h
    games/evopawness/board.cpp games/evopawness/board.h
    games/evopawness/bots.cpp games/evopawness/bots.h
    games/evopawness/coach.cpp games/evopawness/coach.h
    games/evopawness/event.h
    games/evopawness/evopawness.cpp games/evopawness/evopawness.h
    games/evopawness/notation.cpp games/evopawness/notation.h
    games/evopawness/perft.cpp games/evopawness/perft.h
    games/evopawness/piece.cpp games/evopawness/piece.h
    games/evopawness/reasons.cpp games/evopawness/reasons.h
    games/evopawness/referee.h
    games/evopawness/refusal.cpp games/evopawness/refusal.h
    games/evopawness/rules.cpp games/evopawness/rules.h
    games/evopawness/square.h
    games/evopawness/tutorial.cpp games/evopawness/tutorial.h
    games/evopawness/wording.cpp games/evopawness/wording.h
    games/evopawness/engine/action_order.cpp games/evopawness/engine/action_order.h
    games/evopawness/engine/engine.cpp games/evopawness/engine/engine.h
    games/evopawness/engine/evaluation.cpp games/evopawness/engine/evaluation.h
    games/evopawness/engine/features.cpp games/evopawness/engine/features.h
    games/evopawness/engine/network.cpp games/evopawness/engine/network.h
    games/evopawness/engine/search.cpp games/evopawness/engine/search.h
    games/evopawness/engine/self_play.cpp games/evopawness/engine/self_play.h
    games/evopawness/engine/trainer.cpp games/evopawness/engine/trainer.h
    games/evopawness/engine/transposition_table.cpp games/evopawness/engine/transposition_table.h
    games/evopawness/engine/weights.inc
)
target_link_libraries(tf_games PUBLIC tf_core)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # For the bots' speed: setting errno keeps loops from being vectorised, and under the -fPIC that
    # Qt asks for, a VECTORIZED function could not otherwise take in those that it calls.
    target_compile_options(tf_games PRIVATE -fno-math-errno -fno-semantic-interposition)
endif()

# Item models that suit any game.
add_library(tf_items STATIC
    items/countdown.cpp items/countdown.h
    items/grid_model.h
    items/history_model.cpp items/history_model.h
    items/mark_model.h
    items/row_model.h
    items/text_table_model.h
)
target_link_libraries(tf_items PUBLIC tf_core)

# The item models of each game.
add_library(tf_game_items STATIC
    items/battleship/draft.cpp items/battleship/draft.h
    items/battleship/models.cpp items/battleship/models.h
    items/battleship/rows.cpp items/battleship/rows.h
    items/betelgeuse/models.cpp items/betelgeuse/models.h
    items/betelgeuse/outlook.cpp items/betelgeuse/outlook.h
    items/betelgeuse/rows.cpp items/betelgeuse/rows.h
    items/betelgeuse/tables.cpp items/betelgeuse/tables.h
    items/evopawness/choices.cpp items/evopawness/choices.h
    items/evopawness/models.cpp items/evopawness/models.h
    items/evopawness/rows.cpp items/evopawness/rows.h
)
target_link_libraries(tf_game_items PUBLIC tf_items tf_games)

set_target_properties(tf_items tf_game_items PROPERTIES AUTOMOC ON)
tf_compile_by_folder(tf_core tf_games tf_items tf_game_items)
