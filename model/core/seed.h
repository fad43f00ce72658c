#pragma once

#include "model/core/expected.h"
#include "model/core/random.h"

namespace tf {

/// A seed that nobody can predict.
Seed freshSeed();

Expected<Seed> parseSeed(const QString &text);

} // namespace tf
