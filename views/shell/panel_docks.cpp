#include "views/shell/panel_docks.h"

#include "views/style/theme.h"

#include <QAbstractItemView>
#include <QDockWidget>
#include <QFrame>
#include <QMainWindow>
#include <QSettings>
#include <QStackedLayout>

#include <numeric>

namespace tf {
namespace {

QString layoutKey(const QString &gameId)
{
    return "layout/" + gameId;
}

/// For a screen reader, a list with no name of its own goes by its panel's.
void nameLists(const GamePage::Panel &panel)
{
    for (QWidget *widget : panel.widget->findChildren<QWidget *>() + QList{panel.widget}) {
        if (qobject_cast<QAbstractItemView *>(widget) && widget->accessibleName().isEmpty())
            widget->setAccessibleName(panel.title);
    }
}

} // namespace

PanelDocks::PanelDocks(QMainWindow &window, const GamePage::Panel &shared)
    : m_window(window), m_shared(createDock("all", shared))
{}

PanelDocks::~PanelDocks()
{
    // The panels read models that the window's other members own.
    for (const QList<Dock> &docks : std::as_const(m_docks)) {
        for (const Dock &dock : docks)
            delete dock.widget;
    }
    delete m_shared.widget;
}

void PanelDocks::add(const QString &gameId, const QList<GamePage::Panel> &panels)
{
    for (const GamePage::Panel &panel : panels)
        m_docks[gameId] << createDock(gameId, panel);
}

void PanelDocks::showFor(const QString &gameId)
{
    if (gameId == m_gameId)
        return;
    remember();
    for (const Dock &dock : currentDocks())
        m_window.removeDockWidget(dock.widget);
    m_gameId = gameId;
    if (gameId.isEmpty())
        return;
    resetLayout();
    m_window.restoreState(QSettings().value(layoutKey(gameId)).toByteArray());
    // A saved state also has a place for the docks that were put away, and may bring them back.
    for (auto other = m_docks.cbegin(); other != m_docks.cend(); ++other) {
        for (const Dock &dock : other.key() == gameId ? QList<Dock>() : other.value())
            m_window.removeDockWidget(dock.widget);
    }
}

void PanelDocks::remember() const
{
    if (!m_gameId.isEmpty())
        QSettings().setValue(layoutKey(m_gameId), m_window.saveState());
}

void PanelDocks::resetLayout()
{
    for (const auto &[widget, area] : currentDocks()) {
        widget->setFloating(false);
        m_window.addDockWidget(area, widget);
        widget->show();
    }
    // The board gets most of the width, and the last panel on each side the height that is left.
    for (const auto side : {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea}) {
        QList<QDockWidget *> docks;
        QList<int> heights;
        for (const auto &[widget, area] : currentDocks()) {
            if (area == side) {
                docks << widget;
                heights << std::max(widget->minimumSizeHint().height(), m_window.height() / 4);
            }
        }
        if (docks.isEmpty())
            continue;
        const int room = m_window.height() - 12 * Theme::space;
        heights.last() += std::max(0, room - std::accumulate(heights.begin(), heights.end(), 0));
        m_window.resizeDocks(docks, heights, Qt::Vertical);
        m_window.resizeDocks({docks.first()}, {m_window.width() / 6}, Qt::Horizontal);
    }
}

QList<QAction *> PanelDocks::toggleActions() const
{
    QList<QAction *> actions;
    for (const Dock &dock : currentDocks())
        actions << dock.widget->toggleViewAction();
    return actions;
}

PanelDocks::Dock PanelDocks::createDock(const QString &gameId, const GamePage::Panel &panel)
{
    nameLists(panel);
    auto *backdrop = new QFrame;
    backdrop->setObjectName("panel");
    (new QStackedLayout(backdrop))->addWidget(panel.widget);
    auto *dock = new QDockWidget(panel.title, &m_window);
    dock->setObjectName(gameId + u'.' + panel.id);
    dock->setWidget(backdrop);
    dock->hide();
    return {dock, panel.area};
}

QList<PanelDocks::Dock> PanelDocks::currentDocks() const
{
    return m_gameId.isEmpty() ? QList<Dock>() : m_docks.value(m_gameId) << m_shared;
}

} // namespace tf
