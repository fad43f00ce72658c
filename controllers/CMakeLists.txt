tf_sources(controllers agents arena client coach library play protocol)
tf_add_layer(tf_controllers SOURCES ${controllers} USES tf_items tf_storage MOC)

tf_sources(input input)
tf_add_layer(tf_input SOURCES ${input} USES tf_game_items MOC)
