#pragma once

#include "model/games/betelgeuse/rules/sky.h"

namespace tf::betelgeuse {

/// Every star's future if nobody launches anything more, and each battle goes as on average.
class Forecast
{
public:
    struct Garrison
    {
        int owner = neutral;
        int ships = 0;
    };

    /// Looks to the end of this turn and of `horizon` more. It reuses its memory from call to call.
    /// Where dice would say which of several seats attacks first, `first` does, and then the next.
    void compute(const Sky &sky, const Rules &rules, int horizon, int first = 0);

    /// At the end of the turn so many from now: what a fleet launched now for then would meet.
    const Garrison &at(int star, int turns) const
    {
        return m_garrisons[turns * m_starCount + star];
    }

private:
    int m_starCount = 0;
    Sky m_sky;
    std::vector<Garrison> m_garrisons;
};

} // namespace tf::betelgeuse
