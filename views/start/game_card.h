#pragma once

#include "model/core/game.h"
#include "views/board/game_page.h"
#include "views/start/tile.h"

namespace tf {

class CharacterCard;

/// A game's picture, name, tagline and opponent as one large button.
class GameCard : public Tile
{
    Q_OBJECT

public:
    GameCard(const Game &game, GameUi ui);

    QSize minimumSizeHint() const override;
    /// What it leaves free at its foot, for other buttons to lie on.
    int footHeight() const;
    /// A line over the picture, such as the user's rating.
    void setBadge(const QString &text);
    void setOpponent(Level level);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintFace(QPainter &painter) override;

private:
    void paintPicture(QPainter &painter, const QRect &area) const;
    void paintTitle(QPainter &painter, const QRect &picture) const;

    const Game &m_game;
    GameUi m_ui;
    CharacterCard *m_opponent;
    QString m_badge;
};

} // namespace tf
