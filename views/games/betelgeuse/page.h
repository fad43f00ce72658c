#pragma once

#include "model/items/betelgeuse/models.h"
#include "views/board/model_page.h"

namespace tf::betelgeuse {

class MapView;
class OrderBar;

/// Wires the Betelgeuse models to the map, the order bar and the panels.
class Page : public ModelPage<Models>
{
    Q_OBJECT

public:
    Page();

    QList<Panel> createPanels() override;
    BoardView &board() const override;

    QList<QStringList> keys() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void propose(const Action &action);

    MapView *m_map;
    OrderBar *m_orders;
};

GameUi gameUi();

} // namespace tf::betelgeuse
