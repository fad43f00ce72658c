#include "controllers/arena/run_saves.h"

#include "model/base/json.h"
#include "model/base/seed.h"
#include "model/storage/files.h"
#include "model/storage/save_file.h"

#include <QDir>
#include <QFileInfo>
#include <QVariant>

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

/// A budget that all the players share is one number, however many they are.
QJsonValue sharedBudget(const QJsonValue &value)
{
    const QJsonArray items = value.toArray();
    const bool isShared =
        !items.isEmpty() && std::count(items.begin(), items.end(), items.first()) == items.size();
    return isShared ? items.first() : value;
}

QString settingText(const QJsonValue &value)
{
    if (value.isArray()) {
        QStringList items;
        for (const auto &item : value.toArray())
            items << settingText(item);
        return items.join(", ");
    }
    constexpr int longest = 200;
    if (value.isString())
        return plainLine(value.toString(), longest);
    return value.isNull() || value.isUndefined() ? Tr::tr("not set") : quotedJson(value);
}

QString settingName(const QString &key, const QString &kind)
{
    if (key == "lateEntries")
        return Tr::tr("the list of late entries");
    return key == "format" || key == "game" ? Tr::tr("the %1").arg(key) : kind + key;
}

QStringList differences(const QJsonObject &saved, const QJsonObject &wanted, const QString &kind)
{
    QStringList found;
    for (const QString &key : wanted.keys()) {
        const bool isBudget = key == "ms" || key == "nodes";
        const QJsonValue was = isBudget ? sharedBudget(saved[key]) : saved[key];
        const QJsonValue now = isBudget ? sharedBudget(wanted[key]) : wanted[key];
        if (was != now && !(was.isUndefined() && now.isNull())) {
            found << Tr::tr("%1 was %2, and is now %3")
                         .arg(settingName(key, kind), settingText(was), settingText(now));
        }
    }
    return found;
}

/// Whether the plan's start is the one that was saved. The digest is of the start as it was dealt,
/// so it is taken again under the saved run's seed and rules.
bool hasSameStart(const QJsonObject &settings, const RuleSet &savedRules, Setup setup)
{
    const auto rules = setup.game->schema.check(savedRules);
    const auto seed = parseSeed(settings["seed"].toString());
    if (!setup.start || !rules || !seed)
        return false;
    const auto start = Start::read(*setup.game, *rules, setup.start->toJson());
    if (!start)
        return false;
    setup.rules = *rules;
    setup.seed = *seed;
    setup.start = *start;
    return startDigest(setup) == settings["start"];
}

/// The plan's settings, without those that differ from the saved ones only because another does.
QJsonObject settingsToCompare(const ArenaPlan &plan, const QJsonObject &saved,
                              const RuleSet &savedRules)
{
    QJsonObject wanted = plan.settings();
    // A test may be run afterwards on games that were played without one, as by shards.
    if (saved["sprt"].isNull())
        wanted.remove("sprt");
    if (wanted.value("start") != saved["start"] && hasSameStart(saved, savedRules, plan.setup))
        wanted.remove("start");
    const int usualThen = saved["start"].isString() ? 0 : plan.setup.game->openingActions;
    if (saved["opening"] == usualThen && plan.openingActions == ArenaPlan::usualOpening(plan.setup))
        wanted.remove("opening");
    return wanted;
}

/// A player that had a name is the same player whatever its bot is now.
QStringList settingDifferences(const ArenaPlan &plan, const QJsonObject &saved,
                               const RuleSet &savedRules)
{
    QJsonObject wanted = settingsToCompare(plan, saved, savedRules);
    QJsonArray were = saved["seat"].toArray();
    QJsonArray are = wanted.value("seat").toArray();
    for (qsizetype index = 0; index < were.size(); ++index) {
        const QString name = saved["name"][index].toString();
        if (!name.isEmpty())
            were[index] = name;
        if (!name.isEmpty() && index < are.size())
            are[index] = plan.entrants[index].label();
    }
    wanted.remove("name");
    wanted["seat"] = are;
    return differences(withDefaults({{"seat", were}}, saved), wanted, "--");
}

Error isFromNoRun()
{
    return {Tr::tr("it does not say which run it is from")};
}

