#pragma once

#include "model/base/spelling.h"
#include "model/core/game.h"
#include "model/core/seat.h"
#include "model/core/start.h"
#include "model/match/time_control.h"

namespace tf {

class JsonFields;
struct Objective;

/// What everyone knows before the first action. The rules have passed the game's schema.
struct PublicSetup
{
    const Game *game = nullptr;
    RuleSet rules;
    QList<Seat> seats;
    std::optional<TimeControl> clock;

    bool hasSecrets() const { return game->hasSecrets(rules); }
    bool isSimultaneous() const { return game->isSimultaneous && game->isSimultaneous(rules); }
    bool hasRemoteSeats() const;
    /// The seats that humans at this machine play.
    QList<int> humans() const;
    QList<Player> players() const;
    /// The commands of the seats that other programs play.
    QStringList programs() const;
    /// The strongest player that a lone human faces; nothing for any other seating.
    std::optional<Player> opponent() const;
    /// Whether a lone human faces only built-in bots, under one of the game's presets.
    bool canBeRated() const;
    /// The mean of the bots' levels, which the humans are taken to match. With none, `casual`.
    Level typicalLevel() const;
    /// The same with each player one seat further on. A seat's default name stays with the seat.
    PublicSetup withSidesSwapped() const;

    /// The "game", "rules", "seats" and "clock" of a save.
    QJsonObject toJson() const;
    static Expected<PublicSetup> fromJson(const QJsonObject &object, const Catalog &catalog);
    QJsonArray seatsJson() const;
    /// Whatever the list leaves out stays as it is. No two seats keep the same name or colour.
    Status readSeats(const QJsonArray &list, Warnings *warnings = nullptr);
    Status readClock(JsonFields &fields);
    /// The same with humans in the remote seats, as a game has them away from its network.
    PublicSetup withoutRemoteSeats() const;
};

/// All that is decided before the first action.
struct Setup : PublicSetup
{
    Seed seed = 0;
    std::optional<Start> start; ///< Read under these rules. With none, the game's own beginning.

    std::unique_ptr<Position> firstPosition() const;
    /// The same game for another match: a new seed, and each player one seat further on.
    Setup forRematch(Seed newSeed) const;

    /// The game's own seat names and colours, with the first seat human and the rest `others`.
    static Setup withDefaultSeats(const Game &game, const RuleSet &rules, Seed seed,
                                  const Player &others = {});
    /// With a human in the seat that has the task.
    static Setup forObjective(const Objective &objective);
    /// The default rules, for one human against casual bots.
    static Setup againstCasual(const Game &game, Seed seed);
    /// Reads "game", "preset", "rules", "seed" and "start", as saves have them.
    static Expected<Setup> fromJson(JsonFields &fields, const Catalog &catalog, Seed defaultSeed,
                                    Warnings *warnings = nullptr);
};

} // namespace tf
