#pragma once

#include "views/style/theme.h"

#include <QAbstractButton>

class QPainterPath;

namespace tf {

/// Between the tiles of a row.
inline constexpr int tileGap = 2 * Theme::space;

/// A large, painted button of the start page.
class Tile : public QAbstractButton
{
public:
    static constexpr int radius = 12;

    Tile();

protected:
    /// Between the tile's ground and its border.
    virtual void paintFace(QPainter &painter) = 0;
    QPainterPath outline() const;
    bool isLit() const { return underMouse() || hasFocus(); }

    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
};

/// For the few words above a title that say what kind of thing it is.
QFont captionFont();
QSizeF pillSize(const QString &text, const QFont &font);
void paintPill(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
               const QColor &fill, const QColor &ink);

} // namespace tf
