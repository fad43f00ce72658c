#pragma once

#include "model/core/seat.h"
#include "views/board/sprite.h"

#include <QColor>
#include <QFont>

#include <optional>

namespace tf::betelgeuse {

/// A few figures on the map.
struct Label
{
    /// Only what a star holds has a frame, so that no fleet's label can be taken for it. The solid
    /// ones are an attack, and a garrison that has to cover its star and stands in for it.
    enum class Style { Framed, Solid, Shaded, Bare };
    enum class Icon { None, Clock, Shield };

    QString text;   ///< In bold.
    QString detail; ///< After it, smaller.
    QColor color;
    Style style = Style::Framed;
    std::optional<SeatColor> mark; ///< Before the text.
    Icon icon = Icon::None;        ///< After the detail, with its note.
    QString note;
    int pips = 0; ///< In a row underneath.
    int litPips = 0;
};

/// Turns labels into sprites, at one size of text.
class LabelPrinter
{
public:
    LabelPrinter(QPainter &painter, qreal scale);

    Sprite spriteOf(const Label &label) const;

private:
    /// Where each part begins, from the left edge.
    struct Layout
    {
        qreal mark = 0;
        qreal text = 0;
        qreal detail = 0;
        qreal icon = 0;
        qreal note = 0;
        QSizeF box;
    };

    Layout layoutOf(const Label &label) const;
    qreal iconSize() const;
    void draw(QPainter &painter, const Label &label) const;

    QPainter &m_painter;
    qreal m_scale; ///< Rounded, so that a zoom can reuse its labels.
    QFont m_bold;
    QFont m_small;
};

} // namespace tf::betelgeuse
