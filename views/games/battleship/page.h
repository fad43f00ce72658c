#pragma once

#include "model/items/battleship/models.h"
#include "views/board/model_page.h"

class QPushButton;

namespace tf::battleship {

class SeasView;

/// Wires the Battleship models to the seas, the placing buttons and the fleet lists.
class Page : public ModelPage<Models>
{
    Q_OBJECT

public:
    explicit Page(Seed seed);

    QList<Panel> createPanels() override;
    BoardView &board() const override;

    QList<QStringList> keys() const override;

private:
    void beginMatch(const Frame &frame) override;
    void createPlacingBar();
    void createShadingAction();
    void refresh();
    void placeFleet();

    SeasView *m_seas;
    QWidget *m_placingBar;
    QPushButton *m_ready = nullptr;
};

GameUi gameUi();

} // namespace tf::battleship
