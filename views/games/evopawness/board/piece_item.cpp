#include "views/games/evopawness/board/piece_item.h"

#include "views/games/evopawness/board/piece_art.h"
#include "views/style/art.h"

#include <QPainter>

#include <numbers>

namespace tf::evopawness {
namespace {

constexpr qreal restingHeight = 2;
constexpr qreal movingHeight = 4;

/// Rises from 0 to 1 and falls back.
qreal thereAndBack(qreal progress)
{
    return std::sin(progress * std::numbers::pi);
}

} // namespace

PieceItem::PieceItem(const Grid &grid)
    : m_grid(grid), m_motion([this](qreal progress) { place(progress); }),
      m_fade([this](qreal progress) { fade(progress); }),
      m_swelling([this](qreal progress) { setScale(1 + 0.25 * thereAndBack(progress)); })
{
    setCacheMode(DeviceCoordinateCache);
}

void PieceItem::follow(const PieceRow &row)
{
    const bool isNew = std::exchange(m_row, row).piece.square == Square::None;
    const QPointF oldHome = std::exchange(m_home, m_grid.centerOf(placeOf(row.piece.square)));
    update();
    if (isNew) {
        m_motion.finish();
        m_fade.start(Theme::motionMs, QEasingCurve::InCubic);
    } else if (m_home != oldHome) {
        glideHome();
    }
}

bool PieceItem::leave()
{
    m_hasFallen = true;
    m_fade.start(Theme::motionMs, QEasingCurve::InCubic);
    return true;
}

void PieceItem::finishMoving()
{
    m_motion.finish();
    m_fade.finish();
    m_swelling.finish();
}

void PieceItem::lungeAt(QPointF target)
{
    constexpr qreal length = 38;
    m_from = pos();
    m_lunge = (target - m_home) * length / QLineF(m_home, target).length();
    m_motion.start();
}

void PieceItem::swell()
{
    m_swelling.start();
}

void PieceItem::dragTo(QPointF point)
{
    m_motion.finish();
    setZValue(movingHeight);
    setPos(point);
}

void PieceItem::glideHome()
{
    m_from = pos();
    m_lunge = {};
    m_motion.start();
}

void PieceItem::place(qreal progress)
{
    setPos(mix(m_from, m_home, progress) + m_lunge * thereAndBack(progress));
    setZValue(progress < 1 ? movingHeight : restingHeight);
}

void PieceItem::fade(qreal progress)
{
    setOpacity(m_hasFallen ? 1 - progress : progress);
    if (m_hasFallen && progress == 1)
        deleteLater();
}

QRectF PieceItem::boundingRect() const
{
    return squareAround({}, 104);
}

void PieceItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{

    paintPiece(*painter, m_row, squareAround({0, -1}, 96));
    for (const Bonus figure : allFigures)
        paintFigure(*painter, figure, figureOf(m_row.piece, figure),
                    badges.at(std::size_t(figure)));
    if (m_row.canGrow || !m_row.piece.isActive)
        paintGrowButton(*painter);
}

void PieceItem::paintGrowButton(QPainter &painter) const
{
    painter.setPen(QPen(withAlpha(theme().ink, m_row.canGrow ? 1 : 0), 1.8));
    painter.setBrush(m_row.canGrow ? theme().selection : withAlpha(theme().ink, 0.55));
    painter.drawEllipse(growButton);
    paintArt(painter, m_row.piece.isActive ? "icons/evolve" : "icons/sleep",
             growButton.adjusted(4, 4, -4, -4), {m_row.canGrow ? theme().ink : theme().paper});
}

} // namespace tf::evopawness
