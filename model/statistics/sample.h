#pragma once

#include <algorithm>
#include <cmath>

namespace tf {

/// The mean of some measurements and how sure it is, in constant memory.
class Sample
{
public:
    void add(double value)
    {
        ++m_size;
        m_sum += value;
        m_squares += value * value;
        m_largest = std::max(m_largest, value);
    }

    void merge(const Sample &other)
    {
        m_size += other.m_size;
        m_sum += other.m_sum;
        m_squares += other.m_squares;
        m_largest = std::max(m_largest, other.m_largest);
    }

    long long size() const { return m_size; }
    double sum() const { return m_sum; }
    double largest() const { return m_largest; }
    double mean() const { return m_size > 0 ? m_sum / double(m_size) : 0; }
    double standardError() const
    {
        if (m_size < 2)
            return 0;
        const double variance = std::max(0.0, m_squares - m_sum * mean()) / double(m_size - 1);
        return std::sqrt(variance / double(m_size));
    }

private:
    long long m_size = 0;
    double m_sum = 0;
    double m_squares = 0;
    double m_largest = 0;
};

} // namespace tf
