#include "controllers/library/last_setups.h"

#include "model/core/json.h"

#include <QSettings>

namespace tf {

namespace {

void storeSetup(const QString &key, const PublicSetup &setup)
{
    QSettings().setValue(key, QString::fromUtf8(jsonText(setup.toJson())));
}

std::optional<PublicSetup> storedSetup(const QString &key, const Catalog &catalog)
{
    const auto object = parseJsonObject(QSettings().value(key).toString().toUtf8());
    const auto setup = object ? PublicSetup::fromJson(*object, catalog) : object.error();
    return setup ? std::optional(*setup) : std::nullopt;
}

} // namespace

void rememberSetup(const PublicSetup &setup)
{
    storeSetup("setup/" + setup.game->id, setup);
    QSettings().setValue("lastGame", setup.game->id);
}

std::optional<PublicSetup> lastSetup(const Game &game)
{
    const Catalog thisGameAlone{{game}};
    auto setup = storedSetup("setup/" + game.id, thisGameAlone);
    if (setup)
        setup->game = &game;
    return setup;
}

const Game &lastGame(const Catalog &catalog)
{
    const auto game = catalog.find(QSettings().value("lastGame").toString());
    return game ? **game : catalog.games.first();
}

void rememberArenaPlan(const ArenaPlan &plan)
{
    storeSetup("arena/setup", plan.setup);
    QSettings settings;
    settings.setValue("arena/games", plan.games);
    settings.setValue("arena/ms", int(plan.limits.time.count()));
    settings.setValue("arena/jobs", plan.jobs);
}

std::optional<ArenaPlan> lastArenaPlan(const Catalog &catalog)
{
    const auto setup = storedSetup("arena/setup", catalog);
    if (!setup)
        return std::nullopt;
    const QSettings settings;
    return ArenaPlan{
        .setup = {*setup},
        .games = settings.value("arena/games").toInt(),
        .limits = {.time = std::chrono::milliseconds(settings.value("arena/ms").toInt())},
        .jobs = settings.value("arena/jobs").toInt()};
}

} // namespace tf
