#include "model/games/evopawness/rules/rules.h"

#include "model/base/text.h"
#include "model/options/rule_schema.h"

#include <QJsonArray>

#include <algorithm>

namespace tf::evopawness {
namespace {

constexpr int largestFigure = 99;
constexpr int longestLimit = 10'000;
constexpr std::array kindKeys{"soldier", "knight", "rook", "bishop", "queen", "king"};

Figures figuresFrom(const RuleSet &set, const QString &prefix)
{
    return {std::uint8_t(set.integer(prefix + "Hp")), std::uint8_t(set.integer(prefix + "Atk")),
            std::uint8_t(set.integer(prefix + "Step"))};
}

Option number(const QString &key, const QString &label, const QString &help, int minimum,
              int maximum = largestFigure)
{
    return {key, label, help, Option::Type::Integer, double(minimum), double(maximum)};
}

/// Adds a table row of three options; `help` has a %1 for the figure's name.
void addFigures(OptionGroup &table, const QString &prefix, const QString &row, const QString &help,
                int minimum)
{
    const QStringList suffixes{"Hp", "Atk", "Step"};
    table.columns = {Tr::tr("HP"), Tr::tr("ATK"), Tr::tr("STEP")};
    table.rows << row;
    for (int column = 0; column < suffixes.size(); ++column) {
        const QString &figure = table.columns[column];
        table.options << number(prefix + suffixes[column], row + u' ' + figure, help.arg(figure),
                                minimum, suffixes[column] == "Step" ? longestStep : largestFigure);
    }
}

OptionGroup pieceOptions()
{
    OptionGroup table{Tr::tr("Pieces")};
    addFigures(table, "soldier", Tr::tr("Soldier"), Tr::tr("The %1 that a soldier starts with."),
               1);
    addFigures(table, "king", Tr::tr("King"), Tr::tr("The %1 that a king starts with."), 1);
    addFigures(table, "max", Tr::tr("Maximum"), Tr::tr("No gain lifts a piece's %1 above this."),
               1);
    return table;
}

OptionGroup arrayOptions()
{
    return {
        Tr::tr("Starting array"),
        {{.key = "array",
          .label = Tr::tr("Array"),
          .help = Tr::tr("Standard: the king in the middle, and a soldier on every other file. "
                         "Shuffled: their files are dealt for each game, alike for both sides."),
          .type = Option::Type::Choice,
          .choices = {{"standard", Tr::tr("Standard")}, {"shuffled", Tr::tr("Shuffled")}},
          .isAddition = true}}};
}

OptionGroup bonusOptions()
{
    OptionGroup table{Tr::tr("Bonuses")};
    addFigures(table, "knight", Tr::tr("Knight"), Tr::tr("The %1 gained on becoming a knight."), 0);
    addFigures(table, "rook", Tr::tr("Rook"), Tr::tr("The %1 gained on becoming a rook."), 0);
    addFigures(table, "bishop", Tr::tr("Bishop"), Tr::tr("The %1 gained on becoming a bishop."), 0);
    addFigures(table, "queen", Tr::tr("Queen"), Tr::tr("The %1 gained on becoming a queen."), 0);
    addFigures(table, "rune", Tr::tr("Rune"), Tr::tr("What a rune of %1 adds."), 0);
    return table;
}

OptionGroup manaOptions()
{
    Option manaBlack =
        number("manaBlack", Tr::tr("Black's extra mana"),
               Tr::tr("What Black starts with on top of that. White gains mana before its first "
                      "action, and Black does not."),
               0);
    manaBlack.isAddition = true;
    Option supplyTurns =
        number("supplyTurns", Tr::tr("Last turn of supplies"),
               Tr::tr("No mana and no runes come after this turn. With 0, they never stop."), 0,
               longestLimit);
    supplyTurns.isAddition = true;
    return {
        Tr::tr("Mana"),
        {number("manaStart", Tr::tr("Starting mana"), Tr::tr("What both players start with."), 0),
         manaBlack,
         number("manaPerTurn", Tr::tr("Mana per turn"),
                Tr::tr("Gained by the player whose turn begins."), 0),
         number("manaMax", Tr::tr("Maximum mana"), Tr::tr("Mana above this is lost."), 0),
         supplyTurns}};
}

OptionGroup evolutionOptions()
{
    return {
        Tr::tr("Activating and evolving"),
        {number("activateCost", Tr::tr("Cost to activate"),
                Tr::tr("The mana that it takes to activate a soldier."), 0),
         number("evolveCost", Tr::tr("Cost to evolve"),
                Tr::tr("The mana that it takes to make a soldier a knight, rook or bishop."), 0),
         number("queenCost", Tr::tr("Cost of a queen"),
                Tr::tr("The mana that it takes to make a rook or bishop a queen."), 0),
         {"evolveHeals", Tr::tr("Evolving heals"),
          Tr::tr("Before the bonus, HP is set to what it was right after the piece's last "
                 "evolution, or to a new soldier's."),
          Option::Type::Flag}}};
}

OptionGroup runeOptions()
{
    return {Tr::tr("Runes"),
            {{.key = "runes",
              .label = Tr::tr("Placement"),
              .help = Tr::tr("Random: two runes of unknown bonus, one in each half. Fixed: ATK on "
                             "a5, HP on e5 and STEP on i5."),
              .type = Option::Type::Choice,
              .choices = {{"random", Tr::tr("Random")},
                          {"fixed", Tr::tr("Fixed")},
                          {"off", Tr::tr("Off")}}},
             number("runePeriod", Tr::tr("Turns between waves"),
                    Tr::tr("A new wave replaces the old on every turn divisible by this."), 1),
             {.key = "gainsLast",
              .label = Tr::tr("Gained HP lasts"),
              .help = Tr::tr("HP from a rune or a perk also raises what the piece heals to."),
              .type = Option::Type::Flag,
              .isAddition = true}}};
}

OptionGroup perkOptions()
{
    Option perks{.help = Tr::tr("Exceptions to the rules, which hold for this side alone."),
                 .type = Option::Type::ChoiceList,
                 .isAddition = true};
    for (const auto &[id, name, help] : perkTexts())
        perks.choices << Option::Choice{id, name, help};
    const auto forSide = [&](const QString &key, const QString &label) {
        perks.key = key;
        perks.label = label;
        return perks;
    };
    return {Tr::tr("Perks"),
            {forSide("perksBlack", Tr::tr("Black's perks")),
             forSide("perksWhite", Tr::tr("White's perks"))}};
}

OptionGroup drawOptions()
{
    return {
        Tr::tr("Draws"),
        {number("quietLimit", Tr::tr("Turns without an attack"),
                Tr::tr("This many turns in a row without an attack are a draw."), 1, longestLimit),
         number("turnLimit", Tr::tr("Turn limit"),
                Tr::tr("The game is a draw once this many turns have been played."), 1,
                longestLimit)}};
}

QList<Preset> presets()
{
    // clang-format off
    const RuleSet original({
        {"soldierHp", 3}, {"soldierAtk", 1}, {"soldierStep", 1},
        {"kingHp", 15},   {"kingAtk", 4},    {"kingStep", 1},
        {"knightHp", 0},  {"knightAtk", 4},  {"knightStep", 0},
        {"rookHp", 2},    {"rookAtk", 2},    {"rookStep", 0},
        {"bishopHp", 2},  {"bishopAtk", 1},  {"bishopStep", 1},
        {"queenHp", 2},   {"queenAtk", 2},   {"queenStep", 0},
        {"maxHp", 99},    {"maxAtk", 99},    {"maxStep", 8},
        {"runeHp", 2},    {"runeAtk", 2},    {"runeStep", 1},
        {"manaStart", 5}, {"manaPerTurn", 1}, {"manaMax", 10},
        {"activateCost", 3}, {"evolveCost", 5}, {"queenCost", 10}, {"evolveHeals", false},
        {"array", "standard"}, {"manaBlack", 0}, {"supplyTurns", 0}, {"gainsLast", false},
        {"perksBlack", QJsonArray()}, {"perksWhite", QJsonArray()},
        {"runes", "random"}, {"runePeriod", 5}, {"quietLimit", 100}, {"turnLimit", 1000}});
    const RuleSet rebalanced = original.with({
        {"soldierHp", 5}, {"kingAtk", 3}, {"kingStep", 3},
        {"knightAtk", 3}, {"rookHp", 4},  {"rookAtk", 4},
        {"maxHp", 20},    {"maxAtk", 8},  {"maxStep", 3},
        {"runeHp", 1},    {"runeAtk", 1}, {"runes", "fixed"}, {"evolveHeals", true}});
    // clang-format on
    // White gains mana first, and Black moves first. With this much, the two come out even.
    const RuleSet shuffled = rebalanced.with({{"array", "shuffled"}, {"manaStart", 6}});
    return {
        {"original", Tr::tr("Original"),
         Tr::tr("The game as its author first described it: quick and sharp, with random runes."),
         original},
        {"rebalanced", Tr::tr("Rebalanced"),
         Tr::tr("The author's later rules: tougher pieces, a far-reaching king and no chance."),
         rebalanced},
        {"shuffled", Tr::tr("Shuffled"),
         Tr::tr("The rebalanced pieces, in one of 630 starting arrays. It is fair to both sides."),
         shuffled}};
}

std::optional<Conflict> crossCheck(const RuleSet &set)
{
    constexpr std::array<std::array<const char *, 2>, 7> startsAndMaximums{{
        {"soldierHp", "maxHp"},
        {"soldierAtk", "maxAtk"},
        {"soldierStep", "maxStep"},
        {"kingHp", "maxHp"},
        {"kingAtk", "maxAtk"},
        {"kingStep", "maxStep"},
        {"manaStart", "manaMax"},
    }};
    for (const auto &[start, maximum] : startsAndMaximums) {
        if (set.integer(start) <= set.integer(maximum))
            continue;
        const RuleSchema schema = Rules::schema();
        return Conflict{Tr::tr("%1 is %2, which is above the %3 of %4")
                            .arg(schema.option(start)->label)
                            .arg(set.integer(start))
                            .arg(schema.option(maximum)->label)
                            .arg(set.integer(maximum)),
                        {start, maximum}};
    }
    return std::nullopt;
}

} // namespace

Rules Rules::from(const RuleSet &set)
{
    const QStringList runeModes{"random", "fixed", "off"};
    Rules rules{.maximum = figuresFrom(set, "max"),
                .runeBonus = figuresFrom(set, "rune"),
                .evolveHeals = set.flag("evolveHeals"),
                .gainsLast = set.flag("gainsLast"),
                .isShuffled = set.choice("array") == "shuffled",
                .manaStart = set.integer("manaStart"),
                .manaBlack = set.integer("manaBlack"),
                .manaPerTurn = set.integer("manaPerTurn"),
                .manaMax = set.integer("manaMax"),
                .activateCost = set.integer("activateCost"),
                .evolveCost = set.integer("evolveCost"),
                .queenCost = set.integer("queenCost"),
                .runes = RuneMode(runeModes.indexOf(set.choice("runes"))),
                .runePeriod = set.integer("runePeriod"),
                .supplyTurns = set.integer("supplyTurns"),
                .quietLimit = set.integer("quietLimit"),
                .turnLimit = set.integer("turnLimit"),
                .perks = {Perks::fromIds(set.choices("perksBlack")),
                          Perks::fromIds(set.choices("perksWhite"))}};
    for (std::size_t kind = 0; kind < kindKeys.size(); ++kind)
        rules.figures[kind] = figuresFrom(set, kindKeys[kind]);
    return rules;
}

int Rules::startingMana(int seat) const
{
    return std::min(manaStart + (seat == black ? manaBlack : 0), manaMax);
}

RuleSchema Rules::schema()
{
    return {{pieceOptions(), arrayOptions(), bonusOptions(), runeOptions(), manaOptions(),
             evolutionOptions(), drawOptions(), perkOptions()},
            presets(),
            crossCheck};
}

} // namespace tf::evopawness
