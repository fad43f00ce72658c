#include "controllers/protocol/club/terms.h"

#include "model/base/json.h"
#include "model/base/text.h"

using namespace std::chrono_literals;

namespace tf::club {

Terms Terms::of(const PublicSetup &setup, bool isRated)
{
    const RuleSchema &schema = setup.game->schema;
    const Preset *same = schema.presetWith(setup.rules);
    const Preset &preset = same ? *same : schema.presets.first();
    Terms terms{
        .game = setup.game->id, .preset = preset.id, .clock = setup.clock, .isRated = isRated};
    for (const QString &key : setup.rules.toJson().keys()) {
        if (setup.rules.value(key) != preset.rules.value(key))
            terms.rules[key] = setup.rules.value(key);
    }
    for (const Seat &seat : setup.seats) {
        if (const auto level = seat.player.level())
            terms.bots << *level;
    }
    return terms;
}

Expected<PublicSetup> Terms::setup(const Catalog &catalog) const
{
    const auto found = catalog.find(game);
    if (!found)
        return found.error();
    const RuleSchema &schema = (*found)->schema;
    const auto resolved =
        schema.resolve(preset.isEmpty() ? schema.presets.first().id : preset, rules);
    if (!resolved)
        return resolved.error();

    PublicSetup setup = Setup::withDefaultSeats(**found, *resolved, 0);
    setup.clock = clock;
    const qsizetype people = setup.seats.size() - bots.size();
    if (people < 1)
        return Error{Tr::tr("these rules have %n seat(s), and bots cannot take them all", nullptr,
                            int(setup.seats.size()))};
    for (qsizetype seat = 0; seat < setup.seats.size(); ++seat)
        setup.seats[seat].player = seat < people ? Player::remote() : Player(bots[seat - people]);
    return setup;
}

bool Terms::isLive() const
{
    return clock && clock->time < (clock->isPerTurn ? 1h : 12h);
}

Terms Terms::read(JsonFields &fields)
{
    constexpr int longestId = 60;
    Terms terms{.game = plainLine(fields.text("game"), longestId),
                .preset = plainLine(fields.text("preset", QString()), longestId),
                .rules = fields.object("rules"),
                .isRated = fields.flag("rated", false)};
    if (fields.has("clock"))
        terms.clock = fields.parsed("clock", TimeControl::parse);
    for (const auto &bot : fields.array("bots")) {
        const auto level = parseLevel(bot.toString());
        if (!level || terms.bots.size() == seatColorCount) {
            fields.fail((level ? Error{Tr::tr("no game has so many seats")} : level.error())
                            .at("bots")
                            .message);
            break;
        }
        terms.bots << *level;
    }
    return terms;
}

QJsonObject Terms::toJson() const
{
    QJsonObject object{{"game", game}, {"rated", isRated}};
    if (!preset.isEmpty())
        object["preset"] = preset;
    if (!rules.isEmpty())
        object["rules"] = rules;
    if (clock)
        object["clock"] = clock->id();
    if (!bots.isEmpty())
        object["bots"] = listJson(bots, levelId);
    return object;
}

} // namespace tf::club
