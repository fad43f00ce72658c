#pragma once

#include "controllers/input/evopawness/input.h"
#include "views/board/model_page.h"

namespace tf::evopawness {

class PlayersPanel;
class Scene;
class SquaresView;

/// Wires the EvoPawness models and input controller to the board and panels.
class Page : public ModelPage<Models, Input>
{
    Q_OBJECT

public:
    Page();

    QList<Panel> createPanels() override;
    BoardView &board() const override;

    QList<QStringList> keys() const override;

private:
    void beginMatch(const Frame &frame) override;
    void setNearSeat(int seat);

    Scene *m_scene;
    SquaresView *m_board;
    PlayersPanel *m_players = nullptr;
};

GameUi gameUi();

} // namespace tf::evopawness
