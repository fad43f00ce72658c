add_library(tf_arguments STATIC arguments.cpp arguments.h)
target_link_libraries(tf_arguments PUBLIC tf_controllers tf_games)
target_compile_definitions(tf_arguments PRIVATE THREEFRONTS_VERSION="${PROJECT_VERSION}")

add_executable(threefronts-cli
    cli/bench_command.cpp
    cli/commands.h
    cli/env_command.cpp
    cli/main.cpp
    cli/match_command.cpp
    cli/match_report.cpp cli/match_report.h
    cli/perft_command.cpp
    cli/progress.cpp cli/progress.h
    cli/replay_command.cpp
    cli/review_command.cpp
    cli/rules_command.cpp
    cli/train_command.cpp
    cli/bench/battleship_bench.cpp
    cli/bench/benchmarks.h
    cli/bench/controller_bench.cpp
    cli/bench/evopawness_bench.cpp
    cli/bench/long_game_bench.cpp
)
target_link_libraries(threefronts-cli PRIVATE tf_arguments)

add_library(tf_fronts STATIC window/fronts.cpp window/fronts.h)
target_link_libraries(tf_fronts PUBLIC tf_views)

add_executable(threefronts window/launch.cpp window/launch.h window/main.cpp)
target_link_libraries(threefronts PRIVATE tf_arguments tf_fronts)

tf_compile_by_folder(threefronts threefronts-cli)
install(TARGETS threefronts threefronts-cli)
