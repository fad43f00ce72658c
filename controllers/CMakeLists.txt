tf_sources(controllers .)
list(FILTER controllers EXCLUDE REGEX "^(campaigns|editor|input)/")
tf_add_layer(tf_controllers tf_core_headers SOURCES ${controllers} USES tf_bots tf_items tf_report_files MOC)
target_link_libraries(tf_controllers PRIVATE Qt6::Network Qt6::Sql OpenSSL::Crypto)

# Apart from the rest, which the command line links too, since its undo stack is in Qt GUI.
tf_sources(editor editor)
tf_add_layer(tf_editor tf_core_headers SOURCES ${editor} USES tf_controllers Qt6::Gui MOC)

tf_sources(input input campaigns)
tf_add_layer(tf_input tf_core_headers SOURCES ${input} USES tf_game_items tf_editor MOC)
