#include "model/games/betelgeuse/achievements.h"

#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/core/mission.h"
#include "model/games/betelgeuse/betelgeuse.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace tf::betelgeuse {
namespace {

/// A star, and a turn there.
using Occasion = std::pair<int, int>;

const View &lastViewOf(const Playthrough &game)
{
    return ViewOf<Betelgeuse>::unwrap(*game.last);
}

template <class News>
std::vector<News> newsIn(const Playthrough &game)
{
    std::vector<News> found;
    for (const auto &events : game.events) {
        for (const Event &event : EventsOf<Betelgeuse>::unwrap(*events)) {
            if (const auto *news = std::get_if<News>(&event.news))
                found.push_back(*news);
        }
    }
    return found;
}

std::vector<Fleet> ownFleets(const Playthrough &game, FleetNews::Type type)
{
    std::vector<Fleet> fleets;
    for (const FleetNews &news : newsIn<FleetNews>(game)) {
        if (news.type == type && news.fleet.owner == game.seat)
            fleets.push_back(news.fleet);
    }
    return fleets;
}

std::vector<Battle> ownCaptures(const Playthrough &game)
{
    std::vector<Battle> battles = newsIn<Battle>(game);
    std::erase_if(battles, [&](const Battle &battle) {
        return battle.attacker != game.seat || !battle.isCapture();
    });
    return battles;
}

bool expandedEarly(const Playthrough &game)
{
    return std::ranges::count_if(
               ownCaptures(game),
               [](const Battle &battle) { return battle.defender == neutral && battle.turn <= 10; })
           >= 3;
}

bool tookAnEmptyStar(const Playthrough &game)
{
    return std::ranges::any_of(ownCaptures(game), [](const Battle &battle) {
        return battle.defender != neutral && battle.defenders == 0;
    });
}

bool ranASupplyLine(const Playthrough &game)
{
    qint64 ships = 0;
    for (const Fleet &fleet : ownFleets(game, FleetNews::Type::Rallied))
        ships += fleet.ships;
    return ships >= 100;
}

bool landedTogether(const Playthrough &game)
{
    QMap<Occasion, QList<int>> origins;
    for (const auto type : {FleetNews::Type::Launched, FleetNews::Type::Rallied}) {
        for (const Fleet &fleet : ownFleets(game, type))
            origins[{fleet.to, fleet.arrival}] << fleet.from;
    }
    for (const Fleet &fleet : ownFleets(game, FleetNews::Type::Withdrawn))
        origins[{fleet.to, fleet.arrival}].removeOne(fleet.from);
    return std::ranges::any_of(ownCaptures(game), [&](const Battle &battle) {
        const QList<int> stars = origins.value({battle.star, battle.turn});
        return QSet<int>(stars.begin(), stars.end()).size() >= 3;
    });
}

bool relievedAStar(const Playthrough &game)
{
    QSet<Occasion> reliefs;
    for (const Fleet &fleet : ownFleets(game, FleetNews::Type::Landed))
        reliefs << Occasion(fleet.to, fleet.arrival);
    return std::ranges::any_of(newsIn<Battle>(game), [&](const Battle &battle) {
        return battle.defender == game.seat && !battle.isCapture() && battle.attackers >= 10
               && reliefs.contains({battle.star, battle.turn});
    });
}

bool sniped(const Playthrough &game)
{
    QMap<int, int> settledOn; // By star: the turn on which a rival took it from the neutrals.
    for (const Battle &battle : newsIn<Battle>(game)) {
        if (!battle.isCapture())
            continue;
        if (battle.attacker == game.seat && settledOn.contains(battle.star)
            && battle.turn - settledOn.take(battle.star) <= 2)
            return true;
        if (battle.attacker != game.seat && battle.defender == neutral)
            settledOn[battle.star] = battle.turn;
    }
    return false;
}

bool wonTheRace(const Playthrough &game)
{
    const View &view = lastViewOf(game);
    return game.isWon && view.rules.hold > 0 && view.points.at(game.seat) >= view.rules.hold;
}

bool tookTheGiantFromARival(const Playthrough &game)
{
    return game.beats(Level::Casual)
           && std::ranges::any_of(ownCaptures(game), [&](const Battle &battle) {
                  return battle.star == lastViewOf(game).rules.giant()
                         && battle.defender != neutral;
              });
}

/// Fleets that land in one turn are one attack.
bool neverFailed(const Playthrough &game)
{
    QMap<Occasion, bool> attacks;
    for (const Battle &battle : newsIn<Battle>(game)) {
        if (battle.attacker == game.seat)
            attacks[{battle.star, battle.turn}] |= battle.isCapture();
    }
    return game.beats(Level::Casual) && attacks.size() >= 6 && !attacks.values().contains(false);
}

/// Of milestones named ID/MEDAL. A player's own missions can be as easy as they like.
int missionsWith(const Attainments &all, int leastMedal)
{
    QSet<QString> missions;
    for (const QStringList &attempt : all.under("mission/betelgeuse/")) {
        if (attempt.value(1).toInt() >= leastMedal
            && !attempt.first().startsWith(Mission::sharedPrefix))
            missions << attempt.first();
    }
    return int(missions.size());
}

} // namespace

