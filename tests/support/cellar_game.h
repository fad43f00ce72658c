#pragma once

#include "model/core/game.h"

namespace tf::test {

/// A tiny game for testing the shared code, with up to eight seats, secrets and long turns.
/// A turn is any number of secret "dig"s, each worth a coin or none, and then "end".
/// The richest seat after `rounds` wins. The option `bot` makes every bot misbehave.
Game cellarGame();

} // namespace tf::test
