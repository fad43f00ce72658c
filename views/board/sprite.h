#pragma once

#include <QPixmap>
#include <functional>

namespace tf {

/// A small drawing that is made once and then copied. Shapes and text are too slow to draw by the
/// hundred in every frame.
class Sprite
{
public:
    /// The key must name all that the drawing depends on. It is drawn around the origin.
    Sprite(QPainter &painter, const QString &key, const std::function<QSizeF()> &measure,
           const std::function<void(QPainter &)> &draw);

    QSizeF size() const { return m_picture.deviceIndependentSize(); }
    void stampAt(QPointF center) const;

private:
    QPainter &m_painter;
    QPixmap m_picture;
};

} // namespace tf
