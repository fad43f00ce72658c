#pragma once

#include "model/base/expected.h"

#include <optional>
#include <vector>

namespace tf {

/// A sequential test, on pairs or series of games, of whether a player leads by `elo0` (H0) or by
/// `elo1` (H1). It is the generalised likelihood ratio over a group's results, so it assumes
/// nothing of draws or of the first seat's edge.
class Sprt
{
public:
    struct Hypotheses
    {
        static constexpr double largest = 1000;

        double elo0 = 0;
        double elo1 = 0;

        /// Reads "ELO0,ELO1".
        static Expected<Hypotheses> parse(const QString &text);
        Status check() const;
        QString id() const;
    };
    enum class Verdict { H0, H1 };

    /// ln(0.95 / 0.05), for errors of 5% either way. The lower bound is its negative.
    static constexpr double bound = 2.944438979166440;

    explicit Sprt(Hypotheses hypotheses, int gamesPerGroup = 2);

    /// Takes the points of a whole group, and the share of all games so far that were no repeats.
    void add(double points, double distinctShare = 1);
    /// The logarithm of how much better H1 explains the groups than H0.
    double llr() const { return m_llr; }
    std::optional<Verdict> verdict() const;
    /// Such as "H1: the lead is nearer 20 Elo than 0".
    QString verdictText() const;

private:
    double surpriseUnder(double elo) const;

    Hypotheses m_hypotheses;
    /// By half points. None is 0, since a result that has not been seen is still possible.
    std::vector<double> m_groups;
    double m_llr = 0;
};

} // namespace tf
