#include "controllers/protocol/club/terms.h"

#include "model/base/json.h"
#include "model/base/text.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace tf::club {

namespace {

QJsonObject changesFrom(const Preset &preset, const RuleSet &rules)
{
    QJsonObject changes;
    for (const QString &key : rules.toJson().keys()) {
        if (rules.value(key) != preset.rules.value(key))
            changes[key] = rules.value(key);
    }
    return changes;
}

} // namespace

Terms Terms::of(const PublicSetup &setup, bool isRated)
{
    const RuleSchema &schema = setup.game->schema;
    const Preset &preset = *std::ranges::min_element(schema.presets, {}, [&](const Preset &each) {
        return changesFrom(each, setup.rules).size();
    });
    Terms terms{setup.game->id, preset.id, changesFrom(preset, setup.rules), setup.clock, isRated};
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

Expected<Terms> Terms::checked(const Catalog &catalog) const
{
    const auto resolved = setup(catalog);
    if (!resolved)
        return resolved.error();
    const QList<Preset> &presets = resolved->game->schema.presets;
    const auto named = std::ranges::find(presets, preset.toCaseFolded(),
                                         [](const Preset &each) { return each.id.toCaseFolded(); });
    const Preset &base = named == presets.end() ? presets.first() : *named;
    return Terms{
        resolved->game->id, base.id, changesFrom(base, resolved->rules), clock, isRated, bots};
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
