#include "model/match/setup.h"

#include "model/core/json.h"

namespace tf {

QList<int> PublicSetup::humans() const
{
    QList<int> found;
    for (int seat = 0; seat < seats.size(); ++seat) {
        if (seats[seat].player.isHuman())
            found << seat;
    }
    return found;
}

QStringList PublicSetup::programs() const
{
    QStringList commands;
    for (const Seat &seat : seats) {
        if (seat.player.isProgram())
            commands << seat.player.command;
    }
    return commands;
}

Setup Setup::withDefaultSeats(const Game &game, const RuleSet &rules, Seed seed,
                              const Player &others)
{
    QList<Seat> seats;
    for (const QString &name : game.seatNames(rules))
        seats << Seat{name, seats.isEmpty() ? Player{} : others, SeatColor(seats.size())};
    return {{&game, rules, seats}, seed};
}

Setup Setup::againstCasual(const Game &game, Seed seed)
{
    return withDefaultSeats(game, game.schema.defaults(), seed, {Level::Casual});
}

Expected<Setup> Setup::fromJson(JsonFields &fields, const Catalog &catalog, Seed defaultSeed)
{
    const auto game = catalog.find(fields.text("game"));
    if (!game)
        return fields.status() ? game.error() : fields.status().error();
    const RuleSchema &schema = (*game)->schema;
    const QString preset = fields.text("preset", schema.presets.first().id);
    const QJsonObject changes = fields.object("rules");
    const Seed seed = fields.seed("seed", defaultSeed);
    if (!fields.status())
        return fields.status().error();

    const auto rules = schema.resolve(preset, changes);
    if (!rules)
        return rules.error();
    return withDefaultSeats(**game, *rules, seed);
}

} // namespace tf
