// Each perk, on a small board whose right result was worked out by hand.

#include "model/core/game_adapter.h"
#include "model/games/evopawness/evopawness.h"
#include "model/games/evopawness/rules/notation.h"
#include "tests/support/matches.h"

namespace evopawness_perks_test {

using namespace tf;
using namespace tf::evopawness;
using namespace tf::test;

namespace {

const QString letters = "SNRBQK";

/// Such as "Nd4:5.3.1" for a White knight's HP, ATK and STEP; Black's letters are small. A "z" at
/// the end is for an inactive soldier. A piece heals to 9.
QJsonObject pieceJson(const QString &text)
{
    const QStringList kinds{"soldier", "knight", "rook", "bishop", "queen", "king"};
    const QStringList figures = text.sliced(4).remove(u'z').split(u'.');
    return {{"seat", text.front().isUpper() ? white : black},
            {"kind", kinds.at(letters.indexOf(text.front().toUpper()))},
            {"square", text.sliced(1, 2)},
            {"hp", figures.at(0).toInt()},
            {"atk", figures.value(1, "1").toInt()},
            {"step", figures.value(2, "1").toInt()},
            {"healsTo", 9},
            {"active", !text.endsWith(u'z')}};
}

QString pieceText(const Piece &piece)
{
    const QChar letter = letters.at(int(piece.kind));
    return (piece.seat == white ? letter : letter.toLower()) + squareName(piece.square)
           + QString(":%1.%2").arg(piece.figures.hp).arg(piece.figures.atk)
           + (piece.isActive ? "" : "z");
}

/// Each side also has its king and, so that it cannot lose by accident, a soldier in a corner. An
/// ATK rune lies on h5.
Setup setupWith(const QString &pieces, QJsonObject rules, const QJsonArray &mana = {5, 5})
{
    rules["runes"] = "off";
    Setup setup = setupOf("evopawness", rules);
    QJsonArray listed;
    for (const QString &text :
         (pieces + " ke9:15.4 Ke1:15.4 sa9:3z Sa1:3z").split(u' ', Qt::SkipEmptyParts))
        listed << pieceJson(text);
    const QJsonArray runes{QJsonObject{{"square", "h5"}, {"bonus", "atk"}}};
    setup.start =
        *Start::read(*setup.game, setup.rules,
                     {{"view", QJsonObject{{"pieces", listed}, {"mana", mana}, {"runes", runes}}}});
    return setup;
}

Board boardOf(const Match &match)
{
    return ViewOf<EvoPawness>::unwrap(*match.view(Viewer::spectator())).board;
}

/// The pieces that differ from the start, and then both sides' mana.
QString changesAfter(const Setup &setup, const QString &actions)
{
    const Board before = boardOf(Match(setup));
    const Board after = boardOf(matchAfter(setup, actions));
    QStringList changes;
    for (int id = 0; id < pieceCount; ++id) {
        if (after.pieces[id] != before.pieces[id])
            changes << (after.pieces[id].isAlive() ? pieceText(after.pieces[id])
                                                   : "x" + squareName(before.pieces[id].square));
    }
    changes.sort();
    return changes.join(u' ') + QString(" %1/%2").arg(after.mana[black]).arg(after.mana[white]);
}

struct Case
{
    const char *perk;
    int seat;
    const char *pieces;
    const char *actions;
    const char *changes;
    int blacksMana = 5;
};

// clang-format off
const std::array cases{
    Case{"pack", black, "rd5:5.2 nc2:5.2 Rd4:9", "d5xd4", "Rd4:4.1 5/6"},
    Case{"longshot", black, "bg7:5.2.3 Rd4:9", "g7xd4", "Rd4:5.1 5/6"},
    Case{"regicide", black, "nd3:5.2", "d3xe1", "Ke1:11.4 5/6"},
    Case{"pikes", black, "sd5:5.1 Rd4:9", "d5xd4", "Rd4:4.1 5/6"},
    Case{"executioner", black, "rd5:5.3 Rd4:5", "d5xd4", "xd4 5/6"},
    Case{"underdog", black, "rd5:5.2 Rd4:9 Ri1:9", "d5xd4", "Rd4:5.1 5/6"},
    Case{"night-raid", black, "rd5:5.1 Sd4:9z", "d5xd4", "xd4 5/6"},
    Case{"overcharge", black, "rd5:5.2 Rd4:9", "d5xd4", "Rd4:5.1 3/6", 6},
    Case{"armour", white, "rd5:5.3 Rd4:9", "d5xd4", "Rd4:7.1 5/6"},
    Case{"phalanx", white, "rd5:5.2 Rd4:9 Rc3:9", "d5xd4", "Rd4:8.1 5/6"},
    Case{"bodyguard", white, "nd3:5.5 Sf2:3z", "d3xe1", "Ke1:12.4 5/6"},
    Case{"thorns", white, "rd5:5.2 Rd4:9", "d5xd4", "Rd4:7.1 rd5:4.2 5/6"},
    Case{"roaming", black, "", "e9-d8", "kd8:15.4 5/6"},
    Case{"leech", black, "rd5:8.2 Rd4:9", "d5xd4", "Rd4:7.1 rd5:9.2 5/6"},
    Case{"cleave", black, "rd5:5.2 Rd4:9 Rc3:9 Re4:2 Rb4:9", "d5xd4", "Rc3:6.1 Rd4:7.1 Re4:1.1 5/6"},
    Case{"shove", black, "nc6:5.2 Rd4:9", "c6xd4", "Re3:7.1 5/6"},
    Case{"wither", black, "rd5:5.2 Rd4:9.4", "d5xd4", "Rd4:7.3 5/6"},
    Case{"siphon", black, "rd5:5.2 Rd4:9", "d5xd4", "Rd4:7.1 7/4"},
    Case{"trophy", black, "rd5:5.2 Rd4:2", "d5xd4", "rd5:5.3 xd4 5/6"},
    Case{"dread", black, "rd5:5.2 Rd4:2", "d5xd4", "Ke1:11.4 xd4 5/6"},
    Case{"necromancy", black, "rd5:5.2 Rd4:2", "d5xd4", "sd4:3.1z xd4 5/6"},
    Case{"legacy", white, "rd5:5.2 Rd4:2 Nf3:4.4", "d5xd4", "Nf3:6.5 xd4 5/6"},
    Case{"reveille", black, "", "a9+", "sa9:3.1 5/6"},
    Case{"apprentice", black, "sd5:3", "d5=N", "nd5:3.5 3/6"},
    Case{"coronation", black, "rd5:5.2", "d5=Q", "qd5:7.4 5/6", 10},
    Case{"wellspring", white, "sd5:3", "d5-d4", "sd4:3.1 5/7"},
    Case{"trample", black, "nc7:5.2 Rd4:9 Re5:2", "c7-d5", "Rd4:7.1 Re5:1.1 nd5:5.2 5/6"},
    Case{"bombard", white, "sd5:3 Re2:9 Qe3:9 Rf2:9", "d5-d4", "ke9:13.4 sd4:3.1 5/6"},
    Case{"blessing", white, "sd5:3 Bg2:5 Rh3:4 Rg3:4", "d5-d4", "Rh3:5.1 sd4:3.1 5/6"},
    Case{"veteran", black, "sd6:3", "d6-d5", "sd5:5.2 5/6"},
    Case{"greed", black, "sh6:3", "h6-h5", "sh5:3.5 5/6"},
    Case{"kinship", black, "sh6:3 rd5:5.2", "h6-h5", "sa9:3.3z sh5:3.3 5/6"},
};
// clang-format on

QString optionOf(int seat)
{
    return seat == black ? "perksBlack" : "perksWhite";
}

} // namespace

class EvoPawnessPerksTest : public QObject
{
    Q_OBJECT

private slots:
    void eachPerkDoesWhatItSaysForItsOwnSideAlone()
    {
        QCOMPARE(int(cases.size()), perkCount);
        for (int number = 0; const Case &each : cases) {
            QCOMPARE(textOf(Perk(number++)).id, each.perk);
            const QJsonArray mana{each.blacksMana, 5};
            const Setup own = setupWith(each.pieces, {{optionOf(each.seat), each.perk}}, mana);
            QCOMPARE(each.perk + (": " + changesAfter(own, each.actions)),
                     each.perk + QString(": ") + each.changes);

            const Setup plain = setupWith(each.pieces, {}, mana);
            const Setup others =
                setupWith(each.pieces, {{optionOf(1 - each.seat), each.perk}}, mana);
            if (Perk(number - 1) == Perk::Roaming) {
                VERIFY_REFUSED(Match(others).play(each.actions), "never moves");
                continue;
            }
            QVERIFY2(changesAfter(plain, each.actions) != each.changes, each.perk);
            QCOMPARE(changesAfter(others, each.actions), changesAfter(plain, each.actions));
        }
    }

