#include "model/base/portable_math.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <numbers>

namespace tf::portable {

namespace {

using Limits = std::numeric_limits<double>;
static_assert(Limits::is_iec559);

constexpr int fractionBits = Limits::digits - 1;
constexpr int exponentBias = Limits::max_exponent - 1;

// ln 2 in two parts. The first is short, so its product with any exponent is exact.
constexpr double ln2Head = 0x1.62e42fp-1;
constexpr double ln2Tail = 0x1.df473de6af279p-26;

double powerOfTwo(int exponent)
{
    return std::bit_cast<double>(std::uint64_t(exponent + exponentBias) << fractionBits);
}

/// e^x - 1 for an x within ln 2 / 2 of 0, by the Padé approximant of degree 6.
double growthOf(double x)
{
    const double square = x * x;
    const double even = 1 + square * (5.0 / 44 + square * (1.0 / 792 + square * (1.0 / 665'280)));
    const double odd = x * (0.5 + square * (1.0 / 66 + square * (1.0 / 15'840)));
    return 2 * odd / (even - odd);
}

double wholePower(double base, unsigned exponent)
{
    double result = 1;
    for (; exponent > 0; exponent /= 2, base *= base)
        result *= exponent % 2 == 1 ? base : 1;
    return result;
}

} // namespace

double exp(double x)
{
    constexpr double beyondRange = 750;
    if (std::isnan(x))
        return x;
    if (std::abs(x) > beyondRange)
        return x < 0 ? 0 : Limits::infinity();
    const int doublings = int(x * std::numbers::log2e + std::copysign(0.5, x));
    const double rest = x - doublings * ln2Head - doublings * ln2Tail;
    // In two steps, since near the ends of the range the power of two is not itself a double.
    const int half = doublings / 2;
    return (1 + growthOf(rest)) * powerOfTwo(half) * powerOfTwo(doublings - half);
}

double log(double x)
{
    if (x <= 0)
        return x == 0 ? -Limits::infinity() : Limits::quiet_NaN();
    if (!std::isfinite(x))
        return x;
    int doublings = 0;
    double rest = std::frexp(x, &doublings);
    if (rest < std::numbers::sqrt2 / 2) {
        rest *= 2;
        --doublings;
    }
    // The log of the rest is twice the inverse tanh of this, whose series has only odd powers.
    const double ratio = (rest - 1) / (rest + 1);
    const double square = ratio * ratio;
    double series = 0;
    for (const double term :
         {2.0 / 19, 2.0 / 17, 2.0 / 15, 2.0 / 13, 2.0 / 11, 2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3})
        series = (series + term) * square;
    return doublings * ln2Head + (2 * ratio + (ratio * series + doublings * ln2Tail));
}

double log1p(double x)
{
    // The quotient makes up for what the sum lost in rounding.
    const double sum = 1 + x;
    return sum == 1 || std::isinf(sum) ? x : log(sum) * (x / (sum - 1));
}

double pow(double base, double exponent)
{
    constexpr double mostMultiplied = 64;
    if (std::abs(exponent) > mostMultiplied || exponent != std::trunc(exponent))
        return exp(exponent * log(base));
    const double power = wholePower(base, unsigned(std::abs(exponent)));
    return exponent < 0 ? 1 / power : power;
}

double tanh(double x)
{
    const double twice = 2 * std::abs(x);
    const double shrinkage = twice < std::numbers::ln2 / 2 ? growthOf(-twice) : exp(-twice) - 1;
    return std::copysign(shrinkage / (shrinkage + 2), x);
}

double hypot(double x, double y)
{
    return std::sqrt(x * x + y * y);
}

} // namespace tf::portable
