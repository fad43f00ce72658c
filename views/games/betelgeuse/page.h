#pragma once

#include "controllers/input/betelgeuse/input.h"
#include "views/board/model_page.h"

namespace tf::betelgeuse {

class MapView;

/// Wires the Betelgeuse models and input controller to the map, the order bar and the panels.
class Page : public ModelPage<Models, Input>
{
    Q_OBJECT

public:
    Page();

    QList<Panel> createPanels() override;
    void suggest(const QStringList &orders) override { m_input.suggest(orders); }
    BoardView &board() const override;
    void setHistory(const HistoryModel &history) override { m_models.setHistory(history); }
    std::optional<ResultSummary> resultSummary() const override;

    QList<QStringList> keys() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void propose(const QString &action) override;

    MapView *m_map;
};

GameUi gameUi();

} // namespace tf::betelgeuse
