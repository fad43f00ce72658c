#pragma once

#include "controllers/arena/game_record.h"

#include <QFile>

namespace tf {

/// The CSV file of a run: a row for each game, on disk as soon as it is added.
class ResultSheet
{
public:
    /// The plan must outlive it.
    explicit ResultSheet(const ArenaPlan &plan);

    static QString pathFor(const ArenaPlan &plan);
    /// The first replaces whatever the file held, since a resumed run lists every game again.
    Status add(const GameRecord &game);

private:
    QStringList headings() const;
    QStringList cellsOf(const GameRecord &game) const;

    const ArenaPlan &m_plan;
    QFile m_file;
};

} // namespace tf
