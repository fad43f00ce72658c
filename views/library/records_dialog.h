#pragma once

#include "controllers/profile/profile.h"

class QWidget;

namespace tf {

void showRecords(const Catalog &catalog, Profile &profile, QWidget &window);

} // namespace tf
