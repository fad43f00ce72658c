#pragma once

#include "model/core/game.h"
#include "views/board/game_page.h"

#include <QAbstractButton>

namespace tf {

class CharacterCard;

/// A game's picture, name, tagline and opponent as one large button.
class GameCard : public QAbstractButton
{
    Q_OBJECT

public:
    GameCard(const Game &game, const GameUi &ui);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;
    /// A line over the picture, such as the user's rating.
    void setBadge(const QString &text);
    void setOpponent(Level level);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int textHeight() const;
    void paintBadge(QPainter &painter) const;
    void paintText(QPainter &painter, QRectF area) const;

    void (*m_paintCover)(QPainter &);
    const Cast &m_cast;
    CharacterCard *m_opponent;
    QString m_badge;
};

} // namespace tf
