#pragma once

#include "model/games/betelgeuse/bots/portrait.h"
#include "model/games/betelgeuse/bots/temperament.h"

namespace tf::betelgeuse {

/// A small neural network that reads a portrait, and says what temperament the rival seems to have
/// and how the duel should end against each.
///
/// One layer reads each star, and a second each star with what it hears of the others, which fades
/// with distance. Two more read the mean and the largest of those, so it suits any number of stars.
struct ValueNetwork
{
    static constexpr int width = 64;
    static constexpr int distances = 8; ///< Farther stars are heard like the farthest of these.
    static constexpr int summaryFacts = 2 * width + Portrait::skyFacts;
    static constexpr float meanWeight = 2; ///< Brings the mean near the largest in size.
    using Row = std::array<float, width>;

    /// Where each layer's rows begin. A layer has a row for each of its inputs, except that hearing
    /// has one for each distance and the last two have one for each output.
    static constexpr int starLayer = 0;
    static constexpr int hearing = starLayer + Portrait::starFacts;
    static constexpr int selfLayer = hearing + distances;
    static constexpr int neighbourLayer = selfLayer + width;
    static constexpr int summaryLayer = neighbourLayer + width;
    static constexpr int verdictLayer = summaryLayer + summaryFacts;
    static constexpr int utilityOutputs = verdictLayer + width;
    static constexpr int suspicionOutputs = utilityOutputs + temperamentCount;

    /// Every unit's value for one portrait, which training needs too.
    struct Pass
    {
        // For each star.
        std::vector<Row> alone;
        std::vector<Row> heard;
        std::vector<Row> together;

        std::array<float, summaryFacts> summary{};
        Row overview{};
        Row verdict{};
    };

    alignas(64) std::array<Row, suspicionOutputs + temperamentCount> rows;

    /// The one that `threefronts-cli train` fitted.
    static const ValueNetwork &builtIn();

    void read(const Portrait &portrait, Pass &pass) const;
    /// From -1 to 1. Against an idle rival, only a conquest counts as a win.
    ByTemperament utilities(const Pass &pass) const;
    /// Chances. They hold only for a portrait from before the turn's orders.
    ByTemperament suspicions(const Pass &pass) const;
};

} // namespace tf::betelgeuse
