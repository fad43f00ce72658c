#include "views/games/betelgeuse/sky/sky_scene.h"

#include "model/base/overloaded.h"
#include "views/board/effects.h"
#include "views/games/betelgeuse/sky/star_art.h"

namespace tf::betelgeuse {

SkyScene::SkyScene(const Models &models, const Input &input, QObject *parent)
    : QGraphicsScene(parent), m_models(models),
      m_rallies(models.stars, addingTo<RallyItem>(*this, models)),
      m_stars(models.stars, addingTo<StarItem>(*this, models, input)),
      m_fleets(models.sortedFleets, addingTo<FleetItem>(*this, models, m_glide)),
      m_orderArrow(new OrderArrow(models, input)),
      m_labels(new LabelLayer(models, input, m_stars, m_glide))
{
    setItemIndexMethod(NoIndex);
    addItem(m_orderArrow);
    addItem(m_labels);
    setSceneRect(m_labels->boundingRect());
    m_stars.showSelection(input.starSelection);
    m_fleets.showSelection(input.fleetSelection);
    connect(&models, &Models::refreshed, this, &SkyScene::follow);
    connect(&input, &Input::changed, this, [this] { update(); });
}

void SkyScene::animate(const Event &event, qreal starRadius)
{
    const auto centerOf = [this](int star) {
        return Chart::scenePointOf(m_models.stars.at(star).place);
    };
    const auto showOwner = [&](int star, qreal size) {
        if (const auto &owner = m_models.stars.at(star).owner)
            addRipple(*this, centerOf(star), size * starRadius, skyColor(owner->color));
    };
    std::visit(Overloaded{[&](const Battle &battle) {
                              addSparks(*this, centerOf(battle.star), 3.5 * starRadius,
                                        theme().atk);
                              if (battle.isCapture())
                                  showOwner(battle.star, 4.5);
                          },
                          [&](const Conquest &conquest) { showOwner(conquest.star, 4.5); },
                          [&](Produced) {
                              for (const StarRow &star : m_models.stars.rows())
                                  showOwner(star.index, 2);
                          },
                          [](const auto &) {}},
               event.news);
}

void SkyScene::follow(Frame::Cause cause)
{
    const bool turnHasPassed = std::exchange(m_turn, m_models.turn()) + 1 == m_models.turn();
    if (cause == Frame::Cause::Action && turnHasPassed)
        m_glide.start(300, QEasingCurve::InOutQuad);
    // What the last viewer saw must not play on for the next.
    const bool playsOn = cause == Frame::Cause::Action && !m_models.frame().awaitsHandOver;
    if (!playsOn)
        removeEffects(*this);
    m_fleets.deleteLeavers([&](const FleetItem &fleet) {
        return playsOn && m_glide.progress() < 1 && fleet.hasJustLanded();
    });
}

void SkyScene::glide(qreal progress)
{
    if (progress == 1)
        m_fleets.deleteLeavers();
    update();
}

} // namespace tf::betelgeuse
