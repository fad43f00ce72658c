#include "model/games/betelgeuse/rules/rules.h"

#include "model/base/text.h"
#include "model/options/rule_schema.h"

namespace tf::betelgeuse {
namespace {

using Type = Option::Type;

OptionGroup mapOptions()
{
    return {Tr::tr("Map"),
            {{"players", Tr::tr("Players"), Tr::tr("Each starts with one star."), Type::Integer, 2,
              mostPlayers},
             {"stars", Tr::tr("Stars"),
              Tr::tr("At least one for each player, and at most one to a cell."), Type::Integer, 2,
              mostStars},
             {"width", Tr::tr("Width"), Tr::tr("In cells. A fleet flies two cells a turn."),
              Type::Integer, 2, widestSky},
             {"height", Tr::tr("Height"), Tr::tr("In cells. A fleet flies two cells a turn."),
              Type::Integer, 2, widestSky},
             {.key = "layout",
              .label = Tr::tr("Layout"),
              .help = Tr::tr("Random scatters the stars. Fair gives every home the same production "
                             "and prospects."),
              .type = Type::Choice,
              .choices = {{"random", Tr::tr("Random")}, {"fair", Tr::tr("Fair")}}}}};
}

OptionGroup productionOptions()
{
    return {Tr::tr("Production"),
            {{"productionMin", Tr::tr("Lowest"),
              Tr::tr("The fewest ships that a star may produce at a time."), Type::Integer, 1, 99},
             {"productionMax", Tr::tr("Highest"),
              Tr::tr("The most ships that a star may produce at a time."), Type::Integer, 1, 99},
             {"productionCycle", Tr::tr("Every so many turns"),
              Tr::tr("Stars produce on each turn divisible by this."), Type::Integer, 1, 20},
             {.key = "growth",
              .label = Tr::tr("Growth"),
              .help = Tr::tr("Each time that an owned star produces, its production rises by 1, up "
                             "to this much in all. A capture puts it back."),
              .type = Type::Integer,
              .maximum = 20,
              .isAddition = true},
             {.key = "neutralShare",
              .label = Tr::tr("Neutral share"),
              .help = Tr::tr("The percentage of its production that a neutral star gains."),
              .type = Type::Integer,
              .maximum = 100,
              .isAddition = true},
             {"startShips", Tr::tr("Starting ships"), Tr::tr("The garrison of each home star."),
              Type::Integer, 0, 999}}};
}

OptionGroup warOptions()
{
    return {
        Tr::tr("War"),
        {{"defence", Tr::tr("Defence"),
          Tr::tr("The chance that the defender wins each duel of one ship against one."),
          Type::Real, 0, strongestDefence},
         {.key = "defenceSpread",
          .label = Tr::tr("Spread of defence"),
          .help = Tr::tr(
              "Each star but the homes has its own defence, up to this much higher or lower."),
          .type = Type::Real,
          .maximum = 0.3,
          .isAddition = true},
         {.key = "turns",
          .label = Tr::tr("Turns"),
          .help = Tr::tr("In sequential turns a later player sees what earlier ones launched. In "
                         "simultaneous turns orders are secret until all have given theirs."),
          .type = Type::Choice,
          .choices = {{"sequential", Tr::tr("Sequential")},
                      {"simultaneous", Tr::tr("Simultaneous")}}},
         {"hold", Tr::tr("Points to win"),
          Tr::tr("Whoever holds the giant, Betelgeuse, scores a point a turn. With 0 there is no "
                 "giant."),
          Type::Integer, 0, 1000},
         {"turnLimit", Tr::tr("Turn limit"),
          Tr::tr("After this many turns the most points win, and then the highest production."),
          Type::Integer, 1, 2000},
         {"fog", Tr::tr("Fog"),
          Tr::tr(
              "Players see who owns each star, but only their own garrisons, fleets and battles."),
          Type::Flag}}};
}

OptionGroup noviceOptions()
{
    return {Tr::tr("The novice bot"),
            {{"sendChance", Tr::tr("Chance to send"),
              Tr::tr("How likely each of its stars is to launch in a turn."), Type::Real, 0, 1},
             {"sendCutoff", Tr::tr("Ships before sending"),
              Tr::tr("Its stars wait until they hold this many."), Type::Integer, 1, 999}}};
}

QList<Preset> presets()
{
    // clang-format off
    const RuleSet original({
        {"width", 8}, {"height", 6}, {"players", 2}, {"stars", 6}, {"layout", "random"},
        {"productionMin", 8}, {"productionMax", 12}, {"productionCycle", 5}, {"startShips", 0},
        {"defence", 0.6}, {"fog", false}, {"turnLimit", 500},
        {"sendChance", 0.4}, {"sendCutoff", 25}, {"turns", "sequential"}, {"hold", 0},
        {"defenceSpread", 0}, {"growth", 0}, {"neutralShare", 50}});
    const RuleSet skirmish = original.with({
        {"width", 12}, {"height", 9}, {"stars", 12}, {"layout", "fair"}, {"startShips", 10},
        {"turnLimit", 200}});
    const RuleSet galaxy = skirmish.with({
        {"width", 20}, {"height", 14}, {"players", 4}, {"stars", 28},
        {"productionMin", 6}, {"productionMax", 14}, {"productionCycle", 3},
        {"defence", 0.55}, {"fog", true}, {"turnLimit", 300}});
    const RuleSet duel = skirmish.with({
        {"width", 17}, {"height", 11}, {"stars", 13}, {"productionCycle", 4}, {"startShips", 40},
        {"defence", 0.54}, {"turns", "simultaneous"}, {"hold", 30}, {"turnLimit", 120}});
    const RuleSet empire = duel.with({
        {"width", 21}, {"height", 15}, {"players", 4}, {"stars", 21}, {"fog", true},
        {"hold", 35}, {"turnLimit", 160}});
    const RuleSet citadels = duel.with({
        {"width", 19}, {"height", 13}, {"stars", 17},
        {"productionMin", 4}, {"productionMax", 9}, {"productionCycle", 3},
        {"defence", 0.55}, {"defenceSpread", 0.2}, {"growth", 5}, {"neutralShare", 75}});
    // clang-format on
    return {{"original", Tr::tr("Original"),
             Tr::tr("Six scattered stars, and no ships until the first production."), original},
            {"skirmish", Tr::tr("Skirmish"),
             Tr::tr("A fair duel for twelve stars, with ships from the start."), skirmish},
            {"galaxy", Tr::tr("Galaxy"), Tr::tr("Four players and 28 stars, in fog."), galaxy},
            {"duel", Tr::tr("Duel"),
             Tr::tr("Two players give orders at once, and race to hold the giant."), duel},
            {"empire", Tr::tr("Empire"),
             Tr::tr("Four players give orders at once, and fight for the giant in fog."), empire},
            {"citadels", Tr::tr("Citadels"),
             Tr::tr("A duel among fortresses and exposed stars, which grow while you hold them."),
             citadels}};
}

std::optional<Conflict> crossCheck(const RuleSet &set)
{
    const Rules rules = Rules::from(set);
    if (rules.stars < rules.players)
        return Conflict{
            Tr::tr("%n player(s) need a star each, but there are only %1", nullptr, rules.players)
                .arg(rules.stars),
            {"stars", "players"}};
    if (rules.giant() == rules.stars)
        return Conflict{Tr::tr("the giant needs a star, but all %1 are homes").arg(rules.stars),
                        {"stars", "players", "hold"}};
    if (rules.stars > rules.width * rules.height) {
        return Conflict{
            Tr::tr("%n star(s) do not fit on the %1 cells of the map", nullptr, rules.stars)
                .arg(rules.width * rules.height),
            {"stars", "width", "height"}};
    }
    if (rules.productionMin > rules.productionMax) {
        return Conflict{Tr::tr("the lowest production, %1, is above the highest, %2")
                            .arg(rules.productionMin)
                            .arg(rules.productionMax),
                        {"productionMin", "productionMax"}};
    }
    return std::nullopt;
}

} // namespace

Rules Rules::from(const RuleSet &set)
{
    return {.width = set.integer("width"),
            .height = set.integer("height"),
            .players = set.integer("players"),
            .stars = set.integer("stars"),
            .isFair = set.choice("layout") == "fair",
            .productionMin = set.integer("productionMin"),
            .productionMax = set.integer("productionMax"),
            .productionCycle = set.integer("productionCycle"),
            .startShips = set.integer("startShips"),
            .defence = set.real("defence"),
            .fog = set.flag("fog"),
            .turnLimit = set.integer("turnLimit"),
            .sendChance = set.real("sendChance"),
            .sendCutoff = set.integer("sendCutoff"),
            .isSimultaneous = set.choice("turns") == "simultaneous",
            .hold = set.integer("hold"),
            .defenceSpread = set.real("defenceSpread"),
            .growth = set.integer("growth"),
            .neutralShare = set.integer("neutralShare")};
}

RuleSchema Rules::schema()
{
    return {
        {mapOptions(), productionOptions(), warOptions(), noviceOptions()}, presets(), crossCheck};
}

} // namespace tf::betelgeuse
