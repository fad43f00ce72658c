#pragma once

#include "tests/support/matches.h"
#include "tests/support/network.h"

#include <QJsonArray>
#include <QTest>

namespace tf::test {

/// Rows of two scripts that differ only in what the first seat and a watcher must not learn. The
/// second is played with the other seed. Each step is a seat's number and its action, such as
/// "0:a8+".
inline void addSecretCases()
{
    QTest::addColumn<Setup>("setup");
    QTest::addColumn<QStringList>("scripts");
    QTest::addColumn<Seed>("otherSeed");
    const QJsonObject farApart{
        {"fog", true}, {"startShips", 30}, {"width", 64}, {"layout", "fair"}, {"stars", 2}};
    QTest::newRow("the seed") << setupOf("evopawness") << QStringList{"0:a8+;1:a2+", "0:a8+;1:a2+"}
                              << Seed(2);
    QTest::newRow("the enemy fleet")
        << setupOf("battleship", {{"ships", QJsonArray{3, 2}}})
        << QStringList{"0:place a1h,a3h;1:place a1h,a4h;0:a1;1:b2;0:e1",
                       "0:place a1h,a3h;1:place a1v,d3v;0:a1;1:b2;0:e1"}
        << Seed(2);
    QTest::newRow("orders in fog")
        << setupOf("betelgeuse", farApart)
        << QStringList{"0:1 2 3;0:end;1:end;0:end", "0:1 2 3;0:end;1:2 1 20;1:2 1 5;1:end;0:end"}
        << Seed(1);
    QTest::newRow("simultaneous orders")
        << simultaneousSetup(3)
        << QStringList{"0:1 4 3;1:end;0:end",
                       "1:2 4 9;2:3 5 1;0:1 4 3;1:rally 2 5;1:end;0:end;2:3 6 2"}
        << Seed(1);
}

} // namespace tf::test
