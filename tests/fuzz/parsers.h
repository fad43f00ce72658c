#pragma once

#include <QByteArray>

/// Aborts on any fault. True if the parser accepted some of the input.
bool fuzzParsers(const QByteArray &input);
