#pragma once

#include "model/base/expected.h"
#include "model/base/random.h"

#include <QDate>

namespace tf::evopawness {

inline constexpr int battlesInARun = 8;
inline constexpr int tierCount = 5;

/// All that decides a run before it begins. Friends who share it meet the same rivals.
struct RunCode
{
    Seed seed = 0;
    int tier = 1;
    int army = 0; ///< Its place among the starting armies.

    /// The same for everyone on that day, with each starting army in turn.
    static RunCode ofDay(QDate day);
    /// As text() writes it, in any case and with any punctuation. The seed alone will do.
    static Expected<RunCode> parse(const QString &text);

    /// Such as "482913-1-levy".
    QString text() const;
    bool operator==(const RunCode &) const = default;
};

Expected<int> parseStartingArmy(const QString &id);

} // namespace tf::evopawness
