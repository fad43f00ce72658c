#include "model/games/battleship/rules/rules.h"

#include "model/base/text.h"
#include "model/games/battleship/rules/packing.h"
#include "model/options/rule_schema.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>

namespace tf::battleship {
namespace {

OptionGroup seaOptions()
{
    return {Tr::tr("Sea"),
            {{"width", Tr::tr("Width"), Tr::tr("The columns of each sea, lettered from a."),
              Option::Type::Integer, 2, longestSide},
             {"height", Tr::tr("Height"), Tr::tr("The rows of each sea, numbered from 1."),
              Option::Type::Integer, 2, longestSide}}};
}

OptionGroup fleetOptions()
{
    return {Tr::tr("Fleet"),
            {{"ships", Tr::tr("Ship lengths"), Tr::tr("One number for each ship."),
              Option::Type::IntegerList, 1, longestSide, mostShips},
             {.key = "touching",
              .label = Tr::tr("Ships may touch"),
              .help = Tr::tr("Whether ships may lie side by side, meet only at their corners, or "
                             "must have water all round."),
              .type = Option::Type::Choice,
              .choices = {{"allowed", Tr::tr("Anywhere")},
                          {"corners", Tr::tr("At corners")},
                          {"never", Tr::tr("Never")}}}}};
}

OptionGroup shootingOptions()
{
    return {
        Tr::tr("Shooting"),
        {{.key = "shots",
          .label = Tr::tr("Shots in a turn"),
          .help = Tr::tr(
              "One; one more after every hit; or a salvo of one for each of your ships afloat."),
          .type = Option::Type::Choice,
          .choices = {{"one", Tr::tr("One")},
                      {"againOnHit", Tr::tr("Again on a hit")},
                      {"salvo", Tr::tr("Salvo")}}},
         {"announceSunk", Tr::tr("Announce sinkings"),
          Tr::tr("The shot that finishes a ship is answered with its length. Otherwise it is just "
                 "a hit."),
          Option::Type::Flag}}};
}

QList<Preset> presets()
{
    const auto rules = [](int side, const QJsonArray &ships, const char *touching,
                          bool announceSunk, const char *shots) {
        return RuleSet({{"width", side},
                        {"height", side},
                        {"ships", ships},
                        {"touching", touching},
                        {"announceSunk", announceSunk},
                        {"shots", shots}});
    };
    return {{"original", Tr::tr("Original"),
             Tr::tr("A two-minute game: three ships on 5 × 5, and no word of sinkings."),
             rules(5, {3, 2, 1}, "corners", false, "one")},
            {"classic", Tr::tr("Classic"),
             Tr::tr("The familiar board game: five ships on 10 × 10."),
             rules(10, {5, 4, 3, 3, 2}, "allowed", true, "one")},
            {"russian", Tr::tr("Russian"),
             Tr::tr("Ten ships that never touch, and another shot after every hit."),
             rules(10, {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, "never", true, "againOnHit")}};
}

std::optional<Conflict> crossCheck(const RuleSet &set)
{
    const Rules rules = Rules::from(set);
    if (rules.shots == Shots::Salvo && !rules.announceSunk) {
        return Conflict{Tr::tr("a salvo's size gives sinkings away, so it needs them announced"),
                        {"shots", "announceSunk"}};
    }
    if (const auto packed = packFleet(rules); !packed)
        return Conflict{packed.error().message, {"ships", "width", "height", "touching"}};
    return std::nullopt;
}

} // namespace

Rules Rules::from(const RuleSet &set)
{
    return {set.integer("width"),
            set.integer("height"),
            set.integers("ships"),
            Touching(QStringList{"allowed", "corners", "never"}.indexOf(set.choice("touching"))),
            set.flag("announceSunk"),
            Shots(QStringList{"one", "againOnHit", "salvo"}.indexOf(set.choice("shots")))};
}

RuleSchema Rules::schema()
{
    return {{seaOptions(), fleetOptions(), shootingOptions()}, presets(), crossCheck};
}

QList<int> Rules::lengths() const
{
    QList<int> distinct = ships;
    std::ranges::sort(distinct, std::greater());
    distinct.erase(std::ranges::unique(distinct).begin(), distinct.end());
    return distinct;
}

int Rules::shipCells() const
{
    return std::accumulate(ships.begin(), ships.end(), 0);
}

} // namespace tf::battleship
