#pragma once

/// The C library's versions of these differ in their last digit from one system to the next, and on
/// Windows from one thread to the next. That is enough to change a bot's choice or a stored rating.
/// These use only arithmetic that IEEE 754 defines exactly, and are good to about 15 digits.
namespace tf::portable {

double exp(double x);
double log(double x);
/// The log of 1 + x, accurate when x is small.
double log1p(double x);
/// A negative base needs a whole exponent, of at most 64.
double pow(double base, double exponent);
double tanh(double x);
double hypot(double x, double y);

inline float exp(float x)
{
    return float(exp(double(x)));
}

inline float log(float x)
{
    return float(log(double(x)));
}

} // namespace tf::portable
