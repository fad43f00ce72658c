#include "model/games/betelgeuse/evaluation/routes.h"

#include <algorithm>

namespace tf::betelgeuse {

Routes::Routes(const Sky &sky)
    : m_stars(sky.starCount()), m_degree(std::min(mostNeighbours, m_stars - 1))
{
    constexpr float crowdedSpacing = 2.5F; // Turns from a star to its few nearest.
    const int few = std::min(4, m_degree);
    int spacing = 0;
    std::vector<std::pair<int, int>> others;
    for (int from = 0; from < m_stars; ++from) {
        others.clear();
        for (int to = 0; to < m_stars; ++to) {
            m_trips.push_back(std::uint8_t(sky.travelTime(from, to)));
            if (to != from)
                others.emplace_back(squaredDistance(sky.stars[from].place, sky.stars[to].place),
                                    to);
        }
        std::ranges::partial_sort(others, others.begin() + m_degree);
        for (int rank = 0; rank < m_degree; ++rank) {
            const int to = others[rank].second;
            m_neighbours.push_back(std::uint8_t(to));
            m_longestHop = std::max(m_longestHop, trip(from, to));
            spacing += rank < few ? trip(from, to) : 0;
        }
    }
    m_longestTrip = std::ranges::max(m_trips);
    m_pace = std::max(1.0F, float(spacing) / float(few * m_stars) / crowdedSpacing);
}

} // namespace tf::betelgeuse
