#include "views/games/betelgeuse/sky/sky_scene.h"

#include "model/base/overloaded.h"
#include "views/board/effects.h"
#include "views/games/betelgeuse/sky/star_art.h"

#include <algorithm>

namespace tf::betelgeuse {

SkyScene::SkyScene(const Models &models, const Input &input, QObject *parent)
    : QGraphicsScene(parent), m_models(models), m_input(input), m_battles(new BattleLayer(models)),
      m_rallies(models.stars, addingTo<RallyItem>(*this, models, m_spotlight)),
      m_stars(models.stars, addingTo<StarItem>(*this, models, input, m_spotlight, *m_battles)),
      m_fleets(models.sortedFleets, addingTo<FleetItem>(*this, models, m_glide, m_spotlight)),
      m_orderArrow(new OrderArrow(models, input)),
      m_labels(new LabelLayer(models, input, m_stars, m_glide, m_spotlight))
{
    setItemIndexMethod(NoIndex);
    addItem(new RouteLayer(models, m_glide, m_spotlight));
    addItem(m_orderArrow);
    addItem(m_labels);
    addItem(m_battles);
    setSceneRect(m_labels->boundingRect());
    m_stars.showSelection(input.starSelection);
    m_fleets.showSelection(input.fleetSelection);
    connect(&models, &Models::refreshed, this, &SkyScene::follow);
    connect(&input, &Input::changed, this, &SkyScene::aimSpotlight);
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
                              const bool isFought = battle.defenders > 0;
                              if (isFought && m_battles->add(battle, originOf(battle)))
                                  return;
                              if (isFought)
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
        m_glide.start(Chart::glideMs, QEasingCurve::InOutQuad);
    // What the last viewer saw must not play on for the next.
    const bool playsOn = cause == Frame::Cause::Action && !m_models.frame().awaitsHandOver;
    if (!playsOn)
        removeEffects(*this);
    if (turnHasPassed)
        m_restingOn = m_input.pointedStar();
    if (!playsOn || turnHasPassed)
        m_battles->clear();
    m_flewBefore = std::exchange(m_flying, m_models.view().fleets);
    m_fleets.deleteLeavers([&](const FleetItem &fleet) {
        return playsOn && m_glide.progress() < 1 && fleet.hasJustLanded();
    });
}

void SkyScene::aimSpotlight()
{
    const int star = m_input.pointedStar();
    if (star != m_restingOn || !m_input.sources().isEmpty())
        m_restingOn = noStar;
    m_spotlight.aimAt(star == m_restingOn ? noStar : star, m_models, m_input.sources().isEmpty());
    update();
}

/// Where the attackers came from or, if they were not seen, their nearest star.
int SkyScene::originOf(const Battle &battle) const
{
    for (const Fleet &fleet : m_flewBefore) {
        if (fleet.owner == battle.attacker && fleet.to == battle.star
            && fleet.arrival == battle.turn)
            return fleet.from;
    }
    const auto &stars = m_models.view().stars;
    const SeenStar &goal = stars[battle.star];
    const auto remoteness = [&](const SeenStar &star) {
        return std::tuple(&star == &goal, star.owner != battle.attacker,
                          squaredDistance(star.place, goal.place));
    };
    return int(std::ranges::min_element(stars, {}, remoteness) - stars.begin());
}

void SkyScene::glide(qreal progress)
{
    if (progress == 1)
        m_fleets.deleteLeavers();
    update();
}

} // namespace tf::betelgeuse
