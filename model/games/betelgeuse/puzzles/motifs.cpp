#include "model/games/betelgeuse/puzzles/motifs.h"

#include "model/base/text.h"

namespace tf::betelgeuse {

namespace {

constexpr int solver = 0;

bool isBehind(const State &state)
{
    return !leadersOf(state.sky.standings(), state.isIn).contains(solver);
}

bool isAttack(const Fleet &fleet, const State &state)
{
    return fleet.owner != solver && state.sky.stars[fleet.to].owner == solver
           && fleet.ships > state.sky.stars[fleet.to].ships;
}

bool isUnderAttack(const State &state)
{
    return std::ranges::any_of(state.sky.fleets,
                               [&](const Fleet &fleet) { return isAttack(fleet, state); });
}

bool isConquest(const Battle &battle)
{
    return battle.attacker == solver && battle.isCapture();
}

bool isConquestOfRival(const Battle &battle)
{
    return isConquest(battle) && battle.defender != neutral;
}

/// Whether the solver takes a star from a rival, in a battle that passes the test.
template <class Test>
bool conquers(const PlayedScenario &campaign, Test test)
{
    return std::ranges::any_of(campaign.battles, [&](const Battle &battle) {
        return isConquestOfRival(battle) && test(battle);
    });
}

bool grabsLand(const PlayedScenario &campaign)
{
    return std::ranges::count_if(campaign.battles,
                                 [](const Battle &battle) {
                                     return isConquest(battle) && battle.defender == neutral;
                                 })
           >= 2;
}

bool relievesAStar(const PlayedScenario &campaign)
{
    return std::ranges::any_of(campaign.start.sky.fleets, [&](const Fleet &attack) {
        const auto comesInTime = [&](const Fleet &help) {
            return help.owner == solver && help.to == attack.to
                   && help.launch >= campaign.start.sky.turn && help.arrival <= attack.arrival;
        };
        const auto falls = [&](const Battle &battle) {
            return battle.star == attack.to && battle.isCapture();
        };
        return isAttack(attack, campaign.start)
               && std::ranges::any_of(campaign.landings, comesInTime)
               && std::ranges::none_of(campaign.battles, falls);
    });
}

bool raidsTheSource(const PlayedScenario &campaign)
{
    return conquers(campaign, [&](const Battle &battle) {
        return std::ranges::any_of(campaign.start.sky.fleets, [&](const Fleet &fleet) {
            return isAttack(fleet, campaign.start) && fleet.from == battle.star;
        });
    });
}

bool givesGround(const PlayedScenario &campaign)
{
    return std::ranges::any_of(campaign.battles, [&](const Battle &lost) {
        return lost.defender == solver && lost.isCapture()
               && 2 * lost.defenders < campaign.start.sky.stars[lost.star].ships
               && campaign.end.sky.stars[lost.star].owner != solver;
    });
}

/// No one star ever had the ships for it, and none was sent any to gather them.
bool joinsForces(const PlayedScenario &campaign)
{
    const State &start = campaign.start;
    return conquers(campaign, [&](const Battle &battle) {
        const auto hadEnough = [&](const Star &star) {
            return star.owner == solver
                   && star.ships
                              + star.production * start.rules.harvests(start.sky.turn, battle.turn)
                          >= battle.attackers;
        };
        return std::ranges::none_of(start.sky.stars, hadEnough)
               && std::ranges::none_of(campaign.landings, [&](const Fleet &fleet) {
                      return fleet.owner == solver && fleet.launch >= start.sky.turn
                             && fleet.arrival < battle.turn;
                  });
    });
}

bool strikesLast(const PlayedScenario &campaign)
{
    return !conquers(campaign, [&](const Battle &battle) {
        return battle.turn < campaign.start.rules.turnLimit;
    }) && std::ranges::any_of(campaign.battles, isConquestOfRival);
}

bool beatsTheHarvest(const PlayedScenario &campaign)
{
    return conquers(campaign, [&](const Battle &battle) {
        return campaign.start.rules.producesOn(battle.turn + 1);
    });
}

bool robsTheVictor(const PlayedScenario &campaign)
{
    return conquers(campaign, [&](const Battle &own) {
        return std::ranges::any_of(campaign.battles, [&](const Battle &theirs) {
            return theirs.star == own.star && theirs.turn <= own.turn && theirs.attacker != solver
                   && theirs.defender > solver;
        });
    });
}

int giantsOwner(const State &state)
{
    return state.sky.stars[state.rules.giant()].owner;
}

QList<Motif> motifsOfManoeuvre()
{
    return {{"landGrab",
             Tr::tr("Land grab"),
             Tr::tr("neutral stars are cheaper than the rival's: take two, with no more ships than "
                    "each needs"),
             {{"stars", 10}},
             7,
             isBehind,
             grabsLand},
            {"relief",
             Tr::tr("Relief in time"),
             Tr::tr("a star is about to fall, and a defender's ship is worth more than an "
                    "attacker's: get help there first"),
             {},
             5,
             isUnderAttack,
             relievesAStar},
            {"emptyNest",
             Tr::tr("The empty nest"),
             Tr::tr("look at the star that the attack came from"),
             {},
             7,
             [](const State &state) { return isBehind(state) && isUnderAttack(state); },
             raidsTheSource},
            {"giveGround",
             Tr::tr("Give ground"),
             Tr::tr("one of your stars cannot be saved, but its ships can be used elsewhere"),
             {},
             7,
             isUnderAttack,
             givesGround},
            {"pincer",
             Tr::tr("The pincer"),
             Tr::tr("no star of yours is strong enough alone, but fleets that land in the same "
                    "turn fight as one"),
             {{"turns", "simultaneous"}},
             6,
             isBehind,
             joinsForces},
            {"lastWord",
             Tr::tr("The last word"),
             Tr::tr("what you take in the last turn cannot be taken back: time your attack for it"),
             {},
             5,
             isBehind,
             strikesLast},
            {"lastStand",
             Tr::tr("One star left"),
             Tr::tr("your ships are all in one place, and the rival's are spread thin"),
             {{"stars", 6}},
             9,
             [](const State &state) {
                 return state.sky.standings()[solver].stars == 1
                        && state.sky.standings()[1].stars >= 3;
             },
             [](const PlayedScenario &campaign) {
                 return std::ranges::any_of(campaign.battles, isConquestOfRival);
             }}};
}

QList<Motif> motifsOfRules()
{
    const QJsonObject race{
        {"hold", 12}, {"stars", 9}, {"turns", "simultaneous"}, {"width", 11}, {"defence", 0.54}};
    return {
        {"dethrone", Tr::tr("Dethrone"),
         Tr::tr("the rival is about to win on points: only the giant matters"), race, 16,
         [](const State &state) { return giantsOwner(state) == 1 && state.sky.points[1] >= 6; },
         [](const PlayedScenario &campaign) {
             return conquers(campaign, [&](const Battle &battle) {
                 return battle.star == campaign.start.rules.giant();
             });
         }},
        {"hill", Tr::tr("Keep the giant"),
         Tr::tr("you need only a few more points, so other stars may go"), race, 9,
         [](const State &state) {
             return giantsOwner(state) == solver && state.sky.points[solver] >= 5
                    && isUnderAttack(state);
         },
         [](const PlayedScenario &campaign) {
             return campaign.end.sky.points[solver] == campaign.end.rules.hold
                    && std::ranges::none_of(campaign.battles, [&](const Battle &battle) {
                           return battle.star == campaign.start.rules.giant() && battle.isCapture();
                       });
         },
         true},
        {"harvest",
         Tr::tr("Before the harvest"),
         Tr::tr(
             "stars produce seldom here: land the turn before they do, and their ships are yours"),
         {{"productionCycle", 7}, {"productionMin", 14}, {"productionMax", 20}},
         9,
         isBehind,
         beatsTheHarvest},
        {"glass",
         Tr::tr("Glass walls"),
         Tr::tr("the attacker wins most duels here, so ships that stay at home are wasted"),
         {{"defence", 0.3}},
         6,
         isBehind,
         [](const PlayedScenario &campaign) {
             return std::ranges::count_if(campaign.battles, isConquestOfRival) >= 3;
         }},
        {"fog",
         Tr::tr("In the dark"),
         Tr::tr(
             "the rival cannot guard every star, and one that it has just taken is seldom strong"),
         {{"fog", true}},
         8,
         isBehind,
         [](const PlayedScenario &campaign) {
             return std::ranges::any_of(campaign.battles, isConquestOfRival);
         }},
        {"thirdParty",
         Tr::tr("The third party"),
         Tr::tr("let the other two fight over a star, and land just after them"),
         {{"players", 3}, {"stars", 9}},
         8,
         [](const State &state) {
             return isBehind(state) && std::ranges::count(state.isIn, true) == 3;
         },
         robsTheVictor}};
}

} // namespace

QList<Motif> scenarioMotifs()
{
    return motifsOfManoeuvre() + motifsOfRules();
}

} // namespace tf::betelgeuse
