#pragma once

#include "controllers/input/battleship/input.h"
#include "views/board/model_page.h"

class QPushButton;

namespace tf::battleship {

class SeasView;

/// Wires the Battleship models and input controller to the seas, the buttons and the fleet lists.
class Page : public ModelPage<Models, Input>
{
    Q_OBJECT

public:
    explicit Page(Seed seed);

    QList<Panel> createPanels() override;
    BoardView &board() const override;
    void setPuzzle(bool isPuzzle) override;

    QList<QStringList> keys() const override;

private:
    void beginMatch(const Frame &frame) override;
    void createPlacingBar();
    void createShadingAction();
    void refresh();

    SeasView *m_seas;
    QWidget *m_placingBar;
    QPushButton *m_ready = nullptr;
};

GameUi gameUi();

} // namespace tf::battleship
