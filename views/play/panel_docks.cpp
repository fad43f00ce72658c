#include "views/play/panel_docks.h"

#include "views/style/theme.h"

#include <QAbstractItemView>
#include <QDockWidget>
#include <QFrame>
#include <QMainWindow>
#include <QSettings>
#include <QStackedLayout>

#include <algorithm>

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
    restoreShared();
    remember();
    for (const Dock &dock : currentDocks())
        putAway(dock);
    m_gameId = gameId;
    if (gameId.isEmpty())
        return;
    resetLayout();
    restoreLayout(QSettings().value(layoutKey(gameId)).toByteArray());
}

void PanelDocks::restoreLayout(const QByteArray &state)
{
    // The window must not grow to hold the docks that are only there for a moment.
    m_window.layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_window.restoreState(state);
    // A saved state also has a place for the docks that were put away, and may bring them back.
    for (auto other = m_docks.cbegin(); other != m_docks.cend(); ++other) {
        for (const Dock &dock : other.key() == m_gameId ? QList<Dock>() : other.value())
            putAway(dock);
    }
    m_window.layout()->setSizeConstraint(QLayout::SetDefaultConstraint);
}

/// Hidden first, or a saved state would bring it back and squeeze the others.
void PanelDocks::putAway(const Dock &dock)
{
    dock.widget->hide();
    m_window.removeDockWidget(dock.widget);
}

void PanelDocks::widenShared(int width)
{
    if (!m_usualLayout.isEmpty())
        return;
    m_usualLayout = m_window.saveState();
    for (const Dock &dock : m_docks.value(m_gameId)) {
        if (!dock.widget->isFloating()
            && m_window.dockWidgetArea(dock.widget) == m_window.dockWidgetArea(m_shared.widget))
            dock.widget->hide();
    }
    m_shared.widget->show();
    m_window.resizeDocks({m_shared.widget}, {std::max(width, m_shared.widget->width())},
                         Qt::Horizontal);
}

void PanelDocks::restoreShared()
{
    if (!m_usualLayout.isEmpty())
        restoreLayout(std::exchange(m_usualLayout, {}));
}

void PanelDocks::remember() const
{
    if (!m_gameId.isEmpty())
        QSettings().setValue(layoutKey(m_gameId),
                             m_usualLayout.isEmpty() ? m_window.saveState() : m_usualLayout);
}

void PanelDocks::resetLayout()
{
    for (const Dock &dock : currentDocks()) {
        dock.widget->setFloating(false);
        m_window.addDockWidget(dock.area, dock.widget);
        dock.widget->show();
    }
    shareOut(Qt::LeftDockWidgetArea);
    shareOut(Qt::RightDockWidgetArea);
}

/// The board gets most of the width. Each panel gets the height that it needs, and its share.
void PanelDocks::shareOut(Qt::DockWidgetArea side)
{
    QList<Dock> docks = currentDocks();
    docks.removeIf([side](const Dock &dock) { return dock.area != side; });
    if (docks.isEmpty())
        return;
    int spare = m_window.height() - 12 * Theme::space;
    int shares = 0;
    for (const Dock &dock : docks) {
        spare -= dock.widget->minimumSizeHint().height();
        shares += dock.stretch;
    }
    QList<QDockWidget *> widgets;
    QList<int> heights;
    for (const Dock &dock : docks) {
        widgets << dock.widget;
        heights << dock.widget->minimumSizeHint().height()
                       + std::max(0, spare) * dock.stretch / std::max(1, shares);
    }
    m_window.resizeDocks(widgets, heights, Qt::Vertical);
    m_window.resizeDocks({widgets.first()}, {m_window.width() / 6}, Qt::Horizontal);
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
    QSizePolicy policy = dock->sizePolicy();
    policy.setVerticalStretch(panel.stretch);
    backdrop->setSizePolicy(policy);
    dock->setSizePolicy(policy);
    dock->hide();
    return {dock, panel.area, panel.stretch};
}

QList<PanelDocks::Dock> PanelDocks::currentDocks() const
{
    return m_gameId.isEmpty() ? QList<Dock>() : m_docks.value(m_gameId) << m_shared;
}

} // namespace tf
