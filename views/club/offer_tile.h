#pragma once

#include "views/board/game_page.h"

#include <QAbstractButton>

namespace tf {

/// A game's cover as a button, which offers that game to the club.
class OfferTile : public QAbstractButton
{
    Q_OBJECT

public:
    OfferTile(const Game &game, GameUi ui);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    GameUi m_ui;
};

} // namespace tf
