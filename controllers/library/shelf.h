#pragma once

#include "model/base/expected.h"

#include <QDateTime>

#include <optional>

namespace tf {

class Match;

/// A finished game, as the library lists it.
struct ShelvedGame
{
    qint64 id = 0;
    QDateTime finished;
    QString game;
    QString preset; ///< Or "custom", or "position".
    QString players;
    std::optional<int> utility; ///< That of its one human, if it had just one.
    QString winner;             ///< Empty for a draw.
    int turns = 0;

    bool operator==(const ShelvedGame &) const = default;
};

/// The library of finished games and their reviews, in `library.sqlite`.
namespace shelf {

enum class Column { Finished, Game, Preset, Players, Result, Turns };

struct Search
{
    QString game; ///< Empty for any.
    std::optional<int> utility;
    QString words; ///< Each must be in the players or the preset.
    Column order = Column::Finished;
    bool isDescending = true;
};

/// Tells one game from another, whoever played it.
QByteArray keyOf(const Match &match);

/// One that is there already stays as it is.
Status add(const Match &match);
Status remove(const QList<qint64> &ids);

Expected<int> count(const Search &search);
Expected<QList<ShelvedGame>> list(const Search &search, int skipped, int most);
/// As a `.tfgame` file holds it.
Expected<QByteArray> saveOf(qint64 id);

/// Empty if the game has none, or is not there.
QByteArray reviewOf(const QByteArray &key);
Status keepReview(const QByteArray &key, const QByteArray &review);

} // namespace shelf

} // namespace tf
