#pragma once

#include "model/base/expected.h"

#include <QDateTime>

#include <optional>

namespace tf {

class Match;
class ProfileStore;
struct Setup;

/// A finished game, as the library lists it.
struct LibraryGame
{
    QByteArray key;
    QDateTime finished;
    QString game;
    QString preset; ///< Or "custom", or "position".
    QString players;
    std::optional<int> utility; ///< That of its one human, if it had just one.
    QString winner;             ///< Empty for a draw.
    int turns = 0;

    bool operator==(const LibraryGame &) const = default;
};

/// The profile's finished games and their reviews.
namespace library {

enum class Column { Finished, Game, Preset, Players, Result, Turns };

struct Search
{
    QString game; ///< Empty for any.
    std::optional<int> utility;
    QString words; ///< Each must be in the players or the preset, in any case or accents.
    Column order = Column::Finished;
    bool isDescending = true;
};

/// Tells one game from another, whoever played it.
QByteArray keyOf(const Match &match);

LibraryGame listingOf(const Match &match, const QDateTime &finished);
/// What qCompress() was given, or nothing if it is damaged.
QByteArray unpack(const QByteArray &packed);

/// One that is there already stays as it is.
void add(ProfileStore &store, const Match &match, const QDateTime &finished);
void add(ProfileStore &store, const LibraryGame &game, const QByteArray &packedSave);
void remove(ProfileStore &store, const QByteArray &key);

int count(ProfileStore &store, const Search &search);
QList<LibraryGame> list(ProfileStore &store, const Search &search, int skipped, int most);
/// As a `.tfgame` file holds it.
Expected<QByteArray> saveOf(ProfileStore &store, const QByteArray &key);

/// The saves of the latest games that one human played under this preset, newest first.
QList<QByteArray> latestSavesLike(ProfileStore &store, const Setup &setup, int most);
/// Empty if the game has none, or is not there.
QByteArray reviewOf(ProfileStore &store, const QByteArray &key);
/// Does nothing unless the game is there.
void keepReview(ProfileStore &store, const QByteArray &key, const QByteArray &review);

} // namespace library

} // namespace tf
