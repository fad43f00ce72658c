add_library(tf_controllers STATIC
    ai_thread.cpp ai_thread.h
    arena.cpp arena.h
    arena_run.cpp arena_run.h
    auto_player.cpp auto_player.h
    document.cpp document.h
    environment.cpp environment.h
    game_controller.cpp game_controller.h
    journal.cpp journal.h
    kept_games.cpp kept_games.h
    outside_bot.cpp outside_bot.h
    parallel.cpp parallel.h
    position_json.cpp position_json.h
    preferences.cpp preferences.h
    preset_store.cpp preset_store.h
    recent_files.cpp recent_files.h
    screen_holder.cpp screen_holder.h
    storage.cpp storage.h
    timeline.cpp timeline.h
    undo_steps.cpp undo_steps.h
    coach/advisor.cpp coach/advisor.h
    coach/record_keeper.cpp coach/record_keeper.h
    coach/records.cpp coach/records.h
    coach/result_log.cpp coach/result_log.h
    coach/review.cpp coach/review.h
    coach/review_run.cpp coach/review_run.h
)
target_link_libraries(tf_controllers PUBLIC tf_items)
set_target_properties(tf_controllers PROPERTIES AUTOMOC ON)
tf_compile_by_folder(tf_controllers)
