#pragma once

#include "views/board/board_view.h"
#include "views/games/evopawness/grow_popover.h"
#include "views/games/evopawness/scene.h"

namespace tf::evopawness {

/// The board's view. It turns clicks, drags and keys into selections and proposed actions.
class BoardInput : public BoardView
{
    Q_OBJECT

public:
    BoardInput(Models &models, Scene &scene);

    QList<int> places() const override;
    QRectF areaOf(int place) const override;
    QString textOf(int place) const override;
    /// Where a square is in the viewport.
    QRect rectOf(Square square) const;

signals:
    void chosen(tf::evopawness::Action action);
    void refused(const QString &reason);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void fitScene() override;

private:
    /// A mouse button held on a piece. Letting go either drops it or, if it asks to, grows it.
    struct Grip
    {
        Square square = Square::None;
        QPoint start;
        bool asksToGrow = false;
        PieceItem *dragged = nullptr;
    };

    Cell cellAt(Square square) const;
    /// Plays the square's action or else selects it. True if it played.
    bool pick(Square square);
    void finishClick(bool asksToGrow, bool isByKeyboard);
    void drop(Square square);
    void pointAt(Square square, bool isByKeyboard);
    void reset();

    Models &m_models;
    Scene &m_scene;
    GrowPopover *m_popover;
    std::optional<Grip> m_grip;
    Square m_cursor = squareAt(boardSize / 2, boardSize / 2);
};

} // namespace tf::evopawness
