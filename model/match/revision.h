#pragma once

#include <QtGlobal>

namespace tf {

/// Equal exactly when a match's history and cursor are the same, so "modified" needs no flag.
struct Revision
{
    quint64 lastSerial = 0;
    int cursor = 0;

    bool operator==(const Revision &) const = default;
};

} // namespace tf
