#pragma once

#include "model/games/betelgeuse/bots/value_network.h"

namespace tf::betelgeuse {

/// The direction in which a network's weights would lessen its errors over a batch of portraits.
class Gradient
{
public:
    /// The network must stay as it is for as long as portraits are added.
    explicit Gradient(const ValueNetwork &network);

    void add(const Portrait &portrait, const ValueNetwork::Pass &pass,
             const ByTemperament &utilityErrors, const ByTemperament &suspicionErrors);
    const ValueNetwork &slopes() const { return m_slopes; }

private:
    const ValueNetwork &m_network;
    ValueNetwork m_slopes{};
    ValueNetwork m_reversed{}; ///< The layers between units, transposed.
};

} // namespace tf::betelgeuse
