#pragma once

#include "model/items/mark_model.h"

#include <QGraphicsView>
#include <QPointer>

namespace tf {

/// Shows a whole scene, as large as it fits, on the window's background.
class BoardView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    /// Shows the scene's rect, now and whenever that or the view's size changes.
    void showScene(QGraphicsScene &scene);

    /// Draws these over the board from now on.
    virtual void showMarks(const MarkModel &marks);

    // A place is a square, cell or star, numbered as the game's coach numbers it.
    virtual QList<int> places() const = 0;
    /// In the viewport; null for a place that is not shown.
    virtual QRectF areaOf(int place) const = 0;
    virtual QString textOf(int place) const = 0;
    /// In the viewport, the numbers that the coach's marks must leave readable.
    virtual QList<QRectF> figureAreas() const { return {}; }
    /// Where the keyboard is.
    std::optional<int> cursorPlace() const { return m_cursorPlace; }

    /// Tells a screen reader too.
    void setCursorPlace(std::optional<int> place);

protected:
    virtual void fitScene();
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;
    void drawForeground(QPainter *painter, const QRectF &rect) override;

private:
    QPointer<const MarkModel> m_marks;
    std::optional<int> m_cursorPlace;
};

} // namespace tf
