#pragma once

#include "model/core/game.h"
#include "views/board/game_page.h"

#include <QAbstractButton>

namespace tf {

/// A game's picture, name and tagline as one large button.
class GameCard : public QAbstractButton
{
    Q_OBJECT

public:
    GameCard(const Game &game, const GameUi &ui);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;
    /// A line over the picture, such as the user's rating.
    void setBadge(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int textHeight() const;
    void paintBadge(QPainter &painter) const;
    void paintText(QPainter &painter, QRectF area) const;

    void (*m_paintCover)(QPainter &);
    QString m_badge;
};

} // namespace tf
