#pragma once

#include <QString>

namespace tf {

inline constexpr QLatin1StringView saveSuffix("tfgame");
inline constexpr QLatin1StringView journalSuffix("tfjournal");
inline constexpr QLatin1StringView missionSuffix("tfmission");
inline constexpr QLatin1StringView profileSuffix("tfprofile");
inline constexpr QLatin1StringView ticketSuffix("tfticket");

} // namespace tf