Status checkRun(const QJsonObject &save, const ArenaPlan &plan, int number)
{
    const QJsonValue run = save["run"];
    if (!run["settings"].isObject())
        return isFromNoRun();
    if (run["game"] != number)
        return Error{Tr::tr("it was saved as game %1").arg(settingText(run["game"]))};
    QStringList found = differences(save, {{"game", plan.setup.game->id}}, {});
    if (found.isEmpty()) {
        // A rule that came after the save had its default.
        const RuleSet rules = plan.setup.game->schema.defaults().with(save["rules"].toObject());
        const QJsonObject settings = run["settings"].toObject();
        found = differences(rules.toJson(), plan.setup.rules.toJson(), Tr::tr("the rule") + u' ')
                + settingDifferences(plan, settings, rules);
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

Expected<RunSave> readRunSave(const ArenaPlan &plan, const Fixture &fixture)
{
    const auto bytes = readFile(plan.pathOf(fixture.number));
    const auto object = bytes ? parseJsonObject(*bytes) : bytes.error();
    const Status same =
        object ? checkRun(*object, plan.asOf(fixture.lateEntries), fixture.number) : object.error();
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
    QJsonObject run{{"game", game.fixture.number},
                    {"settings", plan.asOf(game.fixture.lateEntries).settings()},
                    {"times", times}};
    if (!game.match.setup().programs().isEmpty())
        run["files"] = listJson(game.versions, [](const BotVersion &version) {
            return QJsonArray::fromStringList(version.digests);
        });
    if (game.fixture.isSwapped)
        run["swapped"] = true;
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

Fixture fixtureOfRun(const ArenaPlan &plan, const FixtureList &fixtures, int number)
{
    Fixture fixture = fixtures.fixture(number);
    if (!plan.resumes || !fixture.isSwapped)
        return fixture;
    const qint64 partner = fixtures.numberOf(fixture.table, fixture.visit ^ 1);
    for (const qint64 each : {qint64{number}, partner}) {
        const auto bytes = readFile(plan.pathOf(int(each)));
        if (const auto save = bytes ? parseJsonObject(*bytes) : bytes.error()) {
            fixture.setSwapped(save->value("run")["swapped"].toBool());
            break;
        }
    }
    return fixture;
}

Expected<PlayedGame> loadGameOfRun(const ArenaPlan &plan, const Fixture &fixture,
                                   const Catalog &catalog)
{
    const auto save = readRunSave(plan, fixture);
    auto match = save ? decodeMatch(save->bytes, catalog) : save.error();
    if (!match)
        return cannotResume(plan, fixture.number, match.error());
    match->seek(match->length());
    if (!match->outcome())
        return cannotResume(plan, fixture.number, {Tr::tr("its game is not over")});
    PlayedGame game{fixture, std::move(*match)};
    const QJsonValue run = save->object["run"];
    for (int seat = 0; seat < plan.seatCount(); ++seat) {
        game.times << timingFrom(run["times"][seat]);
        game.versions << BotVersion{run["settings"]["seat"][fixture.players[seat]].toString(),
                                    run["files"][seat].toVariant().toStringList()};
    }
    return game;
}

Status checkGameOfRun(const ArenaPlan &plan, const Fixture &fixture)
{
    const auto save = readRunSave(plan, fixture);
    return save ? Status() : cannotResume(plan, fixture.number, save.error());
}

Expected<QJsonObject> settingsOfRun(const ArenaPlan &plan, int number)
{
    const auto bytes = readFile(plan.pathOf(number));
    const auto save = bytes ? parseJsonObject(*bytes) : bytes.error();
    if (!save)
        return cannotResume(plan, number, save.error());
    const QJsonValue settings = save->value("run")["settings"];
    return settings.isObject() ? Expected(settings.toObject())
                               : cannotResume(plan, number, isFromNoRun());
}

Status supersedeGameOfRun(const ArenaPlan &plan, int number)
{
    const QFileInfo save(plan.pathOf(number));
    const QDir folder(save.dir().filePath("superseded"));
    QString name = save.fileName();
    for (int copy = 2; folder.exists(name); ++copy)
        name = QString("%1-%2.%3").arg(save.completeBaseName(), QString::number(copy), saveSuffix);
    QFile file(save.filePath());
    if (QDir().mkpath(folder.path()) && file.rename(folder.filePath(name)))
        return {};
    return Error{Tr::tr("cannot move %1 into %2").arg(save.filePath(), folder.path())};
}

} // namespace tf
