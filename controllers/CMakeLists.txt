tf_sources(controllers agents arena client coach library network play protocol)
tf_add_layer(tf_controllers SOURCES ${controllers} USES tf_items tf_storage MOC)
target_link_libraries(tf_controllers PRIVATE Qt6::Network OpenSSL::Crypto)

tf_sources(input input)
tf_add_layer(tf_input SOURCES ${input} USES tf_game_items MOC)
