#pragma once

#include <QString>

namespace tf {

/// Someone from the local network who has no invite, and asks to come in.
struct Knock
{
    int id = 0;
    QString name;
    QString code; ///< Their own screen shows the same, unless someone stands in between.

    bool operator==(const Knock &) const = default;
};

} // namespace tf
