#include "controllers/profile/tables.h"

#include <QStringList>

#include <array>
#include <limits>

namespace tf {

namespace {

using Field = ProfileColumn;

constexpr int mostTurns = std::numeric_limits<int>::max();
constexpr int widestRating = 10'000;

} // namespace

QString ProfileTable::columnNames() const
{
    QString names;
    for (const ProfileColumn &column : columns)
        names += column.name + ", ";
    return names + "checksum";
}

QString ProfileTable::definition() const
{
    constexpr std::array types{"TEXT", "BLOB", "INTEGER", "REAL"};
    QStringList parts;
    for (const ProfileColumn &column : columns)
        parts << column.name + u' ' + types.at(column.type);
    return QString("CREATE TABLE %1 (id INTEGER PRIMARY KEY, %2, checksum INTEGER, UNIQUE (key))")
        .arg(name, parts.join(", "));
}

const ProfileTable &tables::games()
{
    static const ProfileTable table{"games",
                                    {{"key", Field::Bytes},
                                     {"finished", Field::Integer},
                                     {"game"},
                                     {"preset"},
                                     {"players"},
                                     {"utility", Field::Integer, -1, 1, true},
                                     {"winner"},
                                     {"turns", Field::Integer, 0, mostTurns},
                                     {"words"},
                                     {"save", Field::Bytes}}};
    return table;
}

const ProfileTable &tables::reviews()
{
    static const ProfileTable table{"reviews", {{"key", Field::Bytes}, {"review", Field::Bytes}}};
    return table;
}

const ProfileTable &tables::results()
{
    static const ProfileTable table{"results",
                                    {{"key", Field::Bytes},
                                     {"time", Field::Integer},
                                     {"sortTime", Field::Integer},
                                     {"game"},
                                     {"preset"},
                                     {"opponent"},
                                     {"seed"},
                                     {"utility", Field::Integer, -1, 1},
                                     {"turns", Field::Integer, 0, mostTurns},
                                     {"assisted", Field::Integer, 0, 1},
                                     {"level", Field::Integer, 0, 10}, // 0 unless it is rated.
                                     {"opponentRating", Field::Real, -widestRating, widestRating},
                                     {"newcomerRating", Field::Real, -widestRating, widestRating}}};
    return table;
}

const ProfileTable &tables::puzzleTries()
{
    static const ProfileTable table{"puzzleTries",
                                    {{"key", Field::Bytes},
                                     {"time", Field::Integer},
                                     {"sortTime", Field::Integer},
                                     {"game"},
                                     {"puzzle"},
                                     {"rating", Field::Integer, 0, widestRating},
                                     {"result", Field::Integer, 0, 2}}};
    return table;
}

const ProfileTable &tables::milestones()
{
    static const ProfileTable table{"milestones", {{"key"}, {"time", Field::Integer}}};
    return table;
}

QList<const ProfileTable *> tables::earned()
{
    return {&results(), &puzzleTries(), &milestones(), &games(), &reviews()};
}

const ProfileTable &tables::ratings()
{
    static const ProfileTable table{"ratings",
                                    {{"key", Field::Bytes}, // The result's.
                                     {"game"},
                                     {"games", Field::Integer},
                                     {"sortTime", Field::Integer},
                                     {"time", Field::Integer},
                                     {"rating", Field::Real},
                                     {"deviation", Field::Real},
                                     {"volatility", Field::Real},
                                     {"streak", Field::Integer},
                                     {"longest", Field::Integer},
                                     {"beaten", Field::Integer}}};
    return table;
}

QList<const ProfileTable *> tables::verified()
{
    return earned() << &ratings();
}

const ProfileTable &tables::totals()
{
    static const ProfileTable table{"totals",
                                    {{"key"},
                                     {"rowCount", Field::Integer},
                                     {"backupLength", Field::Integer},
                                     {"backupDigest", Field::Bytes},
                                     {"backupDeletions", Field::Integer}}};
    return table;
}

QList<const ProfileTable *> tables::all()
{
    return verified() << &totals();
}

const ProfileTable &tables::deletions()
{
    static const ProfileTable table{"deletions", {{"key", Field::Bytes}, {"from"}}};
    return table;
}

} // namespace tf
