#include "views/games/battleship/sea_item.h"

#include "model/base/text.h"
#include "views/board/effects.h"
#include "views/board/follow_row.h"
#include "views/games/battleship/sea_art.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QPainter>

namespace tf::battleship {

/// Darkens the cells that cannot hold a ship.
class SeaItem::Shading : public QGraphicsObject
{
public:
    Shading(SeaItem *sea, const SeaModel &model)
        : QGraphicsObject(sea), m_grid(sea->grid()), m_model(model)
    {
        setZValue(3);
        updateChangedCells(*this, model, m_grid);
    }

    using QGraphicsItem::prepareGeometryChange;
    QRectF boundingRect() const override { return m_grid.area(); }

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        for (const Water &water : m_model.cells()) {
            if (water.isRuledOut)
                painter->fillRect(m_grid.rectOf(water.cell), withAlpha(theme().ink, 0.4));
        }
    }

private:
    const Grid &m_grid;
    const SeaModel &m_model;
};

/// A crosshair on a cell that can be shot, and a plain cursor on any other.
class SeaItem::Sights : public QGraphicsItem
{
public:
    explicit Sights(SeaItem *sea) : QGraphicsItem(sea)
    {
        setZValue(5);
        hide();
    }

    QRectF boundingRect() const override { return squareAround({}, 1.6 * Grid::cellSize); }

    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        const QRectF cell = squareAround({}, Grid::cellSize);
        if (canShoot) {
            painter->fillRect(cell, withAlpha(theme().paper, 0.16));
            paintCrosshair(*painter, {}, 1.3);
        } else {
            paintCursor(*painter, cell);
        }
    }

    bool canShoot = false;
};

SeaItem::SeaItem(const Models &models, const Input &input, int seat)
    : m_models(models), m_seat(seat), m_grid{.size = {0, 0}},
      m_ships(models.fleets.at(seat), [this] { return new ShipItem(this); }),
      m_shots(models.shots.at(seat), [this] { return new ShotItem(this); }),
      m_shading(new Shading(this, models.seas.at(seat))), m_sights(new Sights(this))
{
    setCacheMode(DeviceCoordinateCache);
    m_ships.showSelection(input.selections.at(seat));
    connect(&models.seas.at(seat), &SeaModel::modelReset, this, &SeaItem::followSize);
    // The heading is this seat's, and the border says whether the other is to shoot.
    for (const int player : {0, 1})
        followRow(models.players, player, this, [this](const PlayerRow &) { update(); });
    const auto followSights = [this, &input] { aimAt(input.sights()); };
    connect(&input, &Input::changed, this, followSights);
    connect(&input, &Input::sightsMoved, this, followSights);
}

void SeaItem::setShading(bool shadesRuledOut)
{
    m_shading->setVisible(shadesRuledOut);
}

void SeaItem::animate(const Shot &shot)
{
    const QPointF center = sceneCenterOf(shot.cell);
    m_shots.items().last()->land();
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
    m_shading->prepareGeometryChange();
    m_grid.size = m_models.seas.at(m_seat).size();
    update();
}

void SeaItem::aimAt(std::optional<Place> place)
{
    const bool isHere = place && place->seat == m_seat;
    m_sights->setVisible(isHere);
    if (!isHere)
        return;
    m_sights->canShoot = m_models.seas.at(m_seat).at(place->cell).canBeShot;
    m_sights->setPos(m_grid.centerOf(place->cell));
    m_sights->update();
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
