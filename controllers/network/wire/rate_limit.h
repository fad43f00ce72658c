#pragma once

#include <algorithm>
#include <chrono>

namespace tf {

/// Allows a burst of something, and after it one for each period that passes.
class RateLimit
{
public:
    RateLimit(int burst, std::chrono::milliseconds period) : m_burst(burst), m_period(period) {}

    bool take()
    {
        const auto now = std::chrono::steady_clock::now();
        const auto paidUntil = std::max(m_paidUntil, now) + m_period;
        if (paidUntil > now + m_burst * m_period)
            return false;
        m_paidUntil = paidUntil;
        return true;
    }

private:
    int m_burst;
    std::chrono::milliseconds m_period;
    std::chrono::steady_clock::time_point m_paidUntil;
};

} // namespace tf
