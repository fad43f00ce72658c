#include "controllers/settings/last_setups.h"

#include "model/base/json.h"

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
    QStringList players;
    QStringList names;
    QStringList folders;
    QVariantList times;
    for (const Entrant &entrant : plan.entrants) {
        players << entrant.player.id();
        names << entrant.name;
        folders << entrant.folder;
        times << int(entrant.limits.time.count());
    }
    QSettings settings;
    settings.beginGroup("arena");
    settings.setValue("format", int(plan.format));
    settings.setValue("players", players);
    settings.setValue("names", names);
    settings.setValue("folders", folders);
    settings.setValue("sandbox", plan.sandbox.has_value());
    settings.setValue("times", times);
    settings.setValue("test", plan.test ? plan.test->id() : QString());
    settings.setValue("games", plan.games);
    settings.setValue("jobs", plan.jobs);
}

std::optional<ArenaPlan> lastArenaPlan(const Catalog &catalog)
{
    const auto setup = storedSetup("arena/setup", catalog);
    if (!setup)
        return std::nullopt;
    QSettings settings;
    settings.beginGroup("arena");
    const auto limitsOf = [](const QVariant &ms) {
        return Thinking{.time = std::chrono::milliseconds(ms.toInt())};
    };
    // An earlier version kept its players in the seats, and one time for all.
    ArenaPlan plan =
        ArenaPlan::match({*setup}, settings.value("games").toInt(), limitsOf(settings.value("ms")));
    const QStringList players = settings.value("players").toStringList();
    const QStringList names = settings.value("names").toStringList();
    const QStringList folders = settings.value("folders").toStringList();
    const QVariantList times = settings.value("times").toList();
    if (!players.isEmpty())
        plan.entrants.clear();
    for (qsizetype index = 0; index < players.size(); ++index) {
        const auto player = Player::parse(players[index]);
        plan.entrants << Entrant{player ? *player : Player{Level::Skilled},
                                 limitsOf(times.value(index)), names.value(index),
                                 folders.value(index)};
    }
    plan.format =
        ArenaPlan::Format(settings.value("format").toUInt() % ArenaPlan::formatIds.size());
    if (const auto test = Sprt::Hypotheses::parse(settings.value("test").toString()))
        plan.test = *test;
    if (settings.value("sandbox").toBool())
        plan.sandbox = Sandbox();
    plan.jobs = settings.value("jobs").toInt();
    return plan;
}

} // namespace tf
