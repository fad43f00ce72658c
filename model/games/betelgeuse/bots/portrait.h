#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace tf::betelgeuse {

/// What the network is told of a duel, from the side of a seat that has just given its orders.
struct Portrait
{
    static constexpr int starFacts = 48;
    static constexpr int skyFacts = 28;

    std::vector<std::array<float, starFacts>> stars;
    std::array<float, skyFacts> sky{};
    std::vector<std::uint8_t> travel; ///< The turns from each star to each.
};

} // namespace tf::betelgeuse