    void onlyABlowKills()
    {
        const Setup setup =
            setupWith("rd5:1.2 Rd4:2 Rc4:1", {{"perksBlack", "cleave"}, {"perksWhite", "thorns"}});
        QCOMPARE(changesAfter(setup, "d5xd4"), "xd4 5/6");
    }

    void aShoveNeedsAFreeSquare()
    {
        for (const char *blocked : {"rd5:5.2 Rd4:9 Rd3:9", "rh7:5.2 Rh6:9", "rh4:5.2 Ri4:9"}) {
            const QStringList pieces = QString(blocked).split(u' ');
            const QString victim = pieces[1].sliced(1, 2);
            QCOMPARE(changesAfter(setupWith(blocked, {{"perksBlack", "shove"}}),
                                  pieces[0].sliced(1, 2) + u'x' + victim),
                     u'R' + victim + ":7.1 5/6");
        }
    }

    void theHistoryTellsWhatPerksDid()
    {
        const Setup setup = setupWith("sd5:5.1 Rd4:9 Rc3:9",
                                      {{"perksBlack", QJsonArray{"pikes", "cleave", "shove"}}});
        QCOMPARE(matchAfter(setup, "d5xd4").lastEntry()->played.events->describe(),
                 QStringList({"Soldier hits rook for 5.", "Cleave: −3 HP for the rook on c3.",
                              "Shove: the rook is pushed to d3."}));
    }

