#pragma once

#include "controllers/session/kept_games.h"
#include "views/board/game_page.h"

#include <QListView>

namespace tf {

/// A row of cards, one for each game that can be continued, with a picture of its position.
class ContinueList : public QListView
{
    Q_OBJECT

public:
    ContinueList(KeptGames &games, QList<GameUi> uis);

signals:
    void chosen(const QString &path);
    void discardRequested(const QString &path);

protected:
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void drawPictures();

    KeptGames &m_games;
    QList<GameUi> m_uis;
    QHash<QString, QPixmap> m_pictures; ///< By path.
};

} // namespace tf
