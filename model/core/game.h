#pragma once

#include "model/base/spelling.h"
#include "model/core/character.h"
#include "model/core/position.h"
#include "model/options/rule_schema.h"

namespace tf {

namespace zero {
class SelfTaught;
}
class Campaign;
class Coach;
class Encoding;
class Puzzler;

/// What a game says about itself.
struct GameInfo
{
    QString id;
    QString title;
    QString tagline;
    QString credit;
    QString sampleActions;  ///< Shows a newcomer what to type.
    int openingActions = 0; ///< Random ones that a match needs for its games to differ.
    bool hasLongTurns =
        false; ///< A turn is many small orders, which a bot gives in quick succession.
    RuleSchema schema;
    QString firstPreset; ///< The best to begin with, if that is not the default.
    /// The default name of each seat, and so the number of seats.
    QStringList (*seatNames)(const RuleSet &) = nullptr;
    /// Whether seats know different things under these rules.
    bool (*hasSecrets)(const RuleSet &) = nullptr;
    std::shared_ptr<const Coach> coach;
    /// The action that finishes a long turn, whatever has been ordered in it.
    QString endOfTurn;
    /// If set, whether no seat's orders depend on those that others give in the same turn, so that
    /// all may give theirs at once.
    bool (*isSimultaneous)(const RuleSet &) = nullptr;
    /// So that a typed view can be read in any letter case, and a key out of its place be named.
    KeyLayout viewKeys;
    std::shared_ptr<const Puzzler> puzzler; ///< If the game has puzzles.
    /// What is hidden was chosen by the players, so a rematch from a position must hide it afresh.
    bool hasChosenSecrets = false;
    /// The lowest level that learns from past games, if any does.
    std::optional<Level> firstToRemember;
    Cast cast;
    /// By version. Trained agents depend on each, so a better one is added and changes none.
    std::vector<std::unique_ptr<Encoding> (*)(const RuleSet &)> encodings;
    std::shared_ptr<const zero::SelfTaught> selfTaught; ///< If the game has such an agent.
    std::shared_ptr<const Campaign> campaign;           ///< If the game has missions.
};

/// One of the games, as the rest of the program sees it. makeGame() builds one.
struct Game : GameInfo
{
    /// Takes rules that have passed the schema's check.
    std::unique_ptr<Position> (*start)(const RuleSet &, Seed) = nullptr;
    /// Null if the game can begin only at its beginning. Use it through Start.
    Expected<std::unique_ptr<Position>> (*startFrom)(const RuleSet &, const QJsonObject &view,
                                                     std::optional<int> toMove, Seed) = nullptr;

    // These take checked rules too, but trust nothing in the JSON. They ignore unknown fields.
    Expected<std::shared_ptr<const SeatView>> (*viewFromJson)(const RuleSet &,
                                                              const QJsonObject &) = nullptr;
    Expected<std::shared_ptr<const Events>> (*eventsFromJson)(const RuleSet &,
                                                              const QJsonArray &) = nullptr;
};

/// The games that a program offers. It must outlive every match of them.
struct Catalog
{
    QList<Game> games;

    Expected<const Game *> find(const QString &id) const;
};

} // namespace tf
