tf_sources(shared arena board coach settings shell style)
tf_add_layer(tf_views SOURCES ${shared} USES tf_controllers tf_resources Qt6::Widgets Qt6::Svg MOC)

tf_sources(games games)
tf_add_layer(tf_game_views SOURCES ${games} USES tf_views tf_input MOC)
