#include "views/games/evopawness/scene.h"

#include "model/games/evopawness/rules/wording.h"
#include "views/board/effects.h"
#include "views/games/evopawness/piece_art.h"
#include "views/style/widgets.h"

namespace tf::evopawness {

Scene::Scene(const Models &models, QObject *parent)
    : QGraphicsScene(parent), m_models(models),
      m_grid{.size = {boardSize, boardSize}, .firstRowIsBottom = true},
      m_ground(new GroundLayer(models.board, m_grid)), m_runes(new RuneLayer(models.board, m_grid)),
      m_targets(new TargetLayer(models.board, m_grid))
{
    setItemIndexMethod(NoIndex);
    addItem(m_ground);
    addItem(m_runes);
    for (PieceItem *&piece : m_pieces) {
        piece = new PieceItem;
        addItem(piece);
    }
    m_targets->setZValue(5);
    addItem(m_targets);
    setSceneRect(m_ground->boundingRect().adjusted(-10, -10, 10, 10));

    onAnyChange(models.board, this, [this] { followBoard(); });
    onAnyChange(models.pieces, this, [this] { followPieces(); });
    connect(&models, &Models::happened, this, &Scene::animate);
}

Square Scene::squareAt(QPointF point) const
{
    const auto place = m_grid.cellAt(point);
    return place ? evopawness::squareAt(place->x(), place->y()) : Square::None;
}

PieceItem *Scene::pieceAt(Square square) const
{
    for (int row = 0; row < m_models.pieces.rowCount(); ++row) {
        if (m_models.pieces.at(row).piece.square == square)
            return m_pieces.at(row);
    }
    return nullptr;
}

void Scene::setNearSeat(int seat)
{
    m_grid.firstRowIsBottom = seat == white;
    m_grid.firstColumnIsRight = seat == black;
    followPieces();
    finishMoving();
    update();
}

void Scene::finishMoving()
{
    removeEffects(*this);
    m_runes->finishMoving();
    for (PieceItem *piece : m_pieces)
        piece->finishMoving();
}

void Scene::followBoard()
{
    m_runes->follow();
    m_ground->update();
}

void Scene::followPieces()
{
    for (int index = 0; index < m_models.pieces.rowCount(); ++index) {
        const PieceRow &row = m_models.pieces.at(index);
        m_pieces.at(index)->follow(row, centerOf(row.piece.square));
    }
}

void Scene::animate(const Event &event)
{
    const QPointF center = centerOf(event.after.square);
    switch (event.type) {
    case Event::Type::Evolved:
        addSparks(*this, center, 90, theme().paper);
        [[fallthrough]];
    case Event::Type::Activated:
        m_pieces.at(event.piece)->swell();
        addRipple(*this, center, 75, theme().selection);
        break;
    case Event::Type::Hit:
        animateHit(event);
        break;
    case Event::Type::Collected:
        addRipple(*this, center, 70, colorOf(event.bonus));
        addRisingText(*this, center, gainText(event), 32, colorOf(event.bonus).lighter(140));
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
    addRisingText(*this, target, QString("−%1").arg(hit.attacker.figures.atk), 44, theme().paper);
}

} // namespace tf::evopawness
