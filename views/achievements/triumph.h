#pragma once

#include "model/core/character.h"
#include "views/board/tween.h"

#include <QWidget>

namespace tf {

/// The head of the result of a great win: the beaten character in a wreath, on a burst of rays.
class Triumph : public QWidget
{
    Q_OBJECT

public:
    explicit Triumph(QWidget *parent);

    void present(const Cast &cast, Level level, bool isFirstWin);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintRays(QPainter &painter, QPointF center, const QColor &color) const;
    void paintLadder(QPainter &painter, const QRectF &line) const;

    Character m_character;
    Level m_level = Level::Novice;
    QString m_caption;
    QString m_title;
    Tween m_burst;
};

} // namespace tf
