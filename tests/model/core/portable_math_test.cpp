#include "model/base/portable_math.h"
#include "model/base/random.h"

#include <QTest>

#include <bit>
#include <cmath>
#include <limits>

namespace portable_math_test {

using namespace tf;

constexpr double infinity = std::numeric_limits<double>::infinity();

bool isNear(double ours, double theirs, double tolerance = 2e-15)
{
    return std::abs(ours - theirs) <= tolerance * std::abs(theirs);
}

/// Of either sign, and of any size from 2^-30 to 2^9.
double anyNumber(Random &random)
{
    const double fraction = 2 * random.fraction() - 1;
    return std::ldexp(fraction, random.between(-30, 9));
}

class PortableMathTest : public QObject
{
    Q_OBJECT

private slots:
    void theyAgreeWithTheSystemsOwn()
    {
        Random random(1);
        for (int round = 0; round < 100'000; ++round) {
            const double x = anyNumber(random);
            const double size = std::abs(x);
            const double exponent = 8 * random.fraction() - 4;
            QVERIFY(isNear(portable::exp(x), std::exp(x)));
            QVERIFY(isNear(portable::log(size), std::log(size)));
            QVERIFY(isNear(portable::log1p(size), std::log1p(size)));
            QVERIFY(isNear(portable::tanh(x), std::tanh(x)));
            QVERIFY(isNear(portable::hypot(x, exponent), std::hypot(x, exponent)));
            QVERIFY(isNear(portable::pow(size, exponent), std::pow(size, exponent), 1e-13));
        }
    }

    void roundAnswersAreExact()
    {
        QVERIFY(portable::exp(0.0) == 1 && portable::log(1.0) == 0 && portable::tanh(0) == 0);
        QVERIFY(portable::pow(30, 4) == 810'000 && portable::pow(-2, -3) == -0.125);
        QVERIFY(portable::pow(0, 0) == 1 && portable::pow(0, 1.5) == 0);
        QVERIFY(portable::pow(1, 0.3) == 1 && portable::hypot(3, 4) == 5);
    }

    void theEndsOfTheRangeAreHandled()
    {
        QVERIFY(portable::exp(-infinity) == 0 && portable::exp(-746.0) == 0);
        QVERIFY(portable::exp(710.0) == infinity && portable::exp(1e300) == infinity);
        QVERIFY(isNear(portable::exp(709.7), std::exp(709.7)));
        QVERIFY(portable::exp(-740.0) > 0);
        QVERIFY(portable::log(0.0) == -infinity && portable::log(infinity) == infinity);
        QVERIFY(isNear(portable::log(1e-320), std::log(1e-320)));
        QVERIFY(portable::log1p(-1) == -infinity && portable::log1p(infinity) == infinity);
        QVERIFY(portable::tanh(infinity) == 1 && portable::tanh(-1000) == -1);
        QVERIFY(std::isnan(portable::log(-1.0)) && std::isnan(portable::exp(std::nan(""))));
    }

    /// The tests also run under Wine and on ARM.
    void everySystemGetsTheSameBits()
    {
        Random random(2);
        std::uint64_t digest = 0;
        for (int round = 0; round < 10'000; ++round) {
            const double x = anyNumber(random);
            const double size = std::abs(x);
            for (const double result :
                 {portable::exp(x), portable::log(size), portable::log1p(size), portable::tanh(x),
                  portable::pow(size, 0.7), portable::hypot(x, 3)})
                digest = Random(digest ^ std::bit_cast<std::uint64_t>(result)).next();
        }
        QCOMPARE(digest, 0x31b355c29af7f198U);
    }
};

QTEST_GUILESS_MAIN(PortableMathTest)

} // namespace portable_math_test

#include "portable_math_test.moc"
