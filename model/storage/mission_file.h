#pragma once

#include "model/core/mission.h"
#include "model/storage/suffixes.h"

// The .tfmission format, which docs/reference/missions.md describes.

namespace tf {

inline constexpr QLatin1StringView missionFormat("threefronts-mission");
inline constexpr int longestMissionTitle = 80;
inline constexpr int longestBriefing = 2000;

QJsonObject missionJson(const Mission &mission);
/// It trusts nothing, and what it gives can be played.
Expected<Mission> readMission(const QJsonObject &json, const Catalog &catalog,
                              Warnings *warnings = nullptr);

/// Laid out for people.
QByteArray encodeMission(const Mission &mission);
Expected<Mission> decodeMission(const QByteArray &bytes, const Catalog &catalog,
                                Warnings *warnings = nullptr);

/// By its suffix or, as mail and downloads may change that, by what it begins with.
bool isMissionFile(const QString &path);
/// Each error and warning names the file.
Expected<Mission> loadMission(const QString &path, const Catalog &catalog,
                              Warnings *warnings = nullptr);
/// With an id that comes of its content, so that it cannot pass for one of a campaign's.
Mission asShared(Mission mission);

/// In the order of the campaign.
QList<Mission> shippedMissions(const Game &game);

} // namespace tf
