add_library(tf_views STATIC
    battleship/fleets_panel.cpp battleship/fleets_panel.h
    battleship/page.cpp battleship/page.h
    battleship/pictures.cpp battleship/pictures.h
    battleship/sea_art.cpp battleship/sea_art.h
    battleship/sea_item.cpp battleship/sea_item.h
    battleship/seas_view.cpp battleship/seas_view.h
    battleship/ship_item.cpp battleship/ship_item.h
    board/board_view.cpp board/board_view.h
    board/countdown_list.cpp board/countdown_list.h
    board/effects.cpp board/effects.h
    board/game_page.h
    board/grid.cpp board/grid.h
    board/seat_heading.cpp board/seat_heading.h
    board/tween.cpp board/tween.h
    evopawness/board_input.cpp evopawness/board_input.h
    evopawness/choice_list.cpp evopawness/choice_list.h
    evopawness/cover.cpp evopawness/cover.h
    evopawness/grow_popover.cpp evopawness/grow_popover.h
    evopawness/inspector.cpp evopawness/inspector.h
    evopawness/layers.cpp evopawness/layers.h
    evopawness/mana_bar.cpp evopawness/mana_bar.h
    evopawness/page.cpp evopawness/page.h
    evopawness/piece_art.cpp evopawness/piece_art.h
    evopawness/piece_item.cpp evopawness/piece_item.h
    evopawness/players_panel.cpp evopawness/players_panel.h
    evopawness/scene.cpp evopawness/scene.h
    settings/list_editor.cpp settings/list_editor.h
    settings/option_editor.cpp settings/option_editor.h
    settings/preferences_dialog.cpp settings/preferences_dialog.h
    settings/preset_bar.cpp settings/preset_bar.h
    settings/rules_form.cpp settings/rules_form.h
    settings/seats_form.cpp settings/seats_form.h
    settings/setup_dialog.cpp settings/setup_dialog.h
    settings/setup_editor.cpp settings/setup_editor.h
    settings/setup_preview.cpp settings/setup_preview.h
    shell/command_line.cpp shell/command_line.h
    shell/commands.cpp shell/commands.h
    shell/curtain.cpp shell/curtain.h
    shell/file_prompts.cpp shell/file_prompts.h
    shell/game_card.cpp shell/game_card.h
    shell/help_dialogs.cpp shell/help_dialogs.h
    shell/history_panel.cpp shell/history_panel.h
    shell/main_window.cpp shell/main_window.h
    shell/notice.cpp shell/notice.h
    shell/overlay.cpp shell/overlay.h
    shell/panel_docks.cpp shell/panel_docks.h
    shell/result_banner.cpp shell/result_banner.h
    shell/start_page.cpp shell/start_page.h
    shell/status_line.cpp shell/status_line.h
    style/art.cpp style/art.h
    style/theme.cpp style/theme.h
    style/widgets.cpp style/widgets.h
)
target_link_libraries(tf_views PUBLIC tf_controllers tf_game_items tf_resources Qt6::Widgets Qt6::Svg)
set_target_properties(tf_views PROPERTIES AUTOMOC ON)
tf_compile_by_folder(tf_views)
