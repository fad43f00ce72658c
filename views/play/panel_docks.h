#pragma once

#include "views/board/game_page.h"

#include <QMap>

class QDockWidget;
class QMainWindow;

namespace tf {

/// The window's dockable panels. Each game has its own, and its own remembered layout.
class PanelDocks
{
public:
    /// The shared panel goes with every game, below its own.
    PanelDocks(QMainWindow &window, const GamePage::Panel &shared);
    ~PanelDocks();
    Q_DISABLE_COPY_MOVE(PanelDocks)

    void add(const QString &gameId, const QList<GamePage::Panel> &panels);
    /// Remembers the current layout, then shows this game's panels; with no game, none.
    void showFor(const QString &gameId);
    void resetLayout();
    /// Gives the shared panel the whole of its side for a while, at least so wide.
    void widenShared(int width);
    void restoreShared();
    QList<QAction *> toggleActions() const;

private:
    struct Dock
    {
        QDockWidget *widget = nullptr;
        Qt::DockWidgetArea area = Qt::LeftDockWidgetArea;
        int stretch = 1;
    };

    void restoreLayout(const QByteArray &state);
    void putAway(const Dock &dock);
    void remember() const;
    void shareOut(Qt::DockWidgetArea side);
    Dock createDock(const QString &gameId, const GamePage::Panel &panel);
    QList<Dock> currentDocks() const;

    QMainWindow &m_window;
    Dock m_shared;
    QMap<QString, QList<Dock>> m_docks;
    QString m_gameId;
    QByteArray m_usualLayout; ///< While the shared panel is widened.
};

} // namespace tf
