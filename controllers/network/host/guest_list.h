#pragma once

#include "controllers/table/party.h"

namespace tf {

/// With a new token for each person's seat, and one for the watchers.
GuestList guestListFor(const QList<Seat> &seats);
/// The seat that the token admits to; none for a watcher.
Expected<std::optional<int>> placeOf(const GuestList &list, const QString &token);

} // namespace tf
