#include "views/games/betelgeuse/page.h"

#include "model/items/betelgeuse/chronicle.h"
#include "views/games/betelgeuse/campaign_page.h"
#include "views/games/betelgeuse/editor.h"
#include "views/games/betelgeuse/map_view.h"
#include "views/games/betelgeuse/order_bar.h"
#include "views/games/betelgeuse/panels.h"
#include "views/games/betelgeuse/pictures.h"
#include "views/games/betelgeuse/race_bar.h"
#include "views/games/betelgeuse/rulebook.h"
#include "views/games/betelgeuse/sounds.h"
#include "views/games/betelgeuse/star_inspector.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QKeyEvent>

#include <QVBoxLayout>

namespace tf::betelgeuse {

Page::Page() : m_map(new MapView(m_models, m_input))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new RaceBar(m_models));
    layout->addWidget(m_map, 1);
    layout->addWidget(new OrderBar(m_models, m_input));
    setFocusProxy(m_map);

    constexpr qreal zoomStep = 1.5;
    addAction(themedIcon("zoom-in"), tr("Zoom &In"), QKeySequence::ZoomIn, this, [this] {
        m_map->zoomBy(zoomStep);
    })->setIconText(tr("In"));
    addAction(themedIcon("zoom-out"), tr("Zoom &Out"), QKeySequence::ZoomOut, this, [this] {
        m_map->zoomBy(1 / zoomStep);
    })->setIconText(tr("Out"));
    addAction(themedIcon("zoom-fit"), tr("&Whole Map"), QKeySequence(tr("Ctrl+0")), this, [this] {
        m_map->zoomToFit();
    })->setIconText(tr("Fit"));
}

QList<GamePage::Panel> Page::createPanels()
{
    return {
        {"standings", tr("Standings"), Qt::LeftDockWidgetArea, createStandingsPanel(m_models), 0},
        {"star", tr("Star Inspector"), Qt::LeftDockWidgetArea,
         createStarInspector(m_models, m_input), 2},
        {"fleets", tr("Fleets"), Qt::LeftDockWidgetArea, createFleetList(m_models, m_input), 3},
        {"report", tr("Turn Report"), Qt::RightDockWidgetArea,
         createReportPanel(m_models, m_input)}};
}

BoardView &Page::board() const
{
    return *m_map;
}

std::optional<ResultSummary> Page::resultSummary() const
{
    return chronicleOf(m_models);
}

QList<QStringList> Page::keys() const
{
    return {{tr("Arrows"), tr("Move the cursor; in an order, change the ships by 1 or 10")},
            {tr("Enter or Space"), tr("Pick the source, then the goal, then send")},
            {tr("Digits"), tr("In an order, set the ships")},
            {tr("Shift+Space"), tr("Add the star to the selection, or take it out")},
            {tr("Ctrl+A"), tr("Select all your stars")},
            {tr("Menu"), tr("Open the star's menu")},
            {tr("Delete"), tr("Withdraw the selected fleet or standing orders")},
            {tr("Esc"), tr("Drop the order")},
            {tr("Ctrl+Enter"), tr("End the turn")},
            {tr("Shift+Enter"), tr("Skip to the next event")}};
}

/// These keys mean the same in the order bar as on the map.
void Page::keyPressEvent(QKeyEvent *event)
{
    const int digit = event->text().size() == 1 ? event->text().front().digitValue() : -1;
    if (m_input.order() && isConfirmKey(event->key()))
        m_input.send();
    else if (m_input.order() && digit >= 0)
        m_input.typeDigit(digit);
    else if (event->key() == Qt::Key_Backspace)
        m_input.eraseDigit();
    else if (event->key() == Qt::Key_Delete)
        m_input.withdraw();
    else if (event->key() == Qt::Key_Escape)
        m_input.cancel();
    else
        event->ignore();
}

void Page::propose(const QString &action)
{
    m_map->setFocus();
    ModelPage::propose(action);
}

GameUi gameUi()
{
    return {"betelgeuse", [](Seed) -> GamePage * { return new Page; },
            paintCover,   rulebook,
            paintPreview, soundsOf,
            createEditor, campaignUi()};
}

} // namespace tf::betelgeuse
