#pragma once

#include <QString>

namespace tf {

/// A share of some games, with Wilson's 95% interval, which stays honest near 0 and 1.
/// Draws only make it cautious.
struct ScoreEstimate
{
    double score = 0;
    double low = 0;
    double high = 1;

    static ScoreEstimate of(double points, double games);

    QString scoreText() const;
    QString intervalText() const;
    /// Such as "+89 (+54 to +124)".
    QString eloText(int players) const;
    bool operator==(const ScoreEstimate &) const = default;
};

/// The Elo lead over each of the others that gives this score. It is infinite at 0 and 1.
double eloOf(double score, int players);
/// The score that this lead gives in a game for two.
double scoreOf(double eloLead);
QString eloText(double estimate, double low, double high);

} // namespace tf
