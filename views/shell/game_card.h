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

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int textHeight() const;
    void paintText(QPainter &painter, QRectF area) const;

    void (*m_paintCover)(QPainter &);
};

} // namespace tf
