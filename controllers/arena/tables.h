#pragma once

#include "controllers/arena/plan.h"

namespace tf {

/// Adds the tables that it takes for the first so many entrants to meet as the format asks, given
/// those that there are. Saves are numbered by table, so what it adds must never change.
void addTables(QList<QList<int>> &tables, ArenaPlan::Format format, int entrants, int seats);

} // namespace tf
