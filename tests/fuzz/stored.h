#pragma once

#include <QByteArray>

// What the program reads back of its own files. Each says whether the input was understood.

/// A .tfnet file, for the architecture of the one in tests/data/weights.
bool fuzzWeights(const QByteArray &bytes);
/// The second save of a small tournament, which is then resumed.
bool fuzzResume(const QByteArray &bytes);
/// A roster, which the user writes.
bool fuzzRoster(const QByteArray &bytes);
/// A Gauntlet run's code, and then a line for each battle's result.
bool fuzzGauntlet(const QByteArray &bytes);
