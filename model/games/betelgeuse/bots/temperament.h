#pragma once

#include "model/games/betelgeuse/rules/view.h"

namespace tf::betelgeuse {

/// The ways in which a rival may play: like `master`, by rules of thumb, like `novice`, or not at
/// all.
enum class Temperament { Sharp, Steady, Impulsive, Idle };
inline constexpr int temperamentCount = 4;

/// A number for each temperament.
struct ByTemperament : std::array<float, temperamentCount>
{
    using array::operator[];
    float operator[](Temperament temperament) const { return (*this)[int(temperament)]; }
    float &operator[](Temperament temperament) { return (*this)[int(temperament)]; }

    /// The mean of these values, given each temperament's chance.
    float weighedBy(const ByTemperament &chances) const;
    /// Takes the numbers as chances.
    Temperament draw(Random &random) const;
};

/// Small fleets, far goals and large reserves all take some thought. Not for use through fog.
bool showsForethought(const View &view, int seat);

/// It has never launched, although even `novice` would have long ago. Not for use through fog.
bool seemsAsleep(const View &view, int seat);

/// How likely a rival is to play in each way, by rules of thumb that suit any game.
ByTemperament reputationOf(const View &view, int seat);

} // namespace tf::betelgeuse
