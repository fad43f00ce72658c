#pragma once

#include "model/games/betelgeuse/table.h"

namespace tf::betelgeuse {

/// The ways in which a simulation can play a rival.
enum class Temperament { Sharp, Steady, Impulsive, Idle };

/// How likely a rival is to play in each way, judged from the view alone.
class Reputation
{
public:
    Reputation() = default;
    Reputation(const View &view, int seat);

    bool isIdle() const { return m_isIdle; }
    /// It has passed up its first chances, but not yet enough of them to seem idle.
    bool isUntested() const { return m_isUntested; }

    Temperament draw(Random &random) const;

private:
    bool m_isIdle = false;
    bool m_isUntested = false;
    double m_impulsiveness = 0;
};

} // namespace tf::betelgeuse
