#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"

namespace tf {

/// A seed that nobody can predict.
Seed freshSeed();

Expected<Seed> parseSeed(const QString &text);

} // namespace tf
