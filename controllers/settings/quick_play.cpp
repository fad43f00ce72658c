#include "controllers/settings/quick_play.h"

#include "model/statistics/career.h"
#include "model/storage/preset_store.h"

#include <QSettings>

#include <algorithm>

namespace tf {

namespace {

/// In the order of QuickPlay::Side.
const QStringList &sideIds()
{
    static const QStringList ids{"alternate", "first", "second", "random"};
    return ids;
}

QString countKey(const Game &game)
{
    return "quickPlay/" + game.id + "/games";
}

int seatFor(QuickPlay::Side side, const Game &game, int seats, Seed seed)
{
    if (side == QuickPlay::Side::Alternate)
        return int(QSettings().value(countKey(game)).toUInt() % uint(seats));
    if (side == QuickPlay::Side::Random)
        return Random(seed).below(seats);
    return side == QuickPlay::Side::First ? 0 : 1;
}

} // namespace

QuickPlay QuickPlay::load(const Game &game)
{
    QSettings settings;
    settings.beginGroup("quickPlay/" + game.id);
    QuickPlay play{settings.value("preset").toString()};
    if (!game.schema.preset(play.preset) && !PresetStore(game).names().contains(play.preset))
        play.preset =
            game.firstPreset.isEmpty() ? game.schema.presets.first().id : game.firstPreset;
    if (const auto level = parseLevel(settings.value("level").toString()))
        play.level = *level;
    play.side = Side(std::max<qsizetype>(0, sideIds().indexOf(settings.value("side").toString())));
    return play;
}

void QuickPlay::save(const Game &game) const
{
    QSettings settings;
    settings.beginGroup("quickPlay/" + game.id);
    settings.setValue("preset", preset);
    settings.setValue("level", levelId(level));
    settings.setValue("side", sideIds().at(int(side)));
}

void QuickPlay::followLadder(const Game &game, const Career &career)
{
    if (career.games == 0)
        return;
    QSettings settings;
    settings.beginGroup("quickPlay/" + game.id);
    const QString next = levelId(career.nextToBeat().value_or(Level::Master));
    if (settings.value("nextToBeat") == next)
        return;
    settings.setValue("nextToBeat", next);
    // Someone who chose their first rival, and lost, keeps them.
    if (career.beaten > 0 || load(game).level == QuickPlay().level)
        settings.setValue("level", next);
}

void QuickPlay::countGame(const Game &game)
{
    QSettings settings;
    settings.setValue(countKey(game), settings.value(countKey(game)).toUInt() + 1);
}

Expected<PublicSetup> QuickPlay::setup(const Game &game, Seed seed, Warnings *warnings) const
{
    const auto rules = PresetStore(game).find(preset, warnings);
    if (!rules)
        return rules.error();
    PublicSetup chosen = Setup::withDefaultSeats(game, *rules, 0, {level});
    if (const QString name = ownName(); !name.isEmpty())
        chosen.seats.first().name = nameApartFrom(chosen.seats.sliced(1), name);
    const int seat = seatFor(side, game, int(chosen.seats.size()), seed);
    for (int moved = 0; moved < seat; ++moved)
        chosen = chosen.withSidesSwapped();
    return chosen;
}

QString ownName()
{
    return QSettings().value("name").toString().simplified();
}

void setOwnName(const QString &name)
{
    QSettings().setValue("name", name);
}

} // namespace tf
