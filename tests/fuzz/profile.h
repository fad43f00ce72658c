#pragma once

#include <QByteArray>

/// An export, or the profile's backup. Says whether all of it was understood.
bool fuzzProfile(const QByteArray &text);
