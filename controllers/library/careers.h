#pragma once

#include "controllers/agents/ai_thread.h"
#include "model/core/game.h"
#include "model/items/row_model.h"
#include "model/statistics/career.h"

namespace tf {

/// The user's career at each game of the catalog, in its order. They are read off the GUI thread,
/// since the first reading of a long record takes a while.
class Careers : public RowModel<Career>
{
public:
    explicit Careers(const Catalog &catalog) : m_catalog(catalog) {}

    void reload();

private:
    const Catalog &m_catalog;
    AiThread m_loader;
};

bool isTutorialDone(const Game &game, int number);
void noteTutorialDone(const Game &game, int number);

} // namespace tf
