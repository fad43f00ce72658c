#include "controllers/arena/run_saves.h"

#include "model/base/json.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <limits>

namespace tf {
namespace {

QJsonObject timingJson(const Timing &time)
{
    return {{"actions", time.actions},
            {"turns", time.turns},
            {"ms", time.total},
            {"slowestMs", time.slowest}};
}

Timing timingFrom(const QJsonValue &json)
{
    constexpr qint64 most = std::numeric_limits<int>::max();
    const auto count = [&](const char *key) {
        return std::clamp<qint64>(json[key].toInteger(), 0, most);
    };
    return {count("actions"), count("turns"), json["ms"].toDouble(), json["slowestMs"].toDouble()};
}

QString settingText(const QJsonValue &value)
{
    if (value.isArray()) {
        QStringList items;
        for (const auto &item : value.toArray())
            items << settingText(item);
        return items.count(items.value(0)) == items.size() && !value[0].isString()
                   ? items.value(0)
                   : items.join(", ");
    }
    constexpr int longest = 200;
    if (value.isString())
        return plainLine(value.toString(), longest);
    return value.isNull() || value.isUndefined() ? Tr::tr("not set") : quotedJson(value);
}

QStringList differences(const QJsonObject &saved, const QJsonObject &wanted, const QString &kind)
{
    QStringList found;
    for (const QString &key : wanted.keys()) {
        if (saved[key] != wanted[key]) {
            found << Tr::tr("%1 was %2, and is now %3")
                         .arg(key == "format" || key == "game" ? Tr::tr("the %1").arg(key)
                                                               : kind + key,
                              settingText(saved[key]), settingText(wanted[key]));
        }
    }
    return found;
}

Status checkRun(const QJsonObject &save, const ArenaPlan &plan, int number)
{
    const QJsonValue run = save["run"];
    if (!run["settings"].isObject())
        return Error{Tr::tr("it does not say which run it is from")};
    if (run["game"] != number)
        return Error{Tr::tr("it was saved as game %1").arg(settingText(run["game"]))};
    QJsonObject wanted = plan.settings();
    // A test may be run afterwards on games that were played without one, as by shards.
    if (run["settings"]["sprt"].isNull())
        wanted.remove("sprt");
    QStringList found = differences(save, {{"game", plan.setup.game->id}}, {});
    if (found.isEmpty()) {
        found = differences(save["rules"].toObject(), plan.setup.rules.toJson(),
                            Tr::tr("the rule") + u' ')
                + differences(run["settings"].toObject(), wanted, "--");
    }
    if (found.isEmpty())
        return {};
    return Error{found.join("; ")}.at(Tr::tr("it was played with other settings"));
}

struct RunSave
{
    QByteArray bytes;
    QJsonObject object;
};

Expected<RunSave> readRunSave(const ArenaPlan &plan, int number)
{
    const auto bytes = readFile(plan.pathOf(number));
    const auto object = bytes ? parseJsonObject(*bytes) : bytes.error();
    const Status same = object ? checkRun(*object, plan, number) : object.error();
    return same ? Expected(RunSave{*bytes, *object}) : same.error();
}

Error cannotResume(const ArenaPlan &plan, int number, const Error &cause)
{
    return cause.at(Tr::tr("cannot resume from %1").arg(plan.pathOf(number)));
}

} // namespace

Status saveGameOfRun(const ArenaPlan &plan, const PlayedGame &game)
{
    // Without them, a game that was played by nodes is saved as the same bytes every time.
    QJsonArray times;
    for (int seat = 0; seat < plan.seatCount(); ++seat) {
        const bool isTimed = plan.entrants[game.fixture.players[seat]].isTimed();
        times << (isTimed ? timingJson(game.times[seat]) : QJsonValue());
    }
    const QJsonObject run{
        {"game", game.fixture.number}, {"settings", plan.settings()}, {"times", times}};
    return writeFile(plan.pathOf(game.fixture.number), encodeMatch(game.match, run));
}

QList<int> savedNumbers(const ArenaPlan &plan)
{
    QList<int> numbers;
    for (const QString &name :
         QDir(plan.saveFolder).entryList({plan.savePrefix + u'*'}, QDir::Files, QDir::Unsorted)) {
        const int number = name.sliced(plan.savePrefix.size()).section(u'.', 0, 0).toInt();
        if (number > 0 && QFileInfo(plan.pathOf(number)).fileName() == name)
            numbers << number;
    }
    std::ranges::sort(numbers);
    return numbers;
}

Expected<GameRecord> loadGameOfRun(const ArenaPlan &plan, const Fixture &fixture)
{
    const auto save = readRunSave(plan, fixture.number);
    const Catalog catalog{{*plan.setup.game}};
    auto match = save ? decodeMatch(save->bytes, catalog) : save.error();
    if (!match)
        return cannotResume(plan, fixture.number, match.error());
    match->seek(match->length());
    if (!match->outcome())
        return cannotResume(plan, fixture.number, {Tr::tr("its game is not over")});
    QList<Timing> times;
    for (int seat = 0; seat < plan.seatCount(); ++seat)
        times << timingFrom(save->object["run"]["times"][seat]);
    return PlayedGame{fixture, std::move(*match), times}.record();
}

Status checkGameOfRun(const ArenaPlan &plan, int number)
{
    const auto save = readRunSave(plan, number);
    return save ? Status() : cannotResume(plan, number, save.error());
}

} // namespace tf
