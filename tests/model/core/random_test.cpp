#include "model/base/random.h"

#include <QSet>
#include <QTest>

namespace random_test {

using namespace tf;

class RandomTest : public QObject
{
    Q_OBJECT

private slots:
    void isSplitMix64()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdaf);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4);
    }

    void everyPartOfTheKeyChangesTheRoll()
    {
        QSet<quint64> rolls;
        for (int key = 0; key < 4 * 4 * 4 * 4; ++key) {
            for (const char *purpose : {"a", "b", "ab", "ba"})
                rolls << Dice(key % 4).roll(purpose, key / 4 % 4, key / 16 % 4, key / 64).next();
        }
        QCOMPARE(rolls.size(), 1024);
    }

    void rollsOnSuccessiveTurnsAreUniform()
    {
        constexpr int faces = 27;
        constexpr int each = 1000;
        std::array<int, faces> counts{};
        for (int turn = 0; turn < faces * each; ++turn)
            ++counts.at(Dice(7).roll("test", turn).below(faces));
        double chiSquare = 0;
        for (const int count : counts)
            chiSquare += double((count - each) * (count - each)) / each;
        QVERIFY(chiSquare < 54.1); // The 99.9th percentile for 26 degrees of freedom.
    }
};

QTEST_GUILESS_MAIN(RandomTest)

} // namespace random_test

#include "random_test.moc"
