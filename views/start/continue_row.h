#pragma once

#include "controllers/clubs/entry_model.h"
#include "controllers/session/kept_games.h"
#include "views/board/game_page.h"

#include <QWidget>

class QListView;

namespace tf {

/// The games that wait for the user: those at clubs, and then the unfinished ones here. It is empty
/// and hidden until there is one.
class ContinueRow : public QWidget
{
    Q_OBJECT

public:
    /// Its lists come after `before` in the order of the Tab key.
    ContinueRow(KeptGames &kept, EntryModel &yourTurn, QList<GameUi> uis, QWidget &before);

signals:
    void keptGameChosen(const QString &path);
    void discardRequested(const QString &path);
    void clubGameChosen(const tf::Entry &entry);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void createLists();
    void refresh();
    void shareOut();

    KeptGames &m_kept;
    EntryModel &m_yourTurn;
    QList<GameUi> m_uis;
    QWidget &m_before;
    QListView *m_turnList = nullptr;
    QListView *m_keptList = nullptr;
};

} // namespace tf
