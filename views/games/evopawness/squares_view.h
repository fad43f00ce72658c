#pragma once

#include "views/board/board_view.h"
#include "views/games/evopawness/board/scene.h"
#include "views/games/evopawness/grow_popover.h"

namespace tf::evopawness {

/// The board's view. It tells the input controller which square each click, drag and key concerns.
class SquaresView : public BoardView
{
    Q_OBJECT

public:
    SquaresView(const Models &models, Input &input, Scene &scene);

    QList<int> places() const override;
    QRectF areaOf(int place) const override;
    QString textOf(int place) const override;
    QList<QRectF> figureAreas() const override;

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void fitScene() override;

private:
    Square squareUnder(QPoint pixel) const { return m_scene.squareAt(mapToScene(pixel)); }
    void followPointer();
    void openPopover(Square square, bool takesFocus);
    void endGesture();

    const Models &m_models;
    Input &m_input;
    Scene &m_scene;
    GrowPopover *m_popover;
    QPoint m_pressedPixel;
    QPointer<PieceItem> m_dragged;
};

} // namespace tf::evopawness
