#pragma once

#include "views/board/tween.h"

#include <QWidget>

namespace tf {

/// Medals go from 1 to 3, and have as many stars on them.
QColor medalColor(int medal);
/// In a square area. One that is not lit is an outline in that colour.
void paintMedal(QPainter &painter, const QRectF &area, int medal, bool isLit,
                const QColor &outline);

/// The three medals side by side.
class MedalRow : public QWidget
{
public:
    MedalRow();

    /// Lights those up to `best`.
    void present(int best, int side);
    /// Has the lit ones drop in, one after another.
    void celebrate();

protected:
    void paintEvent(QPaintEvent *) override;

private:
    int m_best = 0;
    Tween m_entrance;
};

} // namespace tf
