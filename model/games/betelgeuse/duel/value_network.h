#pragma once

#include "model/games/betelgeuse/duel/appraisal.h"

namespace tf::betelgeuse {

/// A small neural network that turns a portrait into the log-odds of winning. One layer reads each
/// star; the mean and the largest of its outputs feed a second, so it suits any number of stars.
struct ValueNetwork
{
    static constexpr int width = 32;
    static constexpr int summaryFacts = 2 * width + Portrait::skyFacts;
    using Row = std::array<float, width>;

    /// Every unit's value for one portrait, which training needs too.
    struct Pass
    {
        std::vector<Row> stars;
        std::array<float, summaryFacts> summary{};
        Row hidden{};
        float logOdds = 0;
    };

    /// A row for each fact of a star, then for each of the summary, and last the output's.
    std::array<Row, Portrait::starFacts + summaryFacts + 1> rows;

    /// The one that `threefronts-cli train` fitted.
    static const ValueNetwork &builtIn();

    /// From -1 to 1.
    float utility(const Portrait &portrait, Pass &pass) const;
    /// Adds the direction that would bring the pass nearer by this error.
    void addGradient(const Portrait &portrait, const Pass &pass, float error,
                     ValueNetwork &gradient) const;
};

} // namespace tf::betelgeuse