AchievementSet achievements()
{
    using enum Achievement::Rank;
    return {
        "betelgeuse",
        {{"land-rush", Bronze, Tr::tr("Land Rush"),
          Tr::tr("Capture three neutral stars by the end of turn 10."),
          Tr::tr("Neutral stars grow too, so they will never be cheaper than now."), expandedEarly},
         {"open-door", Bronze, Tr::tr("Open Door"),
          Tr::tr("Capture a rival's star that has no ships on it."),
          Tr::tr("A star that has just sent everything falls to a single ship."), tookAnEmptyStar},
         {"supply-line", Bronze, Tr::tr("Supply Line"),
          Tr::tr("Send 100 ships by standing orders in one game."),
          Tr::tr("Ships at the back do nothing. Press Always, and they find the front."),
          ranASupplyLine},
         {"king-of-the-hill", Bronze, Tr::tr("King of the Hill"),
          Tr::tr("Win by holding the giant until you reach the target."),
          Tr::tr("You need not conquer the sky. Count the turns that you still have to hold."),
          wonTheRace},
         {"nick-of-time", Silver, Tr::tr("Nick of Time"),
          Tr::tr("Hold a star against 10 or more ships, with help that lands in the same turn."),
          Tr::tr("Defenders usually have the odds, and late help gives your rival no warning."),
          relievedAStar},
         {"all-at-once", Silver, Tr::tr("All at Once"),
          Tr::tr("Capture a star with fleets from three of yours that land in the same turn."),
          Tr::tr("Launch the farthest first, and the garrison has no time to recover."),
          landedTogether},
         {"sniper", Silver, Tr::tr("Sniper"),
          Tr::tr("Take a star within two turns of a rival taking it from the neutrals."),
          Tr::tr("Let your rival pay for the garrison, and fight only the survivors."), sniped},
         {"giant-killer", Silver, Tr::tr("Giant Killer"),
          Tr::tr("Take the giant from a rival of level 4 or above, and win."),
          Tr::tr("Whoever takes the giant early has fewer stars. Outgrow them, then strike."),
          tookTheGiantFromARival},
         {"through-the-fog", Silver, Tr::tr("Through the Fog"),
          Tr::tr("Beat level 4 or above in fog."),
          Tr::tr("One ship makes a scout: any battle tells you the garrison."),
          [](const Playthrough &game) {
              return game.beats(Level::Casual) && lastViewOf(game).rules.fog;
          }},
         {"sure-thing", Gold, Tr::tr("Sure Thing"),
          Tr::tr("Beat level 4 or above with six or more attacks, none of which fails."),
          Tr::tr("A failed attack loses every ship. Wait for a chance of 90%."), neverFailed},
         {"star-chart", Silver, Tr::tr("Star Chart"), Tr::tr("Win 12 missions of the campaign."),
          Tr::tr("Each chapter brings one idea. Take it into your next full game."), nullptr,
          [](const Attainments &all) { return missionsWith(all, 1); }, 12},
         {"decorated", Gold, Tr::tr("Decorated"), Tr::tr("Earn the best medal in 12 missions."),
          Tr::tr("The briefing says how to win. The best medal asks you to waste nothing."),
          nullptr, [](const Attainments &all) { return missionsWith(all, 3); }, 12}}};
}

} // namespace tf::betelgeuse
