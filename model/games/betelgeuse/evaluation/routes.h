#pragma once

#include "model/games/betelgeuse/rules/sky.h"

#include <cstdint>
#include <span>

namespace tf::betelgeuse {

/// The distances on one map, and the scale of time that they set.
class Routes
{
public:
    /// A star deals only with so many others, so that work grows in step with the map.
    static constexpr int mostNeighbours = 20;

    explicit Routes(const Sky &sky);

    int trip(int from, int to) const { return m_trips[from * m_stars + to]; }
    /// The nearest first.
    std::span<const std::uint8_t> neighboursOf(int star) const
    {
        return std::span(m_neighbours).subspan(std::size_t(star) * m_degree, m_degree);
    }
    /// Between any two stars.
    int longestTrip() const { return m_longestTrip; }
    /// From a star to one of its neighbours.
    int longestHop() const { return m_longestHop; }
    /// The turns in which as much happens as in one turn on a crowded map. It is at least 1.
    float pace() const { return m_pace; }

private:
    int m_stars;
    int m_degree;
    int m_longestTrip = 0;
    int m_longestHop = 0;
    float m_pace = 1;
    std::vector<std::uint8_t> m_trips;
    std::vector<std::uint8_t> m_neighbours;
};

} // namespace tf::betelgeuse
