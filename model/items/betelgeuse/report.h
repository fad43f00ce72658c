#pragma once

#include "model/items/betelgeuse/models.h"

namespace tf::betelgeuse {

/// All the news of the last ten turns that the viewer has had, the latest first.
QList<ReportRow> reportRows(const Models &models);

} // namespace tf::betelgeuse
