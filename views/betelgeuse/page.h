#pragma once

#include "model/items/betelgeuse/models.h"
#include "views/board/game_page.h"

namespace tf::betelgeuse {

class MapView;
class OrderBar;

/// Wires the Betelgeuse models to the map, the order bar and the panels.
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

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void propose(const Action &action);

    Models m_models;
    MapView *m_map;
    OrderBar *m_orders;
};

GameFront front();

} // namespace tf::betelgeuse
