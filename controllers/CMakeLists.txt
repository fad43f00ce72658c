tf_sources(controllers agents arena client coach library play protocol)
tf_add_layer(tf_controllers SOURCES ${controllers} USES tf_items tf_storage MOC)
