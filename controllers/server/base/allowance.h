#pragma once

#include "controllers/network/wire/rate_limit.h"
#include "model/base/text.h"

#include <algorithm>
#include <chrono>

namespace tf::club {

/// How much one member may ask of a club. It outlasts their connections.
class Allowance
{
public:
    RateLimit remarks{10, std::chrono::seconds(1)};
    RateLimit refusals{100, std::chrono::milliseconds(100)};

    /// Does the work, and charges the member for its time. They get a burst of five seconds, and
    /// after that a tenth of all the time that there is.
    template <class Work>
    void spendOn(Work work)
    {
        const auto start = Clock::now();
        work();
        m_paidUntil = std::max(m_paidUntil, start) + share * (Clock::now() - start);
    }
    bool isOverdrawn() const { return m_paidUntil > Clock::now() + share * burst; }
    static QString overdraft()
    {
        return Tr::tr("you are asking too much of the club; wait a moment");
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr int share = 10;
    static constexpr std::chrono::seconds burst{5};

    Clock::time_point m_paidUntil;
};

} // namespace tf::club
