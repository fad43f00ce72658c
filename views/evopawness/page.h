#pragma once

#include "model/items/evopawness/models.h"
#include "views/board/game_page.h"

namespace tf::evopawness {

class BoardInput;
class PlayersPanel;
class Scene;

/// Wires the EvoPawness models to the board and panels.
class Page : public GamePage
{
    Q_OBJECT

public:
    Page();
    ~Page() override;

    QList<Panel> createPanels() override;
    BoardView &board() const override;
    void present(const Frame &frame) override;
    QString prompt() const override { return m_models.prompt(); }
    QList<QStringList> keys() const override;

private:
    void propose(Action action);
    void setNearSeat(int seat);

    Models m_models;
    Scene *m_scene;
    BoardInput *m_board;
    PlayersPanel *m_players = nullptr;
};

GameFront front();

} // namespace tf::evopawness
