#pragma once

#include <QDateTime>

namespace tf {

/// A past time as people say it: "just now", "3 hours ago", "yesterday", and at last its date.
QString timeAgo(const QDateTime &then, const QDateTime &now = QDateTime::currentDateTime());

} // namespace tf
