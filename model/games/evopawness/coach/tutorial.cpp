#include "model/games/evopawness/coach/coach.h"

#include "model/base/text.h"

namespace tf::evopawness {

namespace {

Tutorial firstTutorial()
{
    return {
        .preset = "original",
        .rules = {{"kingHp", 10}, {"runes", "fixed"}},
        .steps = {{"e8+",
                   Tr::tr("You play Black, and must bring down the white king. Your soldiers are "
                          "asleep: click the one on e8, then Activate. It costs 3 of your mana.")},
                  {"e2+"},
                  {"e8-e7", Tr::tr("A turn is one action. An active soldier walks straight ahead: "
                                   "click it, then the dot on e7.")},
                  {"e2-e3"},
                  {"e7-e6", Tr::tr("Runes have appeared. Whoever steps on one grows stronger for "
                                   "good. Head for the one in the middle: move to e6.")},
                  {"e3-e4"},
                  {"e6-e5",
                   Tr::tr("Take the rune on e5. It adds 2 hit points, the number in the heart.")},
                  {"e4xe5"},
                  {"e5xe4",
                   Tr::tr("You were hit for 1: the attacker's ATK, the number in the burst. Hit "
                          "back by clicking the crosshair on e4. An attacker stays where it is.")},
                  {"e4xe5"},
                  {"e5=N",
                   Tr::tr("You gain 1 mana a turn, and for 5 a soldier evolves. Click yours, click "
                          "it again, and choose the knight, which hits hardest.")},
                  {"e4xe5"},
                  {"e5-d3", Tr::tr("Nothing blocks a piece. Jump to d3: from there the knight "
                                   "reaches the king, and the king cannot reach back.")},
                  {"c2+"},
                  {"d3xe1", Tr::tr("A king never moves. Strike it for 5.")},
                  {"c2-c3"},
                  {"d3xe1", Tr::tr("It has 5 HP left. Finish it.")}},
        .farewell = Tr::tr("That is the game: kill the king, or all five other pieces. In a full "
                           "game the king has 15 HP, and runes fall at random.")};
}

QJsonObject knightRush()
{
    const auto piece = [](const char *square, int seat, const char *kind, bool isActive = true) {
        return QJsonObject{
            {"square", square}, {"seat", seat}, {"kind", kind}, {"active", isActive}};
    };
    return {
        {"view",
         QJsonObject{{"mana", QJsonArray{6, 0}},
                     {"runes", QJsonArray{QJsonObject{{"square", "i5"}, {"bonus", "step"}}}},
                     {"pieces",
                      QJsonArray{piece("e9", black, "king"), piece("c7", black, "soldier"),
                                 piece("g7", black, "soldier"),
                                 piece("a8", black, "soldier", false), piece("e1", white, "king"),
                                 piece("d7", white, "knight"), piece("a2", white, "soldier", false),
                                 piece("c2", white, "soldier", false)}}}}};
}

Tutorial secondTutorial()
{
    return {
        .preset = "original",
        .rules = {{"kingHp", 12}, {"runes", "off"}, {"manaPerTurn", 4}},
        .steps =
            {{"c7=R",
              Tr::tr("White has rushed a knight at your king, and three blows will do. Meet a rush "
                     "with a soldier beside the square that it needs: make the one on c7 a rook.")},
             {"d7xe9"},
             {"c7xd7", Tr::tr("A rook strikes along ranks and files, for 3. A knight hits hard, "
                              "but has only a soldier's 3 HP. Kill it.")},
             {"a2+"},
             {"g7=B", Tr::tr("The rush has cost White its best piece. Now make the soldier on g7 a "
                             "bishop, which goes along diagonals and gains a STEP.")},
             {"a2-a3"},
             {"g7-i5", Tr::tr("STEP, the number in the tag, is how many squares a piece moves or "
                              "strikes across. Go two, to the rune on i5, for one more.")},
             {"a3-a4"},
             {"i5=Q", Tr::tr("For 10 mana a rook or a bishop becomes a queen, which goes both ways "
                             "and keeps its STEP. Evolve the bishop.")},
             {"c2+"},
             {"i5-h4", Tr::tr("The white king strikes one square away, and your queen three. From "
                              "h4 she reaches it, and it cannot answer.")},
             {"c2-c3"},
             {"h4xe1", Tr::tr("Strike the king for 4.")},
             {"c3-c4"},
             {"h4xe1", Tr::tr("Before each blow, count the race: you need two more, and White has "
                              "nothing near your king. Strike again.")},
             {"c4-c5"},
             {"h4xe1", Tr::tr("Finish it.")}},
        .farewell = Tr::tr("Keep a soldier awake near your king, with 5 mana in hand for a rook; "
                           "and strike from further away than you can be struck."),
        .start = knightRush()};
}

} // namespace

QList<Tutorial> EvoPawnessCoach::tutorials()
{
    return {firstTutorial(), secondTutorial()};
}

} // namespace tf::evopawness