    void suppliesEndAndGainsCanLast()
    {
        const Setup setup = setupOf("evopawness", {{"supplyTurns", 3},
                                                   {"runePeriod", 2},
                                                   {"runes", "fixed"},
                                                   {"soldierStep", 3},
                                                   {"gainsLast", true}});
        const Board board = boardOf(matchAfter(setup, "e8+ a2+ e8-e5 a2-a3 e5-e4"));
        QCOMPARE(board.mana, (std::array<std::uint8_t, 2>{3, 3}));
        QVERIFY(!board.runeAt(squareAt(4, 4))); // A wave on turn 6 would have laid one.
        QCOMPARE(board.pieceAt(squareAt(4, 3))->healsTo, 5);
    }

    void botsSeeWhatPerksDo()
    {
        // The soldier's blow kills the king only with pikes, and the knight would win next turn.
        const Setup setup = setupWith("se2:9.11 rd5:5.2 Rd4:2 Nd7:9.15", {{"perksBlack", "pikes"}});
        for (const Level level : {Level::Casual, Level::Skilled, Level::Master}) {
            const auto view = Match(setup).view(Viewer::atSeat(black));
            QCOMPARE(view->think({.level = level, .nodes = 2000}).action, "e2xe1");
        }
    }

    void aListOfPerksIsReadAsPeopleTypeIt()
    {
        const Option option = *setupOf("evopawness").game->schema.option("perksBlack");
        for (const char *text :
             {"pack,armour", "Armour, PACK", R"(["pack", "armour"])", "pack armour pack"})
            QCOMPARE(*option.parse(text), QJsonValue(QJsonArray({"pack", "armour"})));
        QCOMPARE(*option.parse(""), QJsonValue(QJsonArray()));
        VERIFY_REFUSED(option.parse("pack,armor"), "armor");
        VERIFY_REFUSED(option.check(3), "a list of any of pack");
    }
};

QTEST_GUILESS_MAIN(EvoPawnessPerksTest)

} // namespace evopawness_perks_test

#include "evopawness_perks_test.moc"
