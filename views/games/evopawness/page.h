#pragma once

#include "model/items/evopawness/models.h"
#include "views/board/model_page.h"

namespace tf::evopawness {

class BoardInput;
class PlayersPanel;
class Scene;

/// Wires the EvoPawness models to the board and panels.
class Page : public ModelPage<Models>
{
    Q_OBJECT

public:
    Page();

    QList<Panel> createPanels() override;
    BoardView &board() const override;

    QList<QStringList> keys() const override;

private:
    void beginMatch(const Frame &frame) override;
    void propose(Action action);
    void setNearSeat(int seat);

    Scene *m_scene;
    BoardInput *m_board;
    PlayersPanel *m_players = nullptr;
};

GameUi gameUi();

} // namespace tf::evopawness
