#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/packing.h"
#include "model/games/battleship/rules/shuffle.h"
#include "tests/support/matches.h"

#include <QJsonArray>

namespace battleship_rules_test {

using namespace tf;
using namespace tf::battleship;
using namespace tf::test;

namespace {

Match afterPlacing(const QJsonObject &rules, const QString &shots = {})
{
    return matchAfter(setupOf("battleship", rules), "place a1h,a3h,e5h;place a1v,c1v,e1h;" + shots);
}

QJsonObject lastShot(const Match &match, int seat)
{
    return viewJson(match, Viewer::atSeat(seat)).value("shots").toArray().last().toObject();
}

bool fitsByBruteForce(const Rules &rules, Layout &begun)
{
    if (std::ssize(begun) == rules.ships.size())
        return true;
    return std::ranges::any_of(placementsOf(rules.ships[std::ssize(begun)], rules),
                               [&](const Ship &ship) {
                                   begun.push_back(ship);
                                   const bool fits = checkShip(begun, begun.size() - 1, rules)
                                                     && fitsByBruteForce(rules, begun);
                                   begun.pop_back();
                                   return fits;
                               });
}

} // namespace

class BattleshipRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void shuffleIsUniformOverThe6360OriginalLayouts()
    {
        constexpr int layouts = 6360;
        constexpr int each = 40;
        const Rules rules = Rules::from(setupOf("battleship").rules);
        QHash<QString, int> counts;
        Random random(1);
        for (int draw = 0; draw < layouts * each; ++draw)
            ++counts[placingText(shuffledFleet(rules, random))];
        QCOMPARE(counts.size(), layouts);
        double chiSquare = 0;
        for (const int count : std::as_const(counts))
            chiSquare += double((count - each) * (count - each)) / each;
        QVERIFY(chiSquare < 6713); // The 99.9th percentile for 6,359 degrees of freedom.
    }

    void acceptsExactlyTheFleetsThatFit()
    {
        Random random(1);
        int fitting = 0;
        for (int trial = 0; trial < 600; ++trial) {
            Rules rules{random.between(2, 5), random.between(2, 4), {}, Touching(trial % 3)};
            for (int ship = random.between(1, 4); ship > 0; --ship)
                rules.ships << random.between(1, 4);
            Layout begun;
            const auto packed = packFleet(rules);
            QCOMPARE(bool(packed), fitsByBruteForce(rules, begun));
            if (packed)
                VERIFY_OK(checkLayout(*packed, rules));
            fitting += packed ? 1 : 0;
        }
        QVERIFY(fitting > 150 && fitting < 450);
    }

    void tightFleetsShuffle()
    {
        Random random(1);
        for (const Rules &rules : {Rules{5, 5, QList<int>(5, 5), Touching::Allowed},
                                   Rules{5, 5, QList<int>(3, 5), Touching::Never},
                                   Rules{26, 26, QList<int>(26, 26), Touching::Allowed},
                                   Rules{26, 26, QList<int>(30, 7), Touching::Never},
                                   Rules{7, 7, QList<int>(25, 1), Touching::Corners}}) {
            VERIFY_OK(packFleet(rules));
            VERIFY_OK(checkLayout(shuffledFleet(rules, random), rules));
        }
    }

    void refusesImpossibleRulesWithTheReason()
    {
        const RuleSchema schema = Rules::schema();
        VERIFY_REFUSED(schema.resolve("original", {{"ships", QJsonArray{6}}}),
                       "length 6 does not fit");
        VERIFY_REFUSED(schema.resolve("original", {{"ships", QJsonArray{5, 5, 5, 5, 5, 1}}}),
                       "26 cells");
        VERIFY_REFUSED(schema.resolve("original", {{"ships", QJsonArray{5, 5, 5, 1}}}),
                       "cannot fit");
        VERIFY_REFUSED(schema.resolve("original", {{"shots", "salvo"}}), "(shots, announceSunk)");
        VERIFY_REFUSED(packFleet({26, 26, QList<int>(30, 14), Touching::Corners}), "too crowded");
    }

    void explainsRefusals()
    {
        Match match(setupOf("battleship"));
        VERIFY_REFUSED(match.play("c4"), "must be placed first");
        VERIFY_REFUSED(match.play("place a1h"), "must be 3, not 1");
        VERIFY_REFUSED(match.play("place a1,a3h,e5h"), "must end in h or v");
        VERIFY_REFUSED(match.play("place d1h,a3h,e5h"), "length 3 at d1h sticks out");
        VERIFY_REFUSED(match.play("place a1h,b1v,e5h"), "a1 and b1 overlap");
        VERIFY_REFUSED(match.play("place a1h,a2h,e5h"), "only at corners");
        VERIFY_OK(match.play("PLACE a1h, d2h  e5v"));
        QCOMPARE(match.lastEntry()->played.action, "place a1h,d2h,e5v");

        match = afterPlacing({}, "3 4;c 4");
        QCOMPARE(lastShot(match, 0).value("cell"), "c4");
        VERIFY_REFUSED(match.play("C4"), "c4 has already been shot");
        VERIFY_REFUSED(match.play("f1"), "runs from a1 to e5");
        VERIFY_REFUSED(match.play("0 1"), "outside the sea");
        VERIFY_REFUSED(match.play("place a1h,a3h,e5h"), "already placed");
        QCOMPARE(match.toMove(), 0);
    }

    void aSinkingIsToldOnlyIfAnnounced()
    {
        QCOMPARE(lastShot(afterPlacing({}, "e1"), 0),
                 QJsonObject({{"cell", "e1"}, {"result", "hit"}}));
        QCOMPARE(lastShot(afterPlacing({{"announceSunk", true}}, "c1;e1;c2"), 0),
                 QJsonObject({{"cell", "c2"}, {"result", "sunk"}, {"length", 2}}));
    }

    void turnsFollowTheShotsOption()
    {
        const auto shooters = [](const QString &shots, const QString &cells) {
            QString seats;
            const Match match = afterPlacing({{"shots", shots}, {"announceSunk", true}}, cells);
            for (const Match::Entry &entry : match.entries())
                seats += QString::number(entry.seat);
            return seats.sliced(2) + QString::number(*match.toMove());
        };
        QCOMPARE(shooters("one", "a1;a1;b5"), "0101");
        QCOMPARE(shooters("againOnHit", "a1;e1;b5;a1;b5"), "000110");
        QCOMPARE(shooters("salvo", "e1;b4;b5;b4;b5;d3;d4;d5"), "000110001");
    }

    void theLastHitWinsAtOnceAndShowsBothSeas()
    {
        Match match = afterPlacing({{"shots", "againOnHit"}}, "a1;a2;a3;c1;c2");
        QVERIFY(!viewJson(match, Viewer::atSeat(1)).contains("enemyShips"));
        VERIFY_OK(match.play("e1"));
        QCOMPARE(match.outcome()->winner(), 0);
        QCOMPARE(viewJson(match, Viewer::atSeat(1)).value("enemyShips"),
                 viewJson(match, Viewer::atSeat(0)).value("ships"));
        QCOMPARE(lastShot(match, 0).value("result"), "hit");
    }
};

QTEST_GUILESS_MAIN(BattleshipRulesTest)

} // namespace battleship_rules_test

#include "battleship_rules_test.moc"
