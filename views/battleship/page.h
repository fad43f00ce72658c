#pragma once

#include "model/items/battleship/models.h"
#include "views/board/game_page.h"

class QPushButton;

namespace tf::battleship {

class SeasView;

/// Wires the Battleship models to the seas, the placing buttons and the fleet lists.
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
    void createPlacingBar();
    void createShadingAction();
    void refresh();
    void placeFleet();

    Models m_models;
    SeasView *m_seas;
    QWidget *m_placingBar;
    QPushButton *m_ready = nullptr;
};

GameFront front();

} // namespace tf::battleship
