#include "views/games/evopawness/board/scene.h"

#include "model/games/evopawness/rules/wording.h"
#include "views/board/effects.h"
#include "views/games/evopawness/board/layers.h"
#include "views/games/evopawness/board/piece_art.h"
#include "views/style/widgets.h"

namespace tf::evopawness {

Scene::Scene(const Models &models, const Input &input, QObject *parent)
    : QGraphicsScene(parent), m_models(models),
      m_grid{.size = {boardSize, boardSize}, .firstRowIsBottom = true},
      m_runes(models.runes, addingTo<RuneItem>(*this, m_grid)),
      m_pieces(models.pieces, addingTo<PieceItem>(*this, m_grid)),
      m_targets(input.targets, addingTo<TargetItem>(*this, m_grid))
{
    setItemIndexMethod(NoIndex);
    auto *ground = new GroundLayer(models.board, input, m_grid);
    addItem(ground);
    addItem(new PointerLayer(input, m_grid));
    setSceneRect(ground->boundingRect().adjusted(-10, -10, 10, 10));
    connect(&models, &Models::happened, this, &Scene::animate);
}

Square Scene::squareAt(QPointF point) const
{
    const auto place = m_grid.cellAt(point);
    return place ? evopawness::squareAt(place->x(), place->y()) : Square::None;
}

PieceItem *Scene::pieceAt(Square square) const
{
    const auto row = m_models.rowAt(square);
    return row ? m_pieces.items().at(*row) : nullptr;
}

void Scene::setNearSeat(int seat)
{
    m_grid.firstRowIsBottom = seat == white;
    m_grid.firstColumnIsRight = seat == black;
    removeEffects(*this);
    m_runes.refresh();
    m_pieces.refresh();
    m_targets.refresh();
    for (RuneItem *rune : m_runes.items())
        rune->finishMoving();
    for (PieceItem *piece : m_pieces.items())
        piece->finishMoving();
    update();
}

void Scene::animate(const Event &event)
{
    const QPointF center = centerOf(event.after.square);
    switch (event.type) {
    case Event::Type::Evolved:
        addSparks(*this, center, 90, theme().paper);
        [[fallthrough]];
    case Event::Type::Activated:
        pieceAt(event.after.square)->swell();
        addRipple(*this, center, 75, theme().selection);
        break;
    case Event::Type::Hit:
        animateHit(event);
        break;
    case Event::Type::Collected:
        addRipple(*this, center, 70, colorOf(event.bonus));
        addRisingText(*this, center, gainText(event), 32, colorOf(event.bonus).lighter(140));
        break;
    case Event::Type::Affected:
        addRipple(*this, center, 60, theme().mystery);
        addRisingText(*this, center + QPointF(0, 26),
                      (textOf(event.perk).name + u' ' + changeText(event)).trimmed(), 22,
                      theme().mystery.lighter(125));
        break;
    default:
        break; // Pieces and runes move by following their models.
    }
}

void Scene::animateHit(const Event &hit)
{
    const QPointF target = centerOf(hit.before.square);
    pieceAt(hit.attacker.square)->lungeAt(target);
    addStreak(*this, centerOf(hit.attacker.square), target, 10, theme().atk);
    addSparks(*this, target, hit.after.isAlive() ? 60 : 100, theme().atk);
    if (!hit.after.isAlive())
        addRipple(*this, target, 85, theme().attack);
    addRisingText(*this, target, QString("−%1").arg(hit.damage()), 44, theme().paper);
}

} // namespace tf::evopawness
