#include "views/games/battleship/sea_item.h"

#include "model/core/text.h"
#include "views/board/effects.h"
#include "views/games/battleship/sea_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf::battleship {

/// Over the ships: the shots, the shading and the sights.
class SeaItem::Marks : public QGraphicsItem
{
public:
    Marks(SeaItem *sea, const SeaModel &model)
        : QGraphicsItem(sea), m_grid(sea->grid()), m_model(model)
    {
        setZValue(3);
    }

    using QGraphicsItem::prepareGeometryChange;
    QRectF boundingRect() const override { return m_grid.area().adjusted(-30, -30, 30, 30); }

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        for (const Water &water : m_model.cells()) {
            const QRectF cell = m_grid.rectOf(water.cell);
            if (water.isRuledOut && shadesRuledOut)
                painter->fillRect(cell, withAlpha(theme().ink, 0.4));
            if (water.isLastShot)
                paintArt(*painter, "art/battleship/last-shot", cell,
                         {.accent = theme().lastAction});
            if (water.answer)
                paintShotMark(*painter, *water.answer,
                              squareAround(cell.center(),
                                           water.isLastShot ? 100 * landing.progress() + 1 : 100));
            if (water.cell == aim)
                paintSights(*painter, water, cell);
        }
    }

    bool shadesRuledOut = true;
    std::optional<Cell> aim;
    Tween landing{[this](qreal) { update(); }};

private:
    static void paintSights(QPainter &painter, const Water &water, const QRectF &cell)
    {
        if (water.canBeShot) {
            painter.fillRect(cell, withAlpha(theme().paper, 0.16));
            paintCrosshair(painter, cell.center(), 1.3);
        } else {
            paintCursor(painter, cell);
        }
    }

    const Grid &m_grid;
    const SeaModel &m_model;
};

SeaItem::SeaItem(const Models &models, int seat)
    : m_models(models), m_seat(seat), m_grid{.size = {0, 0}},
      m_marks(new Marks(this, models.seas.at(seat)))
{
    setCacheMode(DeviceCoordinateCache);
    connect(&models.seas.at(seat), &SeaModel::modelReset, this, [this] { followSize(); });
    onAnyChange(models.seas.at(seat), this, [this] { m_marks->update(); });
    onAnyChange(models.fleets.at(seat), this, [this] { followFleet(); });
    onAnyChange(models.players, this, [this] { update(); });
}

void SeaItem::setShading(bool shadesRuledOut)
{
    m_marks->shadesRuledOut = shadesRuledOut;
    m_marks->update();
}

void SeaItem::aimAt(std::optional<Cell> cell)
{
    if (std::exchange(m_marks->aim, cell) != cell)
        m_marks->update();
}

void SeaItem::animate(const Shot &shot)
{
    const QPointF center = sceneCenterOf(shot.cell);
    m_marks->landing.start(300, QEasingCurve::OutBack);
    if (shot.answer == Answer::Miss) {
        addRipple(*scene(), center, 90, theme().paper);
        return;
    }
    const bool isSunk = shot.answer == Answer::Sunk;
    addSparks(*scene(), center, isSunk ? 170 : 110, theme().atk);
    addRipple(*scene(), center, isSunk ? 190 : 80, theme().attack);
    if (isSunk)
        addRisingText(*scene(), center, Tr::tr("Sunk!"), int(margin() * 1.1), theme().paper);
}

QRectF SeaItem::boundingRect() const
{
    return m_grid.area().adjusted(-margin(), -2.1 * margin(), 0.3 * margin(), 0.3 * margin());
}

void SeaItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    paintHeading(*painter);
    m_grid.paintCoordinates(*painter, margin());
    const QRectF area = m_grid.area();
    paintSea(*painter, m_grid.size);

    // The sea under fire is the one to watch.
    const bool isUnderFire = m_models.players.at(1 - m_seat).isToMove;
    const qreal width = margin() * 0.1;
    painter->setPen(QPen(isUnderFire ? theme().accent : theme().border, width, Qt::SolidLine,
                         Qt::RoundCap, Qt::RoundJoin));
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(area.adjusted(-width / 2, -width / 2, width / 2, width / 2));
}

qreal SeaItem::margin() const
{
    return 6.0 * std::max({m_grid.size.width(), m_grid.size.height(), 4});
}

void SeaItem::followSize()
{
    prepareGeometryChange();
    m_marks->prepareGeometryChange();
    m_grid.size = m_models.seas.at(m_seat).size();
    update();
}

void SeaItem::followFleet()
{
    const QList<ShipRow> &rows = m_models.fleets.at(m_seat).rows();
    while (std::ssize(m_ships) < rows.size())
        m_ships.push_back(new ShipItem(this));
    for (qsizetype ship = 0; ship < std::ssize(m_ships); ++ship)
        m_ships[ship]->follow(rows.value(ship));
}

void SeaItem::paintHeading(QPainter &painter) const
{
    const PlayerRow &player = m_models.players.at(m_seat);
    const qreal height = margin();
    const QRectF line(0, -2 * height, m_grid.area().width(), height);
    paintSeatMark(painter, player.seat.color,
                  squareAround({-height / 2, line.center().y()}, height * 0.5));
    drawLine(painter, line, player.seaTitle, sceneFont(int(height * 0.7), QFont::DemiBold),
             theme().text);
}

} // namespace tf::battleship
