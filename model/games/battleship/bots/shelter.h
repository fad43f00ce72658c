#pragma once

#include "model/games/battleship/bots/prior.h"
#include "model/games/battleship/rules/sea.h"

namespace tf::battleship {

/// A good hider's weights, leaning to the places that this rival's hunts have reached late. It
/// leans only as far as each hunt was foretold by those before it. Takes them oldest first.
Prior shelterFrom(const Rules &rules, std::span<const QList<Shot>> hunts);

} // namespace tf::battleship
