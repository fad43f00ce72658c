#include "views/shell/panel_docks.h"

#include <QDockWidget>
#include <QFrame>
#include <QMainWindow>
#include <QSettings>
#include <QStackedLayout>

namespace tf {
namespace {

QString layoutKey(const QString &gameId)
{
    return "layout/" + gameId;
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
    // Every panel starts as small as it may be, leaving the room to the board and the history.
    for (const Dock &dock : currentDocks()) {
        m_window.resizeDocks({dock.widget}, {m_window.width() / 5}, Qt::Horizontal);
        if (dock.area == m_shared.area)
            m_window.resizeDocks({dock.widget},
                                 {m_window.height() / (dock.widget == m_shared.widget ? 2 : 3)},
                                 Qt::Vertical);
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
