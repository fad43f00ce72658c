#pragma once

#include <QGraphicsView>

namespace tf {

/// Shows a whole scene, as large as it fits, on the window's background.
class BoardView : public QGraphicsView
{
public:
    explicit BoardView(QWidget *parent = nullptr);

    /// Shows the scene's rect, now and whenever that or the view's size changes.
    void showScene(QGraphicsScene &scene);

protected:
    virtual void fitScene();
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;
};

} // namespace tf
