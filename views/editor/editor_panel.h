#pragma once

#include "views/editor/editor_ui.h"

#include <QScrollArea>

class QButtonGroup;
class QGridLayout;

namespace tf {

class PlayerEditor;

/// The side of the editor's window: its tools, fields and commands, and who is to play.
class EditorPanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit EditorPanel(const EditorUi &ui);

    /// The setup, with the players chosen here.
    Expected<Setup> seated(Expected<Setup> setup) const;
    void seat(const QList<Player> &players);

private:
    QLayout *createCommands();
    void followSeats();
    void fillTools();
    void fillPlayers();
    void chainFocus();

    const EditorUi &m_ui;
    QButtonGroup *m_tools;
    QGridLayout *m_toolGrid;
    QGridLayout *m_playerGrid;
    QList<Seat> m_seats;
    QList<PlayerEditor *> m_players;
};

} // namespace tf
