#include "model/match/setup.h"

#include "model/base/json.h"
#include "model/base/text.h"
#include "model/core/mission.h"
#include "model/core/objective.h"

#include <algorithm>

namespace tf {

namespace {

Status readSeat(const QJsonValue &value, Seat &seat, Warnings *warnings)
{
    if (!value.isObject())
        return Error{Tr::tr("must be an object, not %1").arg(quotedJson(value))};
    const auto object = withStandardKeys(value.toObject(), {"name", "player", "color"}, warnings);
    if (!object)
        return object.error();
    JsonFields fields(*object);
    const QString name = fields.text("name", seat.name);
    const auto player = Player::parseHosted(fields.text("player", seat.player.id()));
    const auto color = parseColor(fields.text("color", colorId(seat.color)));
    if (!fields.status())
        return fields.status();
    if (!player)
        return player.error();
    if (!color)
        return color.error();
    seat = {name, *player, *color};
    return {};
}

/// Whether the position gives rules other than these.
bool hasOtherRules(const QJsonObject &position, const RuleSet &rules)
{
    return rules.with(position["rules"].toObject()) != rules;
}

} // namespace

bool PublicSetup::hasRemoteSeats() const
{
    return std::ranges::any_of(seats, [](const Seat &seat) { return seat.player.isRemote(); });
}

QList<int> PublicSetup::humans() const
{
    QList<int> found;
    for (int seat = 0; seat < seats.size(); ++seat) {
        if (seats[seat].player.isHuman())
            found << seat;
    }
    return found;
}

QList<Player> PublicSetup::players() const
{
    QList<Player> all;
    for (const Seat &seat : seats)
        all << seat.player;
    return all;
}

QStringList PublicSetup::programs() const
{
    QStringList commands;
    for (const Seat &seat : seats) {
        if (seat.player.isProgram())
            commands << seat.player.command();
    }
    return commands;
}

std::optional<Player> PublicSetup::opponent() const
{
    if (humans().size() != 1 || hasRemoteSeats())
        return std::nullopt;
    if (const QStringList commands = programs(); !commands.isEmpty())
        return Player::program(commands.first());
    for (const Seat &seat : seats) {
        if (seat.player.weights())
            return seat.player;
    }
    return std::ranges::max(seats, {}, [](const Seat &seat) { return seat.player.level(); }).player;
}

bool PublicSetup::canBeRated() const
{
    const auto strongest = opponent();
    return strongest && strongest->level() && game->schema.presetWith(rules);
}

Level PublicSetup::typicalLevel() const
{
    int sum = 0;
    int bots = 0;
    for (const Seat &seat : seats) {
        sum += int(seat.player.level().value_or(Level{}));
        bots += seat.player.level() ? 1 : 0;
    }
    return bots > 0 ? Level((sum + bots / 2) / bots) : Level::Casual;
}

PublicSetup PublicSetup::withSidesSwapped() const
{
    const QStringList defaults = game->seatNames(rules);
    PublicSetup swapped{game, rules, {}, clock};
    for (qsizetype seat = 0; seat < seats.size(); ++seat) {
        const qsizetype from = (seat + seats.size() - 1) % seats.size();
        Seat moved = seats[from];
        moved.name = nameApartFrom(swapped.seats,
                                   moved.name == defaults[from] ? defaults[seat] : moved.name);
        swapped.seats << moved;
    }
    return swapped;
}

QJsonObject PublicSetup::toJson() const
{
    QJsonObject object{{"game", game->id}, {"rules", rules.toJson()}, {"seats", seatsJson()}};
    if (clock)
        object["clock"] = clock->id();
    return object;
}

Expected<PublicSetup> PublicSetup::fromJson(const QJsonObject &object, const Catalog &catalog)
{
    JsonFields fields(object);
    auto setup = Setup::fromJson(fields, catalog, 0);
    if (!setup)
        return setup.error();
    if (const Status seated = setup->readSeats(fields.array("seats")); !seated)
        return seated.error();
    if (const Status timed = setup->readClock(fields); !timed)
        return timed.error();
    return PublicSetup(*setup);
}

Status PublicSetup::readClock(JsonFields &fields)
{
    if (fields.has("clock"))
        clock = fields.parsed("clock", TimeControl::parse);
    return fields.status();
}

PublicSetup PublicSetup::withoutRemoteSeats() const
{
    PublicSetup local = *this;
    for (Seat &seat : local.seats) {
        if (seat.player.isRemote())
            seat.player = {};
    }
    return local;
}

QJsonArray PublicSetup::seatsJson() const
{
    QJsonArray list;
    for (const Seat &seat : seats) {
        list << QJsonObject{
            {"name", seat.name}, {"player", seat.player.id()}, {"color", colorId(seat.color)}};
    }
    return list;
}

Status PublicSetup::readSeats(const QJsonArray &list, Warnings *warnings)
{
    if (!list.isEmpty() && list.size() != seats.size()) {
        return Error{
            Tr::tr("these rules have %n seat(s), but 'seats' lists %1", nullptr, int(seats.size()))
                .arg(list.size())};
    }
    for (qsizetype seat = 0; seat < list.size(); ++seat) {
        if (const Status read = readSeat(list[seat], seats[seat], warnings); !read)
            return read.error().at(Tr::tr("seat %1").arg(seat));
        // Colour is all that tells owners apart on a board, so a repeated one gives way.
        const auto earlier = seats.first(seat);
        while (std::ranges::count(earlier, seats[seat].color, &Seat::color) > 0)
            seats[seat].color = SeatColor((int(seats[seat].color) + 1) % seatColorCount);
        seats[seat].name = nameApartFrom(earlier, seats[seat].name);
    }
    return {};
}

std::unique_ptr<Position> Setup::firstPosition() const
{
    return start ? start->deal(seed) : game->start(rules, seed);
}

Setup Setup::forRematch(Seed newSeed) const
{
    Setup again{withSidesSwapped(), newSeed, start};
    if (start && game->hasChosenSecrets) {
        if (const auto hidden =
                Start::of(*game, rules, *firstPosition()->view(Viewer::bystander())))
            again.start = *hidden;
    }
    return again;
}

Setup Setup::withDefaultSeats(const Game &game, const RuleSet &rules, Seed seed,
                              const Player &others)
{
    QList<Seat> seats;
    for (const QString &name : game.seatNames(rules))
        seats << Seat{name, seats.isEmpty() ? Player{} : others, SeatColor(seats.size())};
    return {{&game, rules, seats}, seed};
}

Setup Setup::forObjective(const Objective &objective)
{
    const Game &game = *objective.game;
    Setup setup = withDefaultSeats(game, objective.rules, objective.seed, objective.rival);
    std::swap(setup.seats[0].player, setup.seats[objective.seat].player);
    if (const Mission *mission = objective.mission()) {
        for (int seat = 0; const QString &name : mission->seatNames()) {
            setup.seats[seat].name = name;
            if (seat != mission->seat)
                setup.seats[seat].player = mission->levelOf(seat);
            ++seat;
        }
    }
    if (!objective.start.isEmpty())
        setup.start = *Start::read(game, objective.rules, objective.start);
    return setup;
}

Setup Setup::againstCasual(const Game &game, Seed seed)
{
    return withDefaultSeats(game, game.schema.defaults(), seed, {Level::Casual});
}

Expected<Setup> Setup::fromJson(JsonFields &fields, const Catalog &catalog, Seed defaultSeed,
                                Warnings *warnings)
{
    const auto game = catalog.find(fields.text("game"));
    if (!game)
        return fields.status() ? game.error() : fields.status().error();
    const RuleSchema &schema = (*game)->schema;
    const QString preset = fields.text("preset", schema.presets.first().id);
    const QJsonObject changes = fields.object("rules");
    const Seed seed = fields.seed("seed", defaultSeed);
    const QJsonObject position = fields.object("start");
    if (!fields.status())
        return fields.status().error();

    const auto rules = schema.resolve(preset, changes);
    if (!rules)
        return rules.error();
    Setup setup = withDefaultSeats(**game, *rules, seed);
    if (!fields.has("start"))
        return setup;
    if (warnings && hasOtherRules(position, *rules))
        *warnings << Tr::tr("the start's own rules were ignored; a save's go beside its 'start'");
    const auto start = Start::read(**game, *rules, position, warnings, seed);
    if (!start)
        return start.error().at("start");
    setup.start = *start;
    return setup;
}

} // namespace tf
