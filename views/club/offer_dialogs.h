#pragma once

#include "controllers/protocol/club/terms.h"

class QWidget;

namespace tf {

class JoinedClub;

// Each opens a dialog, and asks the club once the user agrees.

/// With a rival, it is a challenge.
void showOffer(const Catalog &catalog, JoinedClub &joined, const club::Terms &terms,
               const QString &rival, QWidget &window);
void showNewLeague(const Catalog &catalog, JoinedClub &joined, QWidget &window);

} // namespace tf
